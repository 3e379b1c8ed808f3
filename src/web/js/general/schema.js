// Reading the JSON Schemas of a mode's guide.

/**
 * The keywords that the server allows in a setup or an action.
 * @typedef {object} Schema
 * @property {string | string[]} [type]
 * @property {string} [format]
 * @property {string} [title]
 * @property {string} [description]
 * @property {any} [default]
 * @property {(string | number)[]} [enum]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number} [minLength]
 * @property {number} [maxLength]
 * @property {Schema} [items]
 * @property {number} [minItems]
 * @property {number} [maxItems]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 * @property {Schema[]} [oneOf]
 * @property {Schema[]} [allOf]
 */

/**
 * @param {Schema} schema
 * @returns {Schema} With one `type` that is not null, no `allOf`, and `oneOf` only for a choice of variants.
 */
export function simplified(schema) {
  const { oneOf, allOf, ...own } = schema;
  if (allOf) {
    const parts = allOf.map(simplified);
    const properties = Object.assign({}, ...parts.map((part) => part.properties));
    return Object.assign({}, ...parts, own, { properties, required: parts.flatMap((part) => part.required ?? []) });
  }
  if (oneOf) {
    const variants = oneOf.filter(({ type }) => type !== "null").map(simplified);
    return variants.length === 1 ? { ...variants[0], ...own } : { ...own, oneOf: variants };
  }
  return { ...own, type: [own.type].flat().find((type) => type !== "null") };
}

/** @type {(schema: Schema) => Record<string, Schema>} An object's, each simplified. */
export const fieldsOf = (schema) =>
  Object.fromEntries(Object.entries(simplified(schema).properties ?? {}).map(([name, of]) => [name, simplified(of)]));

/**
 * @param {Schema} schema Of an enum whose `type` field names the variant.
 * @returns {Map<string, Schema>} Each variant by its name, less that field.
 */
export function variantsOf(schema) {
  const whole = simplified(schema);
  return new Map(
    (whole.oneOf ?? [whole]).map((variant) => {
      const { type, ...properties } = fieldsOf(variant);
      return [String(type?.enum?.[0]), { ...variant, properties }];
    }),
  );
}

/** @type {(schema: Schema) => boolean} */
export const isNumeric = ({ type }) => type === "integer" || type === "number";

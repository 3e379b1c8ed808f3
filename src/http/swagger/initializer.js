// Starts Swagger UI.

/** @type {(settings: object) => void} */
const startSwaggerUi = Reflect.get(window, "SwaggerUIBundle");
const NUMBER = 100_000 + Math.floor(Math.random() * 900_000);

/**
 * A name can be taken only once, so each visitor gets the examples' names with a number of their own.
 * @param {string} document
 * @returns {string}
 */
const withFreeNames = (document) => document.replace(/("value": \{\s*"name": "[^"]+)"/g, `$1 ${NUMBER}"`);

/** @type {(update: (document: string) => unknown) => (document: string) => unknown} */
const updateSpec = (update) => (document) => update(withFreeNames(document));

startSwaggerUi({
  dom_id: "#swagger-ui",
  url: new URL("../openapi.json", location.href).href,
  plugins: [() => ({ statePlugins: { spec: { wrapActions: { updateSpec } } } })],
  validatorUrl: "none",
  deepLinking: true,
  persistAuthorization: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
});

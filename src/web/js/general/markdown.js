// The common parts of Markdown, built as nodes. HTML in it stays text, and a link becomes its words.

/** @import { Child } from "../types.js" */

import { h } from "../ui/dom.js";

const HEADING = /^#+ +/;
const LIST_ITEM = /^ *(?:[-*+]|\d+\.) +/;
const SPAN = /`(?<code>[^`]+)`|\*\*(?<strong>.+?)\*\*|\*(?<em>[^*\s][^*]*)\*|\[(?<link>[^\]]+)\]\(\S*\)/;
/** A fenced block, a heading, or the lines up to the next of those or an empty one. */
const BLOCK = /^```.*\n(?<code>[^]*?)^```|^#+ .*|^.*\S.*(?:\n(?!```|#+ ).*\S.*)*/gm;

/**
 * @param {string} text
 * @returns {HTMLElement[]}
 */
export function markdown(text) {
  return [...text.replaceAll("\r\n", "\n").matchAll(BLOCK)].flatMap(({ 0: block, groups }) => {
    if (groups?.code !== undefined) return [h("pre", {}, groups.code)];
    if (HEADING.test(block)) return [h("h3", {}, ...inlineMarkdown(block.replace(HEADING, "")))];
    return paragraphAndList(block);
  });
}

/**
 * @param {string} block
 * @returns {HTMLElement[]}
 */
function paragraphAndList(block) {
  const parts = block.split(new RegExp(`\\n(?=${LIST_ITEM.source})`, "m"));
  const [paragraph, items] = LIST_ITEM.test(block) ? [null, parts] : [parts[0], parts.slice(1)];
  const rows = items.map((item) => h("li", {}, ...inlineMarkdown(item.replace(LIST_ITEM, ""))));
  return [
    ...(paragraph ? [h("p", {}, ...inlineMarkdown(paragraph))] : []),
    ...(rows.length > 0 ? [h(/^ *\d/.test(items[0]) ? "ol" : "ul", {}, ...rows)] : []),
  ];
}

/**
 * @param {string} text
 * @returns {Child[]}
 */
export function inlineMarkdown(text) {
  const match = SPAN.exec(text);
  if (!match?.groups) return [text];
  const { code, strong, em, link } = match.groups;
  const span = code ? h("code", {}, code) : (link ?? h(strong ? "strong" : "em", {}, ...inlineMarkdown(strong ?? em)));
  return [text.slice(0, match.index), span, ...inlineMarkdown(text.slice(match.index + match[0].length))];
}

// Only the type check reads this. It holds the built-in modes to the contract, and fails if the API has a refusal
// that neither they nor the client have words for.

/** @import { ProblemCode } from "tablero-api" */
/** @import { Script, Words } from "tablero-mode" */

import * as shared from "../../src/web/js/lang/en.js";
import * as soldadosScript from "../../src/web/modes/soldados/screen.js";
import * as soldados from "../../src/web/modes/soldados/words.js";
import * as vecindadScript from "../../src/web/modes/vecindad/screen.js";
import * as vecindad from "../../src/web/modes/vecindad/words.js";
import * as xochimilcoScript from "../../src/web/modes/xochimilco/screen.js";
import * as xochimilco from "../../src/web/modes/xochimilco/words.js";

/** @type {Script[]} */
export const scripts = [soldadosScript, vecindadScript, xochimilcoScript];

/** @type {{en: Words, es: Words}[]} */
export const words = [soldados, vecindad, xochimilco];

/** @type {Record<ProblemCode, unknown>} */
export const worded = {
  ...shared.refusals,
  ...soldados.en.refusals,
  ...vecindad.en.refusals,
  ...xochimilco.en.refusals,
};

// What the mode's scripts share: its words in the player's language, and its sprites.

import { language } from "../../js/text.js";
import { spritesOf } from "../../js/ui/art.js";
import { en, es } from "./words.js";

export const words = { en, es }[language];
export const sprite = spritesOf(new URL("sprites.svg", import.meta.url));

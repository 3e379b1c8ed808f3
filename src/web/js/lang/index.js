// All the client's words. Each file has one subject, in both languages.

import * as account from "./account.js";
import * as boards from "./boards.js";
import * as challenges from "./challenges.js";
import * as duels from "./duels.js";
import * as game from "./game.js";
import * as general from "./general.js";
import * as invitations from "./invitations.js";
import * as refusals from "./refusals.js";
import * as saves from "./saves.js";
import * as site from "./site.js";

/** @param {"en" | "es"} language */
export const wordsIn = (language) => ({
  ...site[language],
  ...account[language],
  ...invitations[language],
  ...game[language],
  ...general[language],
  ...boards[language],
  ...saves[language],
  ...challenges[language],
  ...duels[language],
  refusals: refusals[language],
});

// Reading the account, whose name, password or role another device may have changed.

/** @import { Account } from "tablero-api" */

import { get } from "../net/api.js";
import { noteAccount } from "../session.js";

/** @returns {Promise<Account>} */
export async function readAccount() {
  /** @type {Account} */
  const account = await get("/me");
  noteAccount(account);
  return account;
}

// The system's notifications, for a player who asks for them.

import { recall, remember } from "./storage.js";
import { t } from "./text.js";
import { h } from "./ui/dom.js";
import { notify } from "./ui/messages.js";

/** @type {() => boolean} */
const areWanted = () => recall("notifications") === "on" && window.Notification?.permission === "granted";

/**
 * @param {string} text
 * @param {string} hash The screen that a click opens. A later notification for it replaces this one.
 * @returns {void}
 */
export function showNotification(text, hash) {
  if (!areWanted()) return;
  const notification = new Notification("Tablero", { body: text, tag: hash, icon: "app/art/icon.svg" });
  notification.addEventListener("click", () => {
    location.hash = hash;
    focus();
    notification.close();
  });
}

/** @returns {HTMLElement} */
export function notificationChoice() {
  const change = async () => {
    remember("notifications", box.checked ? "on" : "off");
    const obstacle = box.checked && (await tryOut());
    if (!obstacle) return;
    remember("notifications", "off");
    box.checked = false;
    notify(obstacle);
  };
  /** @type {HTMLInputElement} */
  const box = h("input", { type: "checkbox", name: "notifications", checked: areWanted(), change });
  return h("label", { class: "check" }, box, t.notifyMe);
}

/** @returns {Promise<string | null>} Why there can be none. */
async function tryOut() {
  try {
    if ((await Notification.requestPermission()) !== "granted") return t.notificationsBlocked;
    showNotification(t.sampleNotification, location.hash);
    return null;
  } catch {
    // Most browsers on phones allow them only to installed apps or service workers.
    return t.noNotifications;
  }
}

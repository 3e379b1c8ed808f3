// The system's notifications, for a player who asks for them.

import { recall, remember } from "./storage.js";
import { t } from "./text.js";
import { h } from "./ui/dom.js";
import { notify } from "./ui/messages.js";

const NOTIFIER = "app/js/notifier.js";

/** @type {() => boolean} */
const areWanted = () => recall("notifications") === "on" && window.Notification?.permission === "granted";

/**
 * @param {string} text
 * @param {string} hash The screen that a click opens. A later notification for it replaces this one.
 * @returns {Promise<void>}
 */
export async function showNotification(text, hash) {
  if (!areWanted()) return;
  const data = new URL(hash, location.href).href;
  const options = { body: text, tag: hash, renotify: true, icon: "app/art/icon.svg", data };
  try {
    const notification = new Notification("Tablero", options);
    notification.addEventListener("click", () => {
      location.hash = hash;
      focus();
      notification.close();
    });
  } catch {
    await (await notifier()).showNotification("Tablero", options);
  }
}

/** @returns {Promise<ServiceWorkerRegistration>} Once its worker is running. */
async function notifier() {
  // The Content-Security-Policy takes a script's address only from a policy.
  const policy = Reflect.get(window, "trustedTypes")?.createPolicy("notifier", { createScriptURL: () => NOTIFIER });
  const registration = await navigator.serviceWorker.register(policy?.createScriptURL("") ?? NOTIFIER);
  const starting = registration.installing ?? registration.waiting;
  while (starting && !registration.active && starting.state !== "redundant") {
    await new Promise((changed) => starting.addEventListener("statechange", changed, { once: true }));
  }
  return registration;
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
    await showNotification(t.sampleNotification, location.hash);
    return null;
  } catch {
    // Safari on an iPhone has none for a page.
    return t.noNotifications;
  }
}

// A service worker that only opens what a notification is about. Browsers on Android show none without one.

addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(/** @type {any} */ (self).clients.openWindow(event.notification.data));
});

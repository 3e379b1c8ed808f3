// What a place in the tab's history remembers, for when the player comes back to it or reloads.

/** @type {(key: string) => any} */
export const bookmarked = (key) => history.state?.[key];

/** @type {(key: string, value: unknown) => void} */
export const bookmark = (key, value) => history.replaceState({ ...history.state, [key]: value }, "");

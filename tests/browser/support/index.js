// The real binary and a real browser. Any console error or outside request fails the test.

export * from "./api.js";
export * from "./browsers.js";
export * from "./gestures.js";
export * from "./looks.js";
export * from "./servers.js";

/** Where this site is, what it holds, and what the browser remembers for it. */

const script = /** @type {HTMLScriptElement} */ (document.currentScript);

export const ROOT = new URL("..", script.src).href;
export const CURRENT_GAME = script.dataset.game ?? "";
export const GAME_IDS = (script.dataset.games ?? "").split(" ");
export const IS_SMALL = "preload" in script.dataset;

/** @param {string} address An absolute URL on this site. */
export function pathOf(address) {
  return decodeURI(address.slice(ROOT.length));
}

/** Several sites can share one origin, as on GitHub Pages or on disk, so each key holds the site's path. */
const STORAGE_PREFIX = `rulebinder:${new URL(ROOT).pathname}:`;

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(STORAGE_PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(STORAGE_PREFIX + key, value);
  } catch {
    // Storage is blocked or full. The page works on, and forgets.
  }
}

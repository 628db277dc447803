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
export const STORAGE_PREFIX = `rulebinder:${new URL(ROOT).pathname}:`;
/** Sent to the document for each value that is saved, with its key as the detail. */
export const REMEMBERED = "rb-remembered";

/** What the browser would not keep, for as long as this page is open. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(STORAGE_PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key @param {string} value @returns {boolean} False if storage is blocked or full. */
export function remember(key, value) {
  try {
    localStorage.setItem(STORAGE_PREFIX + key, value);
  } catch {
    unsaved.set(key, value);
    return false;
  }
  unsaved.delete(key);
  document.dispatchEvent(new CustomEvent(REMEMBERED, { detail: key }));
  return true;
}

export function canRemember() {
  try {
    localStorage.setItem(STORAGE_PREFIX, "test");
    localStorage.removeItem(STORAGE_PREFIX);
    return true;
  } catch {
    return false;
  }
}

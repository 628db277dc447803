/**
 * The builds that this browser keeps. Each has a key of its own, so that two tabs cannot undo each other's work, and a
 * damaged build takes no other with it.
 */

import { recall, remember, STORAGE_PREFIX } from "../site.js";

/** Every later release must still open this version. A build with a higher one is left as it is. */
const VERSION = 1;

/** @typedef {number | boolean | string | string[]} Choice An entry is given by its key, `kind:id`. */
/**
 * As a file in builds/. `choices` are by input id, and leave out what has its default.
 * @typedef {{name: string, rules: string, text: string, choices: Record<string, Choice>}} Build
 */
/**
 * `isLegal` held when it was saved, and `savedAt` is that time, in milliseconds.
 * @typedef {Build & {id: string, isLegal: boolean, savedAt: number}} SavedBuild
 */

/** @param {string} game */
function keyPrefix(game) {
  return `build:${game}:`;
}

/** @param {unknown} value */
function isChoice(value) {
  if (Array.isArray(value)) return value.every((item) => typeof item === "string");
  return ["number", "boolean", "string"].includes(typeof value);
}

/** Whether it has a build's shape, whatever the game's rules say of it. @param {any} value @returns {value is Build} */
export function isBuild(value) {
  const texts = [value?.name, value?.rules, value?.text];
  if (!texts.every((text) => typeof text === "string")) return false;
  const { choices } = value;
  if (typeof choices !== "object" || choices === null || Array.isArray(choices)) return false;
  return Object.values(choices).every(isChoice);
}

/** @param {string} game @param {string} id @returns {SavedBuild | undefined} */
export function savedBuild(game, id) {
  let stored;
  try {
    stored = JSON.parse(recall(keyPrefix(game) + id));
  } catch {
    return undefined;
  }
  if (stored?.version !== VERSION || !isBuild(stored.build)) return undefined;
  return { ...stored.build, id, isLegal: stored.isLegal === true, savedAt: Number(stored.savedAt) || 0 };
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** The one that was saved last comes first. @param {string} game @returns {SavedBuild[]} */
export function savedBuilds(game) {
  const prefix = STORAGE_PREFIX + keyPrefix(game);
  const builds = [];
  for (const key of storedKeys()) {
    const build = key.startsWith(prefix) && savedBuild(game, key.slice(prefix.length));
    if (build) builds.push(build);
  }
  return builds.sort((first, second) => second.savedAt - first.savedAt);
}

export function newBuildId() {
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  return random.toString(36);
}

/**
 * @param {string} game @param {string} id @param {Build} build @param {boolean} isLegal
 * @returns {boolean} False if storage is blocked or full.
 */
export function saveBuild(game, id, { name, rules, text, choices }, isLegal) {
  const stored = { version: VERSION, savedAt: Date.now(), isLegal, build: { name, rules, text, choices } };
  return remember(keyPrefix(game) + id, JSON.stringify(stored));
}

/** Its key is emptied and not removed, since that is what link.js can pass on. @param {string} game @param {string} id */
export function forgetBuild(game, id) {
  remember(keyPrefix(game) + id, "");
}

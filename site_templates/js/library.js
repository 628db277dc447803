/** The games' data, loaded when first wanted. It comes as scripts, since a page opened from disk may not fetch. */

/** @import { Game, Item } from "./types.js" */
import { element } from "./dom.js";
import { GAME_IDS, ROOT } from "./site.js";

/** Sent to the document once, with the library as its detail. */
export const LIBRARY_LOADED = "rb-library-loaded";

/** @typedef {{games: Game[], byUrl: Map<string, Item>}} Library */

/** @type {Map<string, Promise<unknown>>} */
const requested = new Map();
/** @type {Library | undefined} */
let library;

/**
 * After a failure, the next call tries again.
 * @template T
 * @param {string} path
 * @param {() => T | undefined} result What the script defines. One that was cut short loads, and defines nothing.
 * @returns {Promise<T>}
 */
export async function loadScript(path, result) {
  if (!requested.has(path)) {
    const script = element("script", { src: ROOT + path, charset: "utf-8" });
    const settled = new Promise((resolve) => {
      script.onload = resolve;
      script.onerror = resolve;
    });
    requested.set(path, settled);
    document.head.append(script);
  }
  await requested.get(path);
  const defined = result();
  if (defined) return defined;
  requested.delete(path);
  throw new Error(`Cannot load ${path}.`);
}

/** @param {string} id */
export async function loadGame(id) {
  const game = await loadScript(`assets/search/${id}.data.js`, () =>
    self.rulebinderGames?.find((each) => each.id === id),
  );
  for (const item of game.items) {
    item.game = game;
    item.look ??= `${game.id}/${item.kind}`;
  }
  return game;
}

export async function loadLibrary() {
  if (library) return library;
  const games = await Promise.all(GAME_IDS.map(loadGame));
  if (!library) {
    library = { games, byUrl: itemsByUrl(games) };
    document.dispatchEvent(new CustomEvent(LIBRARY_LOADED, { detail: library }));
  }
  return library;
}

/** @param {Game[]} games */
function itemsByUrl(games) {
  /** @type {Map<string, Item>} */
  const byUrl = new Map();
  for (const item of games.flatMap((game) => game.items)) {
    for (const url of [item.url, ...(item.formerUrls ?? [])]) {
      if (!byUrl.has(url)) byUrl.set(url, item);
    }
  }
  return byUrl;
}

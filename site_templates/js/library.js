/** The games' data, loaded when first wanted. It comes as scripts, since a page opened from disk may not fetch. */

/** @import { Game, Item } from "./types.js" */
import { element } from "./dom.js";
import { GAME_IDS, ROOT } from "./site.js";

/** @type {Map<string, Promise<unknown>>} */
const requested = new Map();

/** @param {string} path */
export function loadScript(path) {
  if (!requested.has(path)) {
    const script = element("script", { src: ROOT + path, charset: "utf-8" });
    const loaded = new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = () => {
        requested.delete(path);
        reject(new Error(`Cannot load ${path}.`));
      };
    });
    requested.set(path, loaded);
    document.head.append(script);
  }
  return requested.get(path);
}

/** @typedef {{games: Game[], byUrl: Map<string, Item>}} Library */
/** @type {Library | undefined} */
let library;

export async function loadLibrary() {
  await Promise.all(GAME_IDS.map((id) => loadScript(`assets/search/${id}.data.js`)));
  library ??= libraryOf(self.rulebinderGames ?? []);
  return library;
}

/** @param {Game[]} loaded @returns {Library} */
function libraryOf(loaded) {
  const games = GAME_IDS.flatMap((id) => loaded.find((game) => game.id === id) ?? []);
  const byUrl = new Map();
  for (const game of games) {
    for (const item of game.items) {
      item.game = game;
      item.look ??= `${game.id}/${item.kind}`;
      if (!byUrl.has(item.url)) byUrl.set(item.url, item);
      for (const id of item.formerIds ?? []) byUrl.set(item.url.replace(/[^/]+$/, `${id}.html`), item);
    }
  }
  return { games, byUrl };
}

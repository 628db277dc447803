/** The game's entries with their rules, as the site's own search has them. */

/** @import { Game, Item } from "../types.js" */
import { loadGame, loadScript } from "../library.js";
import { Finder } from "../search/finder.js";
import { SearchIndex } from "../search/rank.js";

/** @param {Item} item */
function keyOf(item) {
  return `${item.kind}:${item.id}`;
}

export class Catalogue {
  /** @type {Map<string[], Finder>} */
  #finders = new Map();

  /** @param {Game} game @param {string[]} english */
  constructor(game, english) {
    this.game = game;
    this.english = english;
    this.items = new Map(game.items.filter((item) => item.kind).map((item) => [keyOf(item), item]));
  }

  /** @param {string} key */
  item(key) {
    return /** @type {Item} */ (this.items.get(key));
  }

  /** Those of the keys that a search or a filter finds, best first. @param {string[]} keys @param {string} query */
  find(keys, query) {
    if (!query) return { keys, advice: "" };
    const { results, advice } = this.#finderFor(keys).find(query);
    return { keys: results.map(({ item }) => keyOf(item)), advice };
  }

  /** @param {string[]} keys */
  #finderFor(keys) {
    let finder = this.#finders.get(keys);
    if (!finder) {
      const items = keys.map((key) => this.item(key));
      const index = new SearchIndex(this.english);
      for (const item of items) index.add(item);
      finder = new Finder(index, [{ ...this.game, items }]);
      this.#finders.set(keys, finder);
    }
    return finder;
  }
}

/** @param {string} gameId */
export async function loadCatalogue(gameId) {
  const [game, english] = await Promise.all([
    loadGame(gameId),
    loadScript("assets/search/english.js", () => self.rulebinderEnglish),
    loadScript("assets/lunr.js", () => self.lunr),
  ]);
  return new Catalogue(game, english);
}

/** What the search box asks: the site's data, indexed when it is first wanted. */

/** @import { Game, Item } from "../types.js" */
import { loadLibrary, loadScript } from "../library.js";
import { selectFrom } from "../lists/selection.js";
import { hasField, readTyped } from "../lists/typed-filter.js";
import { CURRENT_GAME } from "../site.js";
import { SearchIndex } from "./rank.js";

/** Indexing stops for breath this often, so that the page never sticks. */
const WORK_SLICE_MS = 30;

/**
 * `remark` says why an entry is listed although it does not pass the filter, and `advice` what is wrong with a filter.
 * @typedef {{item: Item, remark: string}} Result
 * @typedef {{results: Result[], advice: string}} Found
 */

export function loadSources() {
  return Promise.all([
    loadLibrary(),
    loadScript("assets/search/english.js", () => self.rulebinderEnglish),
    loadScript("assets/lunr.js", () => self.lunr),
  ]);
}

export async function loadFinder() {
  const [{ games }, english] = await loadSources();
  const index = new SearchIndex(english);
  let sliceEnd = performance.now() + WORK_SLICE_MS;
  for (const item of games.flatMap((game) => game.items)) {
    index.add(item);
    if (performance.now() > sliceEnd) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + WORK_SLICE_MS;
    }
  }
  return new Finder(index, games);
}

export class Finder {
  /** @param {SearchIndex} index @param {Game[]} games */
  constructor(index, games) {
    this.index = index;
    const current = games.filter((game) => game.id === CURRENT_GAME);
    this.games = [...current, ...games.filter((game) => game.id !== CURRENT_GAME)];
  }

  /** A query with a `field:value` term is a filter, unless it is something's name. @param {string} query @returns {Found} */
  find(query) {
    const ranked = this.index.search(query, CURRENT_GAME).map((item) => ({ item, remark: "" }));
    const isName = ranked[0]?.item.name.toLowerCase().startsWith(query.toLowerCase());
    if (isName || !hasField(query)) return { results: ranked, advice: "" };

    const readings = this.games.map((game) => ({ game, ...readTyped(game, query, "") }));
    const readable = readings.filter((reading) => reading.isReadable);
    if (!readable.length) return { results: ranked, advice: readings[0].advice[0].message };

    const results = [];
    for (const { game, terms } of readable) {
      const entries = game.items.filter((item) => item.kind);
      const { matches, varying } = selectFrom(entries, terms);
      for (const { heading, entries } of [{ heading: "", entries: matches }, ...varying]) {
        for (const item of entries) results.push({ item, remark: heading });
      }
    }
    const isUnderstood = readable.some((reading) => !reading.advice.length);
    return { results, advice: isUnderstood ? "" : readable[0].advice[0].message };
  }
}

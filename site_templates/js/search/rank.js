/** Puts every way of matching on one scale: names, then facts and section numbers, then meaning. */

/** @import { Game, Item } from "../types.js" */
import { MeaningIndex } from "./meaning.js";
import { BAND, nameScorer, namesOf } from "./names.js";
import { stemOf, wordsOf } from "./words.js";

const SCORE = { sectionLead: 990, section: 980, inSection: 900, page: 780, fact: 625, meaning: 560, subsection: 500 };
/** A page that is not an entry comes after the entry, when both have about the name that was typed. */
const PAGE_DISCOUNT = 330;
const PAGE_SHARE_OF_MEANING = 0.7;
const OTHER_GAME = { exactDiscount: 20, discount: 200, shareOfMeaning: 0.4 };
/** Results by meaning stop where they are this much worse than the best of them. */
const WEAKEST_SHARE = 0.3;
const LONGEST_QUERY = 120;
const VERSUS = /\b(?:vs|versus|against)\b/gi;
const SECTION = /^(?:§|section|sect?\.?)?\s*(\d+(?:\.\d+)*)\.?$/;

/** @param {string} text */
function asTyped(text) {
  return text.trim().replace(/\s+/g, " ").toLowerCase().normalize("NFC");
}

/** The words of a fact or a search term in any order, so that "4 coins" is "coins: 4". @param {string} text */
function factKey(text) {
  return wordsOf(text.replace(VERSUS, " ")).map(stemOf).sort().join(" ");
}

export class SearchIndex {
  /** @type {{item: Item, typed: string, names: ReturnType<typeof namesOf>, facts: string[]}[]} */
  #rows = [];
  /** @type {Map<Game, MeaningIndex>} */
  #meanings = new Map();

  /** @param {Item} item */
  add(item) {
    const meaning = this.#meanings.get(item.game) ?? new MeaningIndex(item.game);
    this.#meanings.set(item.game, meaning);
    meaning.add(item);
    const facts = (item.facts ?? []).flatMap(([label, words]) => [
      words,
      `${label} ${words}`,
      `${label} ${words.split(" ")[0]}`,
    ]);
    const short = [...facts, ...(item.terms ?? [])].filter((fact) => fact.length <= LONGEST_QUERY);
    this.#rows.push({ item, typed: asTyped(item.name), names: namesOf(item), facts: short.map(factKey) });
  }

  /** The items that match, best first. @param {string} text @param {string} currentGame */
  search(text, currentGame) {
    const [typed, query] = [asTyped(text), text.slice(0, LONGEST_QUERY)];
    const meanings = [...this.#meanings.values()];
    const scoreName = nameScorer(query, (word) => meanings.some((meaning) => meaning.knows(word)));
    const section = SECTION.exec(typed)?.[1];
    const fact = wordsOf(query).length > 1 ? factKey(query) : null;
    const byMeaning = new Map(section?.includes(".") ? [] : meanings.flatMap((meaning) => [...meaning.scores(query)]));
    let weakest = 0;
    for (const score of byMeaning.values()) weakest = Math.max(weakest, score * WEAKEST_SHARE);

    const found = [];
    for (const row of this.#rows) {
      const { item } = row;
      let score = row.typed === typed ? BAND.asTyped : Math.max(...row.names.map(scoreName));
      if (!item.kind)
        score = score >= BAND.unbracketed ? SCORE.page + Number(item.label === "List") : score - PAGE_DISCOUNT;
      if (section) score = Math.max(score, sectionScore(item, section));
      else if (fact && row.facts.includes(fact)) score = Math.max(score, SCORE.fact - Number(!item.kind));
      let meaning = byMeaning.get(item) ?? 0;
      if (score <= 0 && meaning <= weakest) continue;
      if (!item.kind) meaning *= PAGE_SHARE_OF_MEANING;
      if (currentGame && item.game.id !== currentGame) {
        score -= item.kind && score >= BAND.exact ? OTHER_GAME.exactDiscount : OTHER_GAME.discount;
        meaning *= OTHER_GAME.shareOfMeaning;
      }
      found.push({ item, score: Math.max(score, meaning * SCORE.meaning) + (score === SCORE.fact ? meaning : 0) });
    }
    /** @type {Map<string, Item>} */
    const bestAtUrl = new Map();
    for (const { item } of found.sort((first, second) => second.score - first.score)) {
      if (!bestAtUrl.has(item.url)) bestAtUrl.set(item.url, item);
    }
    return [...bestAtUrl.values()];
  }
}

/** @param {Item} item @param {string} number */
function sectionScore(item, number) {
  if (!item.section) return 0;
  if (item.section !== number) return !item.kind && item.section.startsWith(`${number}.`) ? SCORE.subsection : 0;
  return item.leadsSection ? SCORE.sectionLead : item.kind ? SCORE.inSection : SCORE.section;
}

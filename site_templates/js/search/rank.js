/** Puts every way of matching on one scale: names, then facts and section numbers, then meaning. */

/** @import { Game, Item } from "../types.js" */
import { MeaningIndex } from "./meaning.js";
import { BAND, nameScorer, namesOf } from "./names.js";
import { stemOf, withoutFillers, wordsOf } from "./words.js";

/** These fall among the bands for names. Meaning runs from 0 up to its figure here. */
const SCORE = {
  sectionLead: 990,
  section: 980,
  inSection: 900,
  list: 782,
  page: 781,
  fact: 625,
  pageReworded: 620,
  sourceHeading: 615,
  meaning: 560,
  subsection: 500,
};
/** A page whose name is only something like the query comes after the entries of which that is true. */
const PAGE_DISCOUNT = 330;
/** A player more often wants one entry than a ruling, a section or a list that uses the same words. */
const SHARE_OF_MEANING = { entry: 1, chapter: 0.9, ruling: 0.85, other: 0.7 };
/** Results by meaning stop where they are this much worse than the best of them. */
const WEAKEST_SHARE = 0.4;
/** Below this, something has only part of what was asked for, or has it in other words. */
const WEAK_SCORE = 0.45 * SCORE.meaning;
/** Results come in these tiers, and by their scores within each. */
const TIER = { ownExact: 0, ownNamed: 1, otherInFull: 2, own: 3, otherNamed: 4, ownWeak: 5, other: 6 };
const LONGEST_QUERY = 120;
const VERSUS = /\b(?:vs|versus|against)\b/gi;
const SECTION_NUMBER = /^(?:§|section|sect?\.?)?\s*(\d+(?:\.\d+)*)\.?$/;

/**
 * @typedef {{item: Item, typed: string, stems: string, names: ReturnType<typeof namesOf>, facts: string[]}} Indexed
 * @typedef {{typed: string, stems: string, fact: string, section: string, scoreName: ReturnType<typeof nameScorer>}} Query
 * @typedef {{item: Item, tier: number, score: number, meaning: number}} Match
 */

/** @param {string} text */
function asTyped(text) {
  return text.trim().replace(/\s+/g, " ").toLowerCase().normalize("NFC");
}

/** So that "end of the game" names "Ending a Game". @param {string} text */
function stemsOf(text) {
  return withoutFillers(wordsOf(text)).map(stemOf).join(" ");
}

/** The words of a fact or a search term in any order, so that "4 coins" is "coins: 4". @param {string} text */
function factKey(text) {
  return wordsOf(text.replace(VERSUS, " ")).map(stemOf).sort().join(" ");
}

/** A fact may be typed alone, after its label, or after its label and without its unit. @param {Item} item */
function factKeys(item) {
  const facts = [];
  for (const [label, words] of item.facts ?? []) {
    facts.push(words, `${label} ${words}`, `${label} ${words.split(" ")[0]}`);
  }
  // One word of a fact, such as the name of a group, is shared by too many entries to single one out.
  const keys = facts
    .filter((fact) => fact.length <= LONGEST_QUERY)
    .map(factKey)
    .filter((key) => key.includes(" "));
  return [...keys, ...(item.terms ?? []).map(factKey)];
}

/** @param {Indexed} indexed @param {Query} query */
function nameScore({ item, typed, stems, names }, query) {
  const score = typed === query.typed ? BAND.asTyped : Math.max(...names.map(query.scoreName));
  if (item.kind) return score;
  const isReworded = Boolean(stems) && stems === query.stems;
  if (item.isSourceHeading) return isReworded ? SCORE.sourceHeading : 0;
  const isPlural = typed === `${query.typed}s` || typed === `${query.typed}es`;
  // Of the pages, only a list has the look of a kind, which is "game/kind".
  const isList = item.look.includes("/");
  if (score >= BAND.unbracketed || isPlural) return isList ? SCORE.list : SCORE.page;
  return isReworded ? SCORE.pageReworded : score - PAGE_DISCOUNT;
}

/** @param {Item} item @param {string} number */
function sectionScore(item, number) {
  if (!number || !item.section) return 0;
  if (item.section !== number) {
    return !item.kind && item.section.startsWith(`${number}.`) ? SCORE.subsection : 0;
  }
  if (item.leadsSection) return SCORE.sectionLead;
  return item.kind ? SCORE.inSection : SCORE.section;
}

/** @param {Item} item */
function shareOfMeaning(item) {
  if (item.kind) return SHARE_OF_MEANING.entry;
  if (item.look === "chapter" || item.look === "ruling") return SHARE_OF_MEANING[item.look];
  return SHARE_OF_MEANING.other;
}

/**
 * The game being read comes first, apart from its weak matches. One word that names another game's entry may just as
 * well be a question about this game. A whole name of several words is no accident, so it yields only to names here.
 * @param {Item} item @param {number} score @param {string} currentGame
 */
function tierOf(item, score, currentGame) {
  const isExactName = item.kind && score >= BAND.exact;
  if (!currentGame || item.game.id === currentGame) {
    if (isExactName) return TIER.ownExact;
    if (score > SCORE.meaning) return TIER.ownNamed;
    return score >= WEAK_SCORE ? TIER.own : TIER.ownWeak;
  }
  if (isExactName && wordsOf(item.name).length > 1) return TIER.otherInFull;
  return item.kind && score > SCORE.meaning ? TIER.otherNamed : TIER.other;
}

export class SearchIndex {
  #english;
  /** @type {Indexed[]} */
  #indexed = [];
  /** @type {Map<Game, MeaningIndex>} */
  #meanings = new Map();

  /** @param {string[]} english Lines of search/english.txt. */
  constructor(english) {
    this.#english = english;
  }

  /** @param {Item} item */
  add(item) {
    const meaning = this.#meanings.get(item.game) ?? new MeaningIndex(item.game, this.#english);
    this.#meanings.set(item.game, meaning);
    if (!item.isSourceHeading) meaning.add(item);
    const stems = item.kind ? "" : stemsOf(item.name);
    this.#indexed.push({ item, typed: asTyped(item.name), stems, names: namesOf(item), facts: factKeys(item) });
  }

  /** The items that match, best first. @param {string} text @param {string} currentGame */
  search(text, currentGame) {
    const matches = this.#matches(text, currentGame);
    matches.sort((a, b) => a.tier - b.tier || b.score - a.score || b.meaning - a.meaning);
    /** @type {Map<string, Item>} */
    const bestAtUrl = new Map();
    for (const { item } of matches) {
      if (!bestAtUrl.has(item.url)) bestAtUrl.set(item.url, item);
    }
    return [...bestAtUrl.values()];
  }

  /** Which of an item's paragraphs answers a query best. @param {Item} item @param {string[]} paragraphs @param {string} query */
  bestParagraph(item, paragraphs, query) {
    return this.#meanings.get(item.game)?.bestOf(paragraphs, query.slice(0, LONGEST_QUERY)) ?? 0;
  }

  /** @param {string} text @param {string} currentGame @returns {Match[]} */
  #matches(text, currentGame) {
    const start = text.slice(0, LONGEST_QUERY);
    const meanings = [...this.#meanings.values()];
    const query = {
      typed: asTyped(text),
      stems: stemsOf(start),
      fact: factKey(start),
      section: SECTION_NUMBER.exec(asTyped(text))?.[1] ?? "",
      scoreName: nameScorer(start, (word) => meanings.some((meaning) => meaning.isWord(word))),
    };
    const byMeaning = query.section.includes(".") ? new Map() : this.#byMeaning(start, currentGame);

    const matches = [];
    for (const indexed of this.#indexed) {
      const { item } = indexed;
      const meaning = byMeaning.get(item) ?? 0;
      const fact = query.fact && indexed.facts.includes(query.fact) ? SCORE.fact : 0;
      const score = Math.max(
        nameScore(indexed, query),
        sectionScore(item, query.section),
        fact,
        meaning * SCORE.meaning,
      );
      if (score > 0) matches.push({ item, tier: tierOf(item, score, currentGame), score, meaning });
    }
    return matches;
  }

  /** @param {string} query @param {string} currentGame */
  #byMeaning(query, currentGame) {
    const rivals = currentGame ? [] : [...this.#meanings.values()];
    /** @type {Map<Item, number>} */
    const scores = new Map();
    for (const meaning of this.#meanings.values()) {
      const ofGame = meaning.scores(query, rivals);
      let best = 0;
      for (const score of ofGame.values()) best = Math.max(best, score);
      for (const [item, score] of ofGame) {
        if (score > best * WEAKEST_SHARE) scores.set(item, score * shareOfMeaning(item));
      }
    }
    return scores;
  }
}

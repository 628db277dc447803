/** How well a query describes something: by its search terms, facts and text, and by the game's synonyms. */

/** @import { Game, Item } from "../types.js" */
import { typosAllowed, typosBetween, stemOf, withoutFillers, wordsOf } from "./words.js";

/** How sure we are that an item is about a word, from where the word stands. Several places add up, to under 1. */
const WEIGHT = { name: 0.75, term: 0.62, fact: 0.4, label: 0.3, text: 0.3 };
/** How sure we are that a typed word means another. */
const TRUST = { synonym: 0.8, unfinished: 0.7, misspelt: 0.7 };
/** The shares of a score: words found anywhere, and words found together in one name or search term. */
const SHARE = { anywhere: 0.6, together: 0.4 };
/** How much a phrase loses by holding further words: 0 is nothing, and 1 is in proportion. */
const LOOSENESS = 0.5;
const UNKNOWN_WORD_WORTH = 3;
const USUAL_TEXT_WORDS = 40;
const MOST_REPEATS = 3;
const FORMULA = /^.{1,60}\+.{1,60}$/;
const SHORTEST_UNFINISHED = 3;

/**
 * One thing that the query asks for, with each way to say it.
 * @typedef {{stems: string[], trust: number}[]} Idea
 */

/** @param {string} html */
function textOf(html) {
  return html.replace(/<[^>]*>|&\w+;|&#34;/g, " ").replaceAll("&#39;", "");
}

export class MeaningIndex {
  /** @type {Map<string, Map<Item, number>>} */
  #weights = new Map();
  /** Each word as it is written, with its stem. @type {Map<string, string>} */
  #vocabulary = new Map();
  /** @type {Map<Item, string[][]>} */
  #phrases = new Map();
  /** @type {string[][][]} */
  #synonyms;

  /** @param {Game} game */
  constructor(game) {
    this.#synonyms = game.synonyms.map((group) => group.map((phrase) => this.#learn(wordsOf(phrase))));
  }

  /** @param {string[]} words */
  #learn(words) {
    return words.map((word) => {
      let stem = this.#vocabulary.get(word);
      if (stem === undefined) this.#vocabulary.set(word, (stem = stemOf(word)));
      return stem;
    });
  }

  /** @param {Item} item */
  add(item) {
    /** @param {string} text @param {number} weight */
    const note = (text, weight, repeats = MOST_REPEATS) => {
      const stems = this.#learn(wordsOf(text));
      const dilution = Math.min(1, (USUAL_TEXT_WORDS / stems.length) ** 0.4);
      const counts = new Map();
      for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + 1);
      for (const [stem, count] of counts) {
        const items = this.#weights.get(stem) ?? new Map();
        const added = weight * dilution * Math.min(count, repeats) ** 0.2;
        this.#weights.set(stem, items.set(item, 1 - (1 - (items.get(item) ?? 0)) * (1 - added)));
      }
    };
    const names = [item.name, ...(item.aliases ?? [])];
    note(names.join(" "), item.look === "ruling" ? WEIGHT.term : WEIGHT.name, 1);
    note((item.terms ?? []).join(" "), WEIGHT.term);
    note((item.facts ?? []).flat().join(" "), WEIGHT.fact, 1);
    note(item.label, WEIGHT.label, 1);
    note(item.kind ? (item.text ?? "") : textOf(item.html ?? ""), WEIGHT.text);
    const formulas = (item.facts ?? []).map(([, words]) => words).filter((words) => FORMULA.test(words));
    const phrases = [...names, ...(item.terms ?? []), ...formulas];
    this.#phrases.set(
      item,
      phrases.map((phrase) => withoutFillers(wordsOf(phrase)).map(stemOf)),
    );
  }

  /** @param {string} word */
  knows(word) {
    return this.#weights.has(stemOf(word));
  }

  /** Each item that has something to do with the query, with a score from 0 to 1. @param {string} query */
  scores(query) {
    const ideas = this.#ideasIn(wordsOf(query));
    const found = ideas.map((idea) => this.#itemsAbout(idea));
    // A rare idea says more than a common one. One that the game never mentions counts against all its items.
    const worth = found.map((items) =>
      items.size ? Math.log(1 + this.#phrases.size / items.size) : UNKNOWN_WORD_WORTH,
    );
    const total = worth.reduce((sum, each) => sum + each, 0);
    /** @type {Map<Item, number>} */
    const scores = new Map();
    found.forEach((items, index) => {
      for (const [item, weight] of items) scores.set(item, (scores.get(item) ?? 0) + (weight * worth[index]) / total);
    });
    const trusts = ideas.map((idea) => new Map(idea.flatMap(({ stems, trust }) => stems.map((s) => [s, trust]))));
    for (const [item, anywhere] of scores) {
      let together = 0;
      for (const phrase of this.#phrases.get(item) ?? []) {
        let [asked, used] = [0, 0];
        trusts.forEach((trust, index) => {
          const best = phrase.reduce((most, stem) => Math.max(most, trust.get(stem) ?? 0), 0);
          [asked, used] = [asked + (best * worth[index]) / total, used + Math.ceil(best)];
        });
        if (used) together = Math.max(together, asked * Math.min(1, used / phrase.length) ** LOOSENESS);
      }
      scores.set(item, SHARE.anywhere * anywhere + SHARE.together * together);
    }
    return scores;
  }

  /** @param {string[]} words @returns {Idea[]} */
  #ideasIn(words) {
    const stems = words.map(stemOf);
    const meaningful = new Set(withoutFillers(words));
    return words.flatMap((word, index) => {
      if (!meaningful.has(word) || words.indexOf(word) < index) return [];
      const idea = [...this.#guessesAt(word, index === words.length - 1), { stems: [stems[index]], trust: 1 }];
      /** @param {string[]} phrase */
      const covers = (phrase) =>
        phrase.length === 1
          ? idea.some((way) => way.stems[0] === phrase[0] && (way.trust === 1 || !this.knows(word)))
          : phrase.some((_, offset) => phrase.every((stem, at) => stems[index - offset + at] === stem));
      const synonyms = this.#synonyms.filter((group) => group.some(covers)).flat();
      // The surest way comes last, so that it wins when the ways are put in a map.
      return [[...synonyms.map((phrase) => ({ stems: phrase, trust: TRUST.synonym })), ...idea]];
    });
  }

  /** What a word might be if it is misspelt, or still being typed. @param {string} word @param {boolean} isLast */
  #guessesAt(word, isLast) {
    if (this.knows(word) || this.#vocabulary.has(word)) return [];
    const known = [...this.#vocabulary];
    const longer = isLast && word.length >= SHORTEST_UNFINISHED ? known.filter(([each]) => each.startsWith(word)) : [];
    if (longer.length)
      return [...new Set(longer.map(([, stem]) => stem))].map((s) => ({ stems: [s], trust: TRUST.unfinished }));
    const allowed = Math.min(typosAllowed(word), word.length < 8 ? 1 : 2);
    const close = allowed
      ? known.filter(([each]) => each[0] === word[0] && typosBetween(word, each, allowed) <= allowed)
      : [];
    return close.map(([, stem]) => ({ stems: [stem], trust: TRUST.misspelt }));
  }

  /** @param {Idea} idea */
  #itemsAbout(idea) {
    /** @type {Map<Item, number>} */
    const items = new Map();
    for (const { stems, trust } of idea) {
      const [first, ...rest] = stems.map((stem) => this.#weights.get(stem) ?? new Map());
      for (const [item, weight] of first ?? []) {
        const least = rest.reduce((lowest, others) => Math.min(lowest, others.get(item) ?? 0), weight) * trust;
        if (least > (items.get(item) ?? 0)) items.set(item, least);
      }
    }
    return items;
  }
}

/** Words and phrases that mean about the same: general English, and a game's own synonyms. */

import { meaningStems, wordsOf } from "./words.js";

/** How sure we are that someone who typed one word would be content with another. */
const TRUST = { own: 0.88, same: 0.85, broader: 0.7, narrower: 0.5 };
/** These end a verb that may be split, as in "knock the guard out". */
const PARTICLES = new Set(["up", "down", "out", "off", "away", "back", "again", "over"]);
const LONGEST_SPLIT = 3;

/**
 * A key is a word's stem, or a phrase's stems with spaces between them.
 * @typedef {{keys: string[], narrower: string[], isOwn: boolean}} Group
 * @typedef {{key: string, positions: number[]}} FoundPhrase
 */

export class Thesaurus {
  /** Each word as it is written, with its stem. @type {Map<string, string>} */
  spellings = new Map();
  /** @type {Map<string, Group[]>} */
  #groupsWith = new Map();
  /** By their first stem. @type {Map<string, string[][]>} */
  #phrases = new Map();

  /** @param {string[]} english Lines of search/english.txt. @param {string[][]} synonyms */
  constructor(english, synonyms) {
    for (const line of english) {
      const [same, narrower = ""] = line.split("<");
      this.#addGroup(same.split(","), narrower.split(","), false);
    }
    for (const group of synonyms) this.#addGroup(group, [], true);
  }

  /** @param {string[]} same @param {string[]} narrower @param {boolean} isOwn */
  #addGroup(same, narrower, isOwn) {
    const group = { keys: this.#learn(same), narrower: this.#learn(narrower), isOwn };
    for (const key of [...group.keys, ...group.narrower]) {
      this.#groupsWith.set(key, [...this.#groupsOf(key), group]);
    }
  }

  /** @param {string[]} texts @returns {string[]} Their keys. */
  #learn(texts) {
    const keys = [];
    for (const text of texts) {
      const words = wordsOf(text);
      const stems = meaningStems(words).map(({ stem }) => stem);
      if (!stems.length) continue;
      const key = stems.join(" ");
      if (words.length === 1) this.spellings.set(words[0], key);
      if (stems.length > 1 && !this.knows(key)) {
        this.#phrases.set(stems[0], [...(this.#phrases.get(stems[0]) ?? []), stems]);
      }
      keys.push(key);
    }
    return keys;
  }

  /** @param {string} key */
  #groupsOf(key) {
    return this.#groupsWith.get(key) ?? [];
  }

  /** Whether a word stands under the one that heads its line, as a sword is a weapon. @param {string} key @param {string} head */
  #isSortOf(key, head) {
    return this.#groupsOf(key).some((group) => group.keys[0] === head);
  }

  /** @param {string} key */
  knows(key) {
    return this.#groupsWith.has(key);
  }

  /**
   * The known phrases among some stems. A question may split one, or end it with another word for the same thing.
   * @param {string[]} stems @param {boolean} isQuestion @returns {FoundPhrase[]}
   */
  phrasesIn(stems, isQuestion) {
    const found = [];
    for (let start = 0; start < stems.length; start++) {
      for (const phrase of this.#phrases.get(stems[start]) ?? []) {
        const end = start + phrase.length - 1;
        const isReworded = isQuestion && this.#isSortOf(stems[end], phrase[phrase.length - 1]);
        const read = isReworded ? stems.with(end, phrase[phrase.length - 1]) : stems;
        const positions = positionsOf(phrase, read, start, isQuestion);
        if (positions) found.push({ key: phrase.join(" "), positions });
      }
    }
    return found;
  }

  /**
   * Every other way to say something, with how far to trust it. English leads on to the game's own words: if "cure"
   * is like "heal", and the game calls healing "mending", then "cure" finds that too.
   * @param {string} key
   */
  alternatives(key) {
    /** @type {Map<string, number>} */
    const found = new Map();
    for (const group of this.#groupsOf(key)) {
      if (group.isOwn) {
        offer(found, group.keys, TRUST.own);
      } else if (group.keys.includes(key)) {
        offer(found, group.keys, TRUST.same);
        offer(found, group.narrower, TRUST.narrower);
      } else {
        offer(found, group.keys, TRUST.broader);
      }
    }
    for (const [other, trust] of [...found]) {
      if (trust === TRUST.own || trust === TRUST.narrower) continue;
      for (const group of this.#groupsOf(other)) {
        if (group.isOwn) offer(found, group.keys, trust * TRUST.own);
      }
    }
    return found;
  }
}

/** Keeps the highest trust for each key. @param {Map<string, number>} trusts @param {Iterable<string>} keys @param {number} trust */
export function offer(trusts, keys, trust) {
  for (const key of keys) {
    if (trust > (trusts.get(key) ?? 0)) trusts.set(key, trust);
  }
}

/** @param {string[]} phrase @param {string[]} stems @param {number} start @param {boolean} maySplit */
function positionsOf(phrase, stems, start, maySplit) {
  if (phrase.every((stem, offset) => stems[start + offset] === stem)) {
    return phrase.map((_, offset) => start + offset);
  }
  if (!maySplit || phrase.length > 2 || !PARTICLES.has(phrase[1])) return null;
  const end = stems.indexOf(phrase[1], start);
  return end > start && end - start - 1 <= LONGEST_SPLIT ? [start, end] : null;
}

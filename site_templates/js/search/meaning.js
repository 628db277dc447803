/**
 * How well a query describes each of a game's items. An item scores for each of the query's ideas that it mentions
 * anywhere, and again for those that it mentions together, in one passage.
 */

/** @import { Game, Item } from "../types.js" */
/** @import { Idea } from "./ideas.js" */
import { ideasIn } from "./ideas.js";
import { passagesOf } from "./passages.js";
import { Thesaurus } from "./thesaurus.js";
import { meaningStems, stemOf, wordsOf } from "./words.js";

// These were set by trial, on the questions in benchmarks/ and on the bundled games' own search terms.
const SHARE = { anywhere: 0.7, together: 0.3 };
/** How much a passage loses by holding further words: 0 is nothing, and 1 is in proportion. */
const LOOSENESS = 0.25;
/** Further mentions of this much weight take an item halfway from its best mention to certainty. */
const MENTIONS_TO_HALFWAY = 2;
/** An item with more different words than this is less about any one of them, by this power of the excess. */
const USUAL_WORDS = 30;
const DILUTION = 0.15;
/** Below 1, this keeps one rare word from outweighing the rest of a question. */
const RARITY_POWER = 0.7;
const UNKNOWN_IDEA_WORTH = 2;

/**
 * Where one idea is found. `inPassage` and `inItem` run from 0 to 1, and are in the order of passages and of items.
 * @typedef {{inPassage: Float32Array, inItem: Float32Array, worth: number}} Mentions
 */

export class MeaningIndex {
  /** Each word as the game writes it, with its stem. @type {Map<string, string>} */
  spellings = new Map();
  #thesaurus;
  /** An item's passages run from `first` to just before `end`. @type {{item: Item, first: number, end: number, focus: number}[]} */
  #items = [];
  /** @type {{weight: number, wordCount: number}[]} */
  #passages = [];
  /** The numbers of the passages that hold each word or phrase. @type {Map<string, number[]>} */
  #passagesWith = new Map();

  /** @param {Game} game @param {string[]} english */
  constructor(game, english) {
    this.#thesaurus = new Thesaurus(english, game.synonyms);
  }

  /** @param {Item} item */
  add(item) {
    const first = this.#passages.length;
    const different = new Set();
    for (const { text, weight } of passagesOf(item)) {
      const { stems, phrases } = this.#read(text);
      const number = this.#passages.push({ weight, wordCount: stems.size }) - 1;
      for (const key of [...stems, ...phrases]) {
        different.add(key);
        const numbers = this.#passagesWith.get(key);
        if (numbers) numbers.push(number);
        else this.#passagesWith.set(key, [number]);
      }
    }
    const focus = Math.min(1, USUAL_WORDS / different.size) ** DILUTION;
    this.#items.push({ item, first, end: this.#passages.length, focus });
  }

  /** The stems that matter in some text, and its set phrases. @param {string} text */
  #read(text) {
    const words = meaningStems(wordsOf(text));
    /** @type {Set<string>} */
    const stems = new Set();
    for (const { word, stem, isFiller } of words) {
      this.spellings.set(word, stem);
      if (!isFiller) stems.add(stem);
    }
    const inOrder = words.map(({ stem }) => stem);
    return { stems, phrases: this.#thesaurus.phrasesIn(inOrder, false).map(({ key }) => key) };
  }

  /** Whether the game uses a stem or a phrase. @param {string} key */
  knows(key) {
    return this.#passagesWith.has(key);
  }

  /** Whether something typed is a word as it stands, in the game or in general English. @param {string} word */
  isWord(word) {
    return this.knows(stemOf(word)) || this.#thesaurus.spellings.has(word);
  }

  /**
   * Each item that has something to do with the query, with a score from 0 to 1.
   * @param {string} query
   * @param {MeaningIndex[]} rivals Those whose scores these will be ranked among.
   */
  scores(query, rivals) {
    const ideas = ideasIn(query, this.#thesaurus, this, (stem) => [this, ...rivals].some((each) => each.knows(stem)));
    const mentions = ideas.map((idea) => this.#mentionsOf(idea));
    let totalWorth = 0;
    for (const { worth } of mentions) totalWorth += worth;

    /** @type {Map<Item, number>} */
    const scores = new Map();
    for (const [position, { item, first, end }] of this.#items.entries()) {
      let anywhere = 0;
      for (const { inItem, worth } of mentions) anywhere += inItem[position] * worth;
      if (!anywhere) continue;
      let together = 0;
      for (let number = first; number < end; number++) together = Math.max(together, this.#together(mentions, number));
      scores.set(item, (SHARE.anywhere * anywhere + SHARE.together * together) / totalWorth);
    }
    return scores;
  }

  /** The position of the text that has the most of what the query asks for. @param {string[]} texts @param {string} query */
  bestOf(texts, query) {
    const ideas = ideasIn(query, this.#thesaurus, this, (stem) => this.knows(stem));
    const scores = texts.map((text) => {
      const { stems, phrases } = this.#read(text);
      let score = 0;
      for (const idea of ideas) score += Math.max(0, ...[...stems, ...phrases].map((key) => idea.get(key) ?? 0));
      return score;
    });
    return scores.indexOf(Math.max(...scores));
  }

  /** @param {Idea} idea @returns {Mentions} */
  #mentionsOf(idea) {
    const inPassage = new Float32Array(this.#passages.length);
    let surest = 0;
    for (const [key, trust] of idea) {
      for (const number of this.#passagesWith.get(key) ?? []) inPassage[number] = Math.max(inPassage[number], trust);
      if (this.knows(key)) surest = Math.max(surest, trust);
    }

    const inItem = new Float32Array(this.#items.length);
    let itemCount = 0;
    for (const [position, { first, end, focus }] of this.#items.entries()) {
      const { strength, trust } = this.#strength(inPassage, first, end);
      if (!trust) continue;
      inItem[position] = strength * focus;
      // A loose synonym does little to make an idea a common one.
      itemCount += (trust / surest) ** 2;
    }
    // A rare idea says more than a common one. One that the game never mentions counts against all its items.
    const worth = itemCount ? Math.log(1 + this.#items.length / itemCount) ** RARITY_POWER : UNKNOWN_IDEA_WORTH;
    return { inPassage, inItem, worth };
  }

  /**
   * How strongly some passages are about an idea: by their best mention, and a little more for each further one.
   * It never passes the trust in the word that they use for it.
   * @param {Float32Array} inPassage @param {number} first @param {number} end
   */
  #strength(inPassage, first, end) {
    let trust = 0;
    let best = 0;
    let sum = 0;
    for (let number = first; number < end; number++) {
      const mention = inPassage[number] * this.#passages[number].weight;
      trust = Math.max(trust, inPassage[number]);
      best = Math.max(best, mention);
      sum += mention;
    }
    const further = sum - best;
    return { trust, strength: best + ((trust - best) * further) / (further + MENTIONS_TO_HALFWAY) };
  }

  /** The worth of the ideas that one passage holds. @param {Mentions[]} mentions @param {number} number */
  #together(mentions, number) {
    let held = 0;
    let wordsUsed = 0;
    for (const { inPassage, worth } of mentions) {
      if (!inPassage[number]) continue;
      held += inPassage[number] * worth;
      wordsUsed++;
    }
    if (!held) return 0;
    return held * Math.min(1, wordsUsed / this.#passages[number].wordCount) ** LOOSENESS;
  }
}

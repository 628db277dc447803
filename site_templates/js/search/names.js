/** How well a query names something. Each way of matching has its own band of scores, so a better way always wins. */

/** @import { Item } from "../types.js" */
import { typosAllowed, typosBetween, stemOf, withoutFillers, wordsOf } from "./words.js";

export const BAND = {
  asTyped: 1050,
  exact: 1000,
  unbracketed: 960,
  alias: 920,
  inflected: 800,
  start: 740,
  words: 640,
  misspelt: 560,
  misspeltStart: 470,
  inside: 400,
};
const ALIAS_DISCOUNT = 45;
/** A word that the rules use is probably meant as typed: "heal" is not a typo for "seal". */
const REAL_WORD_DISCOUNT = 330;
const WHOLE_NAME_BONUS = 50;
const FIRST_WORD_BONUS = 12;
const COST_OF_A_TYPO = 22;
const SHORTEST_PART = 4;
const LONGEST_ENDING = 3;

/**
 * @typedef {{words: string[], joined: string, stems: string, size: number, band: number}} Name
 * @typedef {{band: number, cost: number}} Likeness
 */

/** @param {string} text @param {number} band @returns {Name} */
function nameFrom(text, band) {
  const words = wordsOf(text);
  const meaningful = withoutFillers(words);
  return { words, joined: words.join(""), stems: meaningful.map(stemOf).join(" "), size: meaningful.length, band };
}

/** All that an item is called. "Hit Points (HP)" is also "Hit Points" and "HP". @param {Item} item */
export function namesOf(item) {
  const names = [nameFrom(item.name, BAND.exact)];
  const others = [...(item.aliases ?? []), ...(item.symbols ?? [])];
  const [, before, bracketed] = /^([^(]+)\(([^()]+)\)$/.exec(item.name) ?? [];
  if (before) names.push(nameFrom(before, BAND.unbracketed));
  if (before && bracketed === bracketed.toUpperCase()) others.push(bracketed);
  return [...names, ...others.map((other) => nameFrom(other, BAND.alias))];
}

/** The one typo that leaves a three-letter word recognisable. @param {string} typed @param {string} word */
function isSwapOf(typed, word) {
  const [a, b, c] = typed;
  return typed.length === 3 && !/\d/.test(typed) && (word === b + a + c || word === a + c + b);
}

/** @param {string} typed @param {string} word @returns {Likeness | null} */
function likeness(typed, word) {
  if (typed === word) return { band: BAND.words, cost: 0 };
  if (stemOf(typed) === stemOf(word)) return { band: BAND.words, cost: 3 };
  if (word.startsWith(typed)) return { band: BAND.words, cost: 6 };
  const allowed = typosAllowed(typed);
  if (!allowed) return isSwapOf(typed, word) ? { band: BAND.misspelt, cost: COST_OF_A_TYPO } : null;
  // People seldom get the first letter wrong, and often drop or double one rather than add a new one.
  const doubt = (typed[0] === word[0] ? 0 : COST_OF_A_TYPO / 2) + (word.length < typed.length ? 2 : 0);
  const typos = Math.min(typosBetween(typed, word, allowed), typosBetween(stemOf(typed), stemOf(word), 1) + 0.5);
  if (typos <= allowed) return { band: BAND.misspelt, cost: typos * COST_OF_A_TYPO + doubt };
  const hasEnding =
    typed.startsWith(word) && word.length >= SHORTEST_PART && typed.length - word.length <= LONGEST_ENDING;
  const startsAlike = typed.length > SHORTEST_PART && typosBetween(typed, word.slice(0, typed.length), 1) <= 1;
  return hasEnding || startsAlike ? { band: BAND.misspeltStart, cost: COST_OF_A_TYPO + doubt } : null;
}

/** Compares one typed word with many, each only once. @param {string} typed */
function comparer(typed) {
  /** @type {Map<string, Likeness | null>} */
  const known = new Map();
  return (/** @type {string} */ word) => {
    let found = known.get(word);
    if (found === undefined) known.set(word, (found = likeness(typed, word)));
    return found;
  };
}

/**
 * Each typed word must be like a word of its own in the name, in any order.
 * @param {ReturnType<typeof comparer>[]} comparers @param {Name} name
 */
function scoreByWords(comparers, name) {
  const taken = /** @type {number[]} */ ([]);
  let [band, cost] = [BAND.words, 0];
  for (const compare of comparers) {
    let [best, at] = [/** @type {Likeness | null} */ (null), -1];
    for (let index = 0; index < name.words.length; index++) {
      const found = compare(name.words[index]);
      const isBetter = found && (!best || found.band - found.cost > best.band - best.cost);
      if (isBetter && !taken.includes(index)) [best, at] = [found, index];
    }
    if (!best) return 0;
    taken.push(at);
    [band, cost] = [Math.min(band, best.band), cost + best.cost];
  }
  return band + WHOLE_NAME_BONUS * Math.min(1, taken.length / name.size) + (taken[0] ? 0 : FIRST_WORD_BONUS) - cost;
}

/**
 * @param {string} text The query.
 * @param {(word: string) => boolean} isRealWord
 * @returns {(name: Name) => number} 0 for a name that the query is nothing like.
 */
export function nameScorer(text, isRealWord) {
  const query = nameFrom(text, 0);
  const everyWord = query.words.map(comparer);
  const meaningful = withoutFillers(query.words).map((word) => everyWord[query.words.indexOf(word)]);
  const isMeant = query.words.length === 1 && isRealWord(query.joined);
  const isLongEnough = query.joined.length >= SHORTEST_PART || /[^\0-\u07ff]/.test(query.joined);

  /** @param {Name} name */
  function inexact(name) {
    if (name.stems === query.stems && name.words.length === query.words.length) return BAND.inflected;
    if (name.joined.startsWith(query.joined) && name.words.join(" ").startsWith(query.words[0])) return BAND.start;
    let score = scoreByWords(everyWord, name);
    // "how does hiding work" names Hide, but only if what is left without the padding is the whole name.
    if (!score && meaningful.length < everyWord.length && meaningful.length === name.size) {
      score = scoreByWords(meaningful, name);
    }
    // A space in the wrong place, or a typo in a word that is too short to judge by itself.
    if (score < BAND.words && name.words.length + query.words.length > 2 && name.joined[0] === query.joined[0]) {
      if (name.joined.startsWith(query.joined)) return BAND.words;
      const isClose = typosAllowed(query.joined) && typosBetween(query.joined, name.joined, 1) <= 1;
      if (isClose) score = Math.max(score, BAND.misspelt + WHOLE_NAME_BONUS - COST_OF_A_TYPO);
    }
    if (score && score < BAND.words && isMeant) score -= REAL_WORD_DISCOUNT;
    if (!isLongEnough || !name.joined.includes(query.joined)) return score;
    return Math.max(score, BAND.inside - (isMeant ? REAL_WORD_DISCOUNT / 2 : 0));
  }

  return (name) => {
    if (!query.joined || !name.joined) return 0;
    if (name.joined === query.joined) return name.band;
    const score = inexact(name);
    // Among equals, the shortest name has the least left to type.
    return score && score - (name.band === BAND.alias ? ALIAS_DISCOUNT : 0) - Math.min(name.joined.length, 40) / 4;
  };
}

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
/** An inexact match on an alias comes after the same match on a name. */
const ALIAS_DISCOUNT = 45;
/** A word that the rules use is probably meant as typed: "heal" is not a typo for "seal". */
const REAL_WORD_DISCOUNT = 330;
/** These order the matches within a band. */
const WHOLE_NAME_BONUS = 50;
const FIRST_WORD_BONUS = 12;
const COST = { otherEnding: 3, unfinished: 6, typo: 22, wrongFirstLetter: 11, extraLetter: 2, letterOfName: 0.25 };
const MOST_LETTERS_COUNTED = 40;
/** Fewer letters than this are part of too many names to mean any of them. */
const SHORTEST_PART = 4;
/** As in "-ing". */
const LONGEST_ENDING = 3;
/** From here on Unicode has the scripts in which one character says as much as several letters. */
const DENSE_SCRIPT = /[^\0-\u07ff]/;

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
  const others = [...(item.aliases ?? []), ...(item.shortForms ?? [])];
  const bracketed = /^([^(]+)\(([^()]+)\)$/.exec(item.name);
  if (bracketed) {
    const [, before, inside] = bracketed;
    names.push(nameFrom(before, BAND.unbracketed));
    if (inside === inside.toUpperCase()) others.push(inside);
  }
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
  if (stemOf(typed) === stemOf(word)) return { band: BAND.words, cost: COST.otherEnding };
  if (word.startsWith(typed)) return { band: BAND.words, cost: COST.unfinished };
  const allowed = typosAllowed(typed);
  if (!allowed) return isSwapOf(typed, word) ? { band: BAND.misspelt, cost: COST.typo } : null;

  // People seldom get the first letter wrong, and often drop or double one rather than add a new one.
  let doubt = 0;
  if (typed[0] !== word[0]) doubt += COST.wrongFirstLetter;
  if (word.length < typed.length) doubt += COST.extraLetter;

  // A different ending counts as half a typo.
  const typosInStem = typosBetween(stemOf(typed), stemOf(word), 1) + 0.5;
  const typos = Math.min(typosBetween(typed, word, allowed), typosInStem);
  if (typos <= allowed) return { band: BAND.misspelt, cost: typos * COST.typo + doubt };

  const hasEnding =
    typed.startsWith(word) && word.length >= SHORTEST_PART && typed.length - word.length <= LONGEST_ENDING;
  const startsAlike = typed.length > SHORTEST_PART && typosBetween(typed, word.slice(0, typed.length), 1) <= 1;
  if (hasEnding || startsAlike) return { band: BAND.misspeltStart, cost: COST.typo + doubt };
  return null;
}

/** Compares one typed word with many, each only once. @param {string} typed */
function comparer(typed) {
  /** @type {Map<string, Likeness | null>} */
  const known = new Map();
  return (/** @type {string} */ word) => {
    let found = known.get(word);
    if (found === undefined) {
      found = likeness(typed, word);
      known.set(word, found);
    }
    return found;
  };
}

/**
 * The word of a name that is most like a typed one, among those not yet taken.
 * @param {ReturnType<typeof comparer>} compare @param {string[]} words @param {number[]} taken
 */
function closestWord(compare, words, taken) {
  let best = null;
  for (let position = 0; position < words.length; position++) {
    const found = compare(words[position]);
    if (!found || taken.includes(position)) continue;
    if (!best || found.band - found.cost > best.band - best.cost) best = { ...found, position };
  }
  return best;
}

/**
 * Each typed word must be like a word of its own in the name, in any order.
 * @param {ReturnType<typeof comparer>[]} comparers @param {Name} name
 */
function scoreByWords(comparers, name) {
  /** @type {number[]} */
  const taken = [];
  let band = BAND.words;
  let cost = 0;
  for (const compare of comparers) {
    const closest = closestWord(compare, name.words, taken);
    if (!closest) return 0;
    taken.push(closest.position);
    band = Math.min(band, closest.band);
    cost += closest.cost;
  }
  let bonus = WHOLE_NAME_BONUS * Math.min(1, taken.length / name.size);
  if (taken[0] === 0) bonus += FIRST_WORD_BONUS;
  return band + bonus - cost;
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
  const isLongEnough = query.joined.length >= SHORTEST_PART || DENSE_SCRIPT.test(query.joined);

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
    const hasSpaces = name.words.length > 1 || query.words.length > 1;
    if (score < BAND.words && hasSpaces && name.joined[0] === query.joined[0]) {
      if (name.joined.startsWith(query.joined)) return BAND.words;
      const isClose = typosAllowed(query.joined) && typosBetween(query.joined, name.joined, 1) <= 1;
      if (isClose) score = Math.max(score, BAND.misspelt + WHOLE_NAME_BONUS - COST.typo);
    }
    if (score && score < BAND.words && isMeant) score -= REAL_WORD_DISCOUNT;
    if (isLongEnough && name.joined.includes(query.joined)) {
      const inside = isMeant ? BAND.inside - REAL_WORD_DISCOUNT / 2 : BAND.inside;
      score = Math.max(score, inside);
    }
    return score;
  }

  return (name) => {
    if (!query.joined || !name.joined) return 0;
    if (name.joined === query.joined) return name.band;
    let score = inexact(name);
    if (!score) return 0;
    if (name.band === BAND.alias) score -= ALIAS_DISCOUNT;
    // Among equals, the shortest name has the least left to type.
    return score - Math.min(name.joined.length, MOST_LETTERS_COUNTED) * COST.letterOfName;
  };
}

/** What a query asks for: one idea for each word that matters, with every way that a game might put it. */

/** @import { Thesaurus } from "./thesaurus.js" */
import { offer } from "./thesaurus.js";
import { meaningStems, stemOf, typosAllowed, typosBetween, wordsOf } from "./words.js";

/** How sure we are of a guess at an unknown word, and of a word's usual sense when it is part of a set phrase. */
const SURE = { otherForm: 0.9, unfinished: 0.7, misspelt: 0.6, compound: 0.5, inPhrase: 0.85 };
/** Where the rules use the very word, other words count for less: all the more so if nothing else was typed. */
const ALTERNATIVES_SHARE = { question: 0.95, loneWord: 0.7 };
const SHORTEST_UNFINISHED = 3;
const SHORTEST_PART_OF_COMPOUND = 4;
/** A shorter word with two typos is more likely to be some other word. */
const SHORTEST_WITH_TWO_TYPOS = 8;
/** Endings that the stemmer leaves on, as in "faster", "toughest" and "sneaky". */
const FURTHER_ENDING = /(?<=...)(?:ier|iest|er|est|ly|y)s?$/;

/** Keys of the thesaurus, each with how far to trust it. @typedef {Map<string, number>} Idea */

/**
 * @param {string} query
 * @param {Thesaurus} thesaurus
 * @param {{spellings: Map<string, string>, knows: (key: string) => boolean}} game The words that the game uses.
 * @param {(stem: string) => boolean} isUsed Whether any game that is being searched uses a word.
 * @returns {Idea[]}
 */
export function ideasIn(query, thesaurus, game, isUsed) {
  const words = meaningStems(wordsOf(query));
  const stems = words.map(({ stem }) => stem);
  const phrases = thesaurus.phrasesIn(stems, true);
  /** @param {string} stem */
  const isKnown = (stem) => game.knows(stem) || thesaurus.knows(stem);

  const shareWhenUsed = words.length === 1 ? ALTERNATIVES_SHARE.loneWord : ALTERNATIVES_SHARE.question;
  const ideas = [];
  for (const [position, { word, stem, isFiller }] of words.entries()) {
    const own = phrases.filter(({ positions }) => positions.includes(position));
    // A phrase of nothing but fillers, such as "on its own", is one idea.
    const startsPhrase = own.some(
      ({ positions }) => positions[0] === position && positions.every((at) => words[at].isFiller),
    );
    if ((isFiller && !startsPhrase) || stems.indexOf(stem) < position) continue;

    /** @type {Idea} */
    const meant = new Map(own.map(({ key }) => [key, 1]));
    meant.set(stem, own.length ? SURE.inPhrase : 1);
    if (!game.knows(stem)) offer(meant, otherForms(word).filter(isKnown), SURE.otherForm);
    if (![...meant.keys()].some(isKnown)) {
      addGuesses(meant, word, position === words.length - 1, [...game.spellings, ...thesaurus.spellings]);
    }
    ideas.push(withAlternatives(meant, thesaurus, isUsed(stem) ? shareWhenUsed : 1));
  }
  return ideas;
}

/** The stems that a word might have without its ending: "bigger" gives "bigg", "bigge", "biggy" and "big". @param {string} word */
function otherForms(word) {
  const root = word.replace(FURTHER_ENDING, "");
  if (root === word) return [];
  return [root, `${root}e`, `${root}y`, root.replace(/(.)\1$/, "$1")].map(stemOf);
}

/**
 * What an unknown word might be if it is still being typed, is misspelt, or is two words run together.
 * @param {Idea} meant @param {string} word @param {boolean} isLast @param {[string, string][]} spellings
 */
function addGuesses(meant, word, isLast, spellings) {
  /** @param {(known: string) => boolean} test */
  const stemsWhere = (test) => spellings.filter(([known]) => test(known)).map(([, stem]) => stem);

  if (isLast && word.length >= SHORTEST_UNFINISHED) {
    const longer = stemsWhere((known) => known.startsWith(word));
    if (longer.length) return offer(meant, longer, SURE.unfinished);
  }
  const allowed = Math.min(typosAllowed(word), word.length < SHORTEST_WITH_TWO_TYPOS ? 1 : 2);
  if (allowed) {
    const close = stemsWhere((known) => known[0] === word[0] && typosBetween(word, known, allowed) <= allowed);
    if (close.length) return offer(meant, close, SURE.misspelt);
  }
  const parts = stemsWhere(
    (known) => known.length >= SHORTEST_PART_OF_COMPOUND && (word.startsWith(known) || word.endsWith(known)),
  );
  offer(meant, parts, SURE.compound);
}

/** @param {Idea} meant @param {Thesaurus} thesaurus @param {number} share @returns {Idea} */
function withAlternatives(meant, thesaurus, share) {
  const idea = new Map(meant);
  for (const [key, sureness] of meant) {
    for (const [other, trust] of thesaurus.alternatives(key)) offer(idea, [other], share * sureness * trust);
  }
  return idea;
}

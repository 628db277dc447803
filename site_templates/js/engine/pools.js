// The one random source: a pool of so many picks from a list of faces. engine/pools.py is its twin.

import { countedPhrase, phrase } from "../phrases.js";
import { evaluate, holds, RunError, whole } from "./expression.js";
import { entryScope } from "./sides.js";

/** @import { FaceValue, Pick, Pool, PoolFace, Program, Roll, Scope, Step, Throw, Values } from "./program.js" */

const MAX_COUNT = 100;
const MAX_SIDES = 1000;

/** Decides what comes up: the faces that were given, in order, and `random` wherever none of those will do. */
export class Dice {
  /** Every face so far, so that a run can be played again. @type {FaceValue[]} */
  used = [];

  /** @param {FaceValue[]} given @param {() => number} [random] Gives a number from 0 up to 1. */
  constructor(given, random) {
    this.given = given;
    this.random = random;
  }

  /** The index of a face, of which so many copies are left. @param {Pool} pool @param {number[]} copies */
  pick(pool, copies) {
    let index = this.#givenIndex(pool, copies);
    if (index < 0) {
      if (!this.random) throw new RunError(this.#whyNoneWillDo(pool));
      let position = Math.floor(this.random() * sum(copies));
      for (index = 0; position >= copies[index]; index += 1) position -= copies[index];
    }
    this.used.push(pool.faces[index].value);
    return index;
  }

  /** @param {Pool} pool @param {number[]} copies */
  #givenIndex(pool, copies) {
    if (this.used.length >= this.given.length) return -1;
    const wanted = String(this.given[this.used.length]);
    return pool.faces.findIndex(({ value }, index) => {
      const isCardId = pool.roll.deck && String(value).endsWith(`:${wanted}`);
      return copies[index] > 0 && (String(value) === wanted || isCardId);
    });
  }

  /** @param {Pool} pool */
  #whyNoneWillDo(pool) {
    const count = this.given.length;
    if (this.used.length >= count) {
      return countedPhrase(count, "The roll needs more than {count} face.", "The roll needs more than {count} faces.");
    }
    const wanted = this.given[this.used.length];
    if (pool.roll.deck) return phrase("The deck has no '{card}' left to draw.", { card: wanted });
    return phrase("A die of {sides} sides cannot show {face}.", { sides: pool.faces.length, face: wanted });
  }
}

/** @param {Program} program @param {Step} step @param {Roll} roll @param {Values} values @returns {Pool} */
export function makePool(program, step, roll, values) {
  const count = Math.max(0, whole(evaluate(roll.count, values)));
  if (count > MAX_COUNT) {
    const blanks = { most: MAX_COUNT, count };
    if (roll.deck) {
      throw new RunError(phrase("A draw may have at most {most} cards, and this one has {count}.", blanks));
    }
    throw new RunError(phrase("A roll may have at most {most} dice, and this one has {count}.", blanks));
  }
  const faces = roll.deck ? cardsOf(program, step, roll, values) : sidesOf(step, roll, values);
  const keep = roll.keep === null ? null : Math.max(0, whole(evaluate(roll.keep, values)));
  return { roll, count, faces, keep };
}

/** @param {Step} step @param {Roll} roll @param {Values} values @returns {PoolFace[]} */
function sidesOf(step, roll, values) {
  let shown = roll.faces;
  if (roll.sides !== null) {
    const sides = whole(evaluate(roll.sides, values));
    if (sides < 1 || sides > MAX_SIDES) {
      throw new RunError(phrase("A die has 1 to {most} sides, not {sides}.", { most: MAX_SIDES, sides }));
    }
    shown = Array.from({ length: sides }, (_, index) => index + 1);
  }
  const hasWords = shown.some((value) => typeof value === "string");
  const scope = new Map(values);
  return shown.map((value) => {
    scope.set("face", value);
    return {
      value,
      scores: scoresOf(step, scope),
      copies: 1,
      rank: hasWords ? shown.indexOf(value) + 1 : Number(value),
      rerolls: holds(roll.reroll, scope),
      explodes: holds(roll.explode, scope),
      traits: "",
    };
  });
}

/** @param {Program} program @param {Step} step @param {Roll} roll @param {Values} values @returns {PoolFace[]} */
function cardsOf(program, step, roll, values) {
  return program.decks[roll.deck].map(([key, copies]) => {
    const scope = entryScope(program, values, { entry: program.entries[key], copies, side: "" }, "card");
    const traits = JSON.stringify(roll.traits.map((tree) => evaluate(tree, scope)));
    return { value: key, scores: scoresOf(step, scope), copies, rank: 0, rerolls: false, explodes: false, traits };
  });
}

/** True and false stay as they are, since the page lights up the dice that pass a test. @param {Step} step @param {Scope} scope */
function scoresOf(step, scope) {
  return step.formulas.map(([, tree]) => {
    const score = evaluate(tree, scope);
    return typeof score === "boolean" ? score : whole(score);
  });
}

/** @param {Pool} pool @param {number} left */
export function checkCardsLeft(pool, left) {
  if (pool.count <= left) return;
  throw new RunError(
    phrase("{count} cards cannot be drawn from the {left} that the deck has left.", { count: pool.count, left }),
  );
}

/**
 * The cards, and all that are then out of the deck.
 * @param {Pool} pool @param {Dice} dice @param {number[]} drawn @returns {[Throw, number[]]}
 */
export function drawCards(pool, dice, drawn) {
  const copies = pool.faces.map((face) => face.copies);
  for (const index of drawn) copies[index] -= 1;
  checkCardsLeft(pool, sum(copies));
  const indexes = [];
  while (indexes.length < pool.count) {
    const index = dice.pick(pool, copies);
    copies[index] -= 1;
    indexes.push(index);
  }
  const chains = indexes.map((index) => [{ face: pool.faces[index], was: null, added: false }]);
  return [{ pool, chains, kept: [...chains.keys()] }, [...drawn, ...indexes]];
}

/**
 * All the dice are rolled, then their rerolls from left to right. The dice that explosions add go the same way.
 * @param {Pool} pool @param {Dice} dice @returns {Throw}
 */
export function throwDice(pool, dice) {
  const chains = rollOnce(pool, dice, pool.count, false).map((pick) => [pick]);
  for (let depth = 0; depth < pool.roll.depth; depth += 1) {
    const exploding = chains.filter(endsInExplosion);
    rollOnce(pool, dice, exploding.length, true).forEach((pick, index) => exploding[index].push(pick));
  }
  const standings = chains.map((chain) => [sum(chain.map((pick) => pick.face.rank)), ...totalOf(pool, chain)]);
  const bestFirst = [...chains.keys()].sort((a, b) => compareStandings(pool, standings[a], standings[b]));
  return { pool, chains, kept: bestFirst.slice(0, pool.keep ?? pool.count) };
}

/** @param {Pool} pool @param {Dice} dice @param {number} count @param {boolean} added @returns {Pick[]} */
function rollOnce(pool, dice, count, added) {
  const copies = pool.faces.map(() => 1);
  const nextFace = () => pool.faces[dice.pick(pool, copies)];
  const firstFaces = Array.from({ length: count }, nextFace);
  return firstFaces.map((face) =>
    face.rerolls ? { face: nextFace(), was: face.value, added } : { face, was: null, added },
  );
}

/** @param {Pick[]} chain */
export function endsInExplosion(chain) {
  return chain[chain.length - 1].face.explodes;
}

/**
 * For `sort`: the die that is kept sooner comes first. A standing is a die's rank, and then its tallies.
 * @param {Pool} pool @param {number[]} a @param {number[]} b
 */
export function compareStandings(pool, a, b) {
  const index = a.findIndex((figure, n) => figure !== b[n]);
  if (index < 0) return 0;
  return pool.roll.lowest ? a[index] - b[index] : b[index] - a[index];
}

/** The tallies of some picks. @param {Pool} pool @param {Pick[]} picks */
export function totalOf(pool, picks) {
  return pool.faces[0].scores.map((_, index) => sum(picks.map((pick) => Number(pick.face.scores[index]))));
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

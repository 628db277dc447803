// A pool of dice: its exact distribution, and one throw of it.

import { RunError } from "./expression.js";

/** @import { Die, DicePool } from "./program.js" */
/** @typedef {[tallies: number[], weight: bigint][]} Weighted */

const MAX_DICE = 100;
const MAX_SIDES = 1000;
const MAX_WORK = 1_000_000;
const POOLS_REMEMBERED = 16;

/** Stops a calculation that would take too long. */
export class Budget {
  left = MAX_WORK;

  /** @param {number} work */
  spend(work) {
    this.left -= work;
    if (this.left < 0) throw new RunError("Working this out would take too many steps. Use fewer or smaller dice.");
  }
}

/** @param {number} count @param {number} sides */
export function checkSize(count, sides) {
  if (count > MAX_DICE) throw new RunError(`A roll may have at most ${MAX_DICE} dice, and this one has ${count}.`);
  if (sides < 1 || sides > MAX_SIDES) throw new RunError(`A die has 1 to ${MAX_SIDES} sides, not ${sides}.`);
}

/** Most taps leave the dice as they were. @type {Map<string, {weighted: Weighted, work: number}>} */
const remembered = new Map();

/** Each set of tallies that can come up, with its weight. @param {DicePool} pool @param {Budget} budget */
export function distribution(pool, budget) {
  const key = JSON.stringify(pool);
  const known = remembered.get(key);
  if (known) {
    // Charged again, so that whether a roll is too large never depends on the rolls before it.
    budget.spend(known.work);
    return known.weighted;
  }
  const before = budget.left;
  const weighted = weigh(pool, budget);
  if (remembered.size === POOLS_REMEMBERED) remembered.clear();
  remembered.set(key, { weighted, work: before - budget.left });
  return weighted;
}

/** @param {DicePool} pool @param {Budget} budget */
function weigh(pool, budget) {
  const { count, scores, rerolls, keep, lowest } = pool;
  const rerolled = rerolls.filter(Boolean).length;
  const weights = rerolls.map((again) => BigInt(rerolled ? (again ? 0 : scores.length) + rerolled : 1));
  if (keep === null) {
    const die = merged(weights.map((weight, n) => [scores[n].map(Number), weight]));
    return fold(count, total(pool, []), die, (a, b) => a.map((tally, n) => tally + b[n]), budget);
  }
  /** @type {(a: number[], b: number[]) => number[]} */
  const best = (a, b) => [...a, ...b].sort((x, y) => (lowest ? x - y : y - x)).slice(0, keep);
  const hands = fold(
    count,
    [],
    weights.map((weight, n) => [[n + 1], weight]),
    best,
    budget,
  );
  return merged(hands.map(([hand, weight]) => [total(pool, hand), weight]));
}

/**
 * @param {number} count @param {number[]} start @param {Weighted} die
 * @param {(a: number[], b: number[]) => number[]} join @param {Budget} budget
 */
function fold(count, start, die, join, budget) {
  /** @type {Weighted} */
  let states = [[start, 1n]];
  for (let rolled = 0; rolled < count; rolled += 1) {
    budget.spend(states.length * die.length);
    /** @type {Weighted} */
    const next = [];
    for (const [a, ways] of states) for (const [b, more] of die) next.push([join(a, b), ways * more]);
    states = merged(next);
  }
  return states;
}

/** @param {Weighted} weighted @returns {Weighted} */
function merged(weighted) {
  /** @type {Map<string, Weighted[number]>} */
  const byTallies = new Map();
  for (const [tallies, weight] of weighted) {
    const key = tallies.join();
    const earlier = byTallies.get(key);
    if (earlier) earlier[1] += weight;
    else byTallies.set(key, [tallies, weight]);
  }
  return [...byTallies.values()];
}

/** @param {DicePool} pool @param {number[]} faces */
function total({ scores }, faces) {
  return scores[0].map((_, n) => faces.reduce((sum, face) => sum + Number(scores[face - 1][n]), 0));
}

/**
 * All the dice are rolled first, then the rerolls from left to right.
 * @param {DicePool} pool @param {(sides: number) => number} nextFace @returns {[number[], Die[]]}
 */
export function throwDice(pool, nextFace) {
  const { count, scores, rerolls, keep, lowest } = pool;
  const sides = scores.length;
  const first = Array.from({ length: count }, () => nextFace(sides));
  const faces = first.map((face) => (rerolls[face - 1] ? nextFace(sides) : face));
  const order = [...faces.keys()].sort((a, b) => (faces[a] - faces[b]) * (lowest ? 1 : -1));
  const kept = order.slice(0, keep ?? count);
  const dice = faces.map((face, n) => {
    const tests = scores[face - 1].filter((score) => typeof score === "boolean");
    const marks = tests.length ? tests.filter(Boolean).length : null;
    return { face, sides, was: rerolls[first[n] - 1] ? first[n] : 0, kept: kept.includes(n), marks };
  });
  return [
    total(
      pool,
      kept.map((n) => faces[n]),
    ),
    dice,
  ];
}

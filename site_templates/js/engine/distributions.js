// The exact odds of a pool. engine/distributions.py is its twin, and explains the mathematics.

import { phrase } from "../phrases.js";
import { RunError } from "./expression.js";
import { checkCardsLeft, compareStandings, totalOf } from "./pools.js";

/** @import { Fall, Pool } from "./program.js" */
/** @typedef {{tallies: number[], weight: bigint}} Weighted */

const MAX_WORK = 2_000_000;
const TALLIES_IN_A_STEP = 10;

/** Stops a calculation that would take too long. */
export class Budget {
  left = MAX_WORK;

  /** @param {number} work */
  spend(work) {
    this.left -= work;
    if (this.left < 0) {
      throw new RunError(phrase("These odds would take too long to work out. Try fewer dice or cards."));
    }
  }
}

/** A weight for each list of tallies. A Map cannot take a list as its key, so it takes the list as text. */
class Weights {
  /** @type {Map<string, Weighted>} */
  #byTallies = new Map();

  /** @param {number[]} tallies @param {bigint} weight */
  add(tallies, weight) {
    const key = tallies.join();
    const earlier = this.#byTallies.get(key);
    if (earlier) earlier.weight += weight;
    else if (weight) this.#byTallies.set(key, { tallies, weight });
    return this;
  }

  /** @param {number[]} tallies */
  of(tallies) {
    return this.#byTallies.get(tallies.join())?.weight ?? 0n;
  }

  get all() {
    return [...this.#byTallies.values()];
  }
}

/** @param {{weight: bigint}[]} weighted */
export function totalWeight(weighted) {
  return weighted.reduce((total, { weight }) => total + weight, 0n);
}

/** @param {Pool} pool @param {Budget} budget @returns {Fall[]} */
export function diceFalls(pool, budget) {
  const everyWay = poolWeights(pool, dieWeights(pool, budget, false), budget);
  const explodes = pool.faces.some((face) => face.explodes);
  const withinLimit = explodes ? poolWeights(pool, dieWeights(pool, budget, true), budget) : everyWay;
  const falls = withinLimit.all.map((each) => ({ ...each, isAtDepthLimit: false, drawn: [] }));
  for (const { tallies, weight } of explodes ? everyWay.all : []) {
    const beyond = weight - withinLimit.of(tallies);
    if (beyond) falls.push({ tallies, weight: beyond, isAtDepthLimit: true, drawn: [] });
  }
  return falls;
}

/**
 * One die with its reroll and all that it adds by exploding. Each list is its rank, and then its tallies.
 * @param {Pool} pool @param {Budget} budget @param {boolean} withinLimit
 */
function dieWeights(pool, budget, withinLimit) {
  const sides = pool.faces.length;
  const rerolled = pool.faces.filter((face) => face.rerolls).length;
  const stopping = new Weights();
  const exploding = new Weights();
  for (const face of pool.faces) {
    let weight = 1;
    if (rerolled) weight = face.rerolls ? rerolled : rerolled + sides;
    const rank = pool.keep === null ? 0 : face.rank;
    const facesLikeIt = face.explodes ? exploding : stopping;
    facesLikeIt.add([rank, ...face.scores.map(Number)], BigInt(weight));
  }

  const everyFace = [...stopping.all, ...exploding.all];
  let die = new Weights();
  for (const { tallies, weight } of withinLimit ? stopping.all : everyFace) die.add(tallies, weight);
  const waysOfOneRoll = totalWeight(everyFace);
  const depth = exploding.all.length ? pool.roll.depth : 0;
  for (let added = 1; added <= depth; added += 1) {
    die = combine(exploding.all, die.all, budget);
    for (const { tallies, weight } of stopping.all) die.add(tallies, weight * waysOfOneRoll ** BigInt(added));
  }
  return die.all;
}

/** @param {Pool} pool @param {Weighted[]} die @param {Budget} budget */
function poolWeights(pool, die, budget) {
  /** @param {Weighted} each */
  const withoutRank = ({ tallies, weight }) => ({ tallies: tallies.slice(1), weight });
  if (pool.keep !== null && pool.count) {
    const bestFirst = [...die].sort((a, b) => compareStandings(pool, a.tallies, b.tallies));
    return deal(bestFirst.map(withoutRank), pool.count, Math.min(pool.keep, pool.count), power, budget);
  }
  if (!pool.count) return new Weights().add(totalOf(pool, []), 1n);
  return repeat(die.map(withoutRank), pool.count, budget);
}

/**
 * So many of one die together, by Miller's recurrence: each weight follows from those of the lower results.
 * @param {Weighted[]} die @param {number} count @param {Budget} budget
 */
function repeat(die, count, budget) {
  const weights = new Weights();
  if (!die.length) return weights;
  const { lowest, rises } = linedUp(die, count);
  const dice = BigInt(count);
  /** @type {Map<bigint, bigint>} */
  const sums = new Map();
  const waiting = [{ distance: 0n, tallies: lowest.tallies.map((tally) => count * tally) }];
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    const reached = next.distance;
    const weight = reached ? (sums.get(reached) ?? 0n) / (reached * lowest.weight) : lowest.weight ** dice;
    if (!weight) continue;
    weights.add(next.tallies, weight);
    budget.spend(rises.length);
    for (const rise of rises) {
      const distance = reached + rise.distance;
      const sum = sums.get(distance);
      if (sum === undefined) insertByDistance(waiting, { distance, tallies: plusTimes(next.tallies, 1, rise.tallies) });
      sums.set(distance, (sum ?? 0n) + (dice * rise.distance - reached) * rise.weight * weight);
    }
  }
  return weights;
}

/** A die's lowest result, and how far each other one rises above it. @param {Weighted[]} die @param {number} count */
function linedUp(die, count) {
  let largest = 0;
  for (const tally of die.flatMap(({ tallies }) => tallies)) largest = Math.max(largest, Math.abs(tally));
  const base = 4n * BigInt(count + 1) * BigInt(largest) + 1n;
  /** @param {number[]} digits */
  const asNumber = (digits) => digits.reduce((number, digit) => number * base + BigInt(digit), 0n);
  const [lowest, ...higher] = [...die].sort((a, b) => Number(asNumber(a.tallies) - asNumber(b.tallies)));
  const rises = higher.map(({ tallies, weight }) => {
    const rise = plusTimes(tallies, -1, lowest.tallies);
    return { distance: asNumber(rise), tallies: rise, weight };
  });
  return { lowest, rises };
}

/** @template {{distance: bigint}} T @param {T[]} nearestFirst @param {T} added */
function insertByDistance(nearestFirst, added) {
  let [low, high] = [0, nearestFirst.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nearestFirst[middle].distance < added.distance) low = middle + 1;
    else high = middle;
  }
  nearestFirst.splice(low, 0, added);
}

/** @param {Weighted[]} first @param {Weighted[]} second @param {Budget} budget */
function combine(first, second, budget) {
  budget.spend(first.length * second.length);
  const combined = new Weights();
  for (const a of first) {
    for (const b of second) combined.add(plusTimes(a.tallies, 1, b.tallies), a.weight * b.weight);
  }
  return combined;
}

/**
 * Shares out `count` picks among groups of faces, each a score and a size. The first `keep` picks count.
 * @param {Weighted[]} groups @param {number} count @param {number} keep
 * @param {(size: bigint, picks: number) => bigint} ways @param {Budget} budget
 */
function deal(groups, count, keep, ways, budget) {
  const width = groups[0]?.tallies.length ?? 0;
  let sizeLeft = totalWeight(groups);
  const finished = new Weights();
  // Each list here starts with the number of picks that are placed.
  const unfinished = new Weights().add(Array(1 + width).fill(0), 1n);
  for (const { tallies: scores, weight: size } of groups) {
    sizeLeft -= size;
    const fillings = Array.from({ length: count + 1 }, (_, here) => ways(size, here)).filter(Boolean);
    // Each state stays as it is for the ways in which no pick falls here.
    for (const state of unfinished.all.map((each) => ({ ...each }))) {
      const [placed, ...tallies] = state.tallies;
      const unplaced = count - placed;
      const fewest = sizeLeft ? 1 : unplaced;
      const most = Math.min(unplaced, fillings.length - 1);
      budget.spend(Math.max(1, most - fewest + 1) * (1 + Math.floor(width / TALLIES_IN_A_STEP)));
      for (let here = fewest; here <= most; here += 1) {
        const waysSoFar = state.weight * combinations(unplaced, here) * fillings[here];
        const total = plusTimes(tallies, Math.min(here, keep - placed), scores);
        if (placed + here < keep) unfinished.add([placed + here, ...total], waysSoFar);
        else finished.add(total, waysSoFar * ways(sizeLeft, unplaced - here));
      }
    }
    if (!sizeLeft) break;
  }
  return finished;
}

/** The odds of a draw, from groups of cards that are alike in their scores and their traits. */
export class CardGroups {
  /** For each card, the index of its trait and then its scores. @type {number[][]} */
  #likenesses = [];
  #sizes = new Weights();
  /** @type {number[][]} */
  #cardsByTrait = [];

  /** @param {Pool} pool */
  constructor(pool) {
    this.pool = pool;
    /** @type {Map<string, number>} */
    const traitIndexes = new Map();
    pool.faces.forEach((face, index) => {
      const trait = traitIndexes.get(face.traits) ?? traitIndexes.size;
      traitIndexes.set(face.traits, trait);
      this.#cardsByTrait[trait] ??= [];
      this.#cardsByTrait[trait].push(index);
      this.#likenesses.push([trait, ...face.scores.map(Number)]);
      this.#sizes.add(this.#likenesses[index], BigInt(face.copies));
    });
  }

  /** @param {number[]} drawn @param {Budget} budget @returns {Fall[]} */
  falls(drawn, budget) {
    const { count, faces } = this.pool;
    const sizes = new Weights();
    for (const { tallies, weight } of this.#sizes.all) sizes.add(tallies, weight);
    for (const index of drawn) sizes.add(this.#likenesses[index], -1n);
    checkCardsLeft(this.pool, Number(totalWeight(sizes.all)));
    budget.spend(sizes.all.length * (1 + Math.floor(this.#cardsByTrait.length / TALLIES_IN_A_STEP)));
    const groups = sizes.all.map(({ tallies: [trait, ...scores], weight }) => {
      const traitCounts = this.#cardsByTrait.map((_, index) => (index === trait ? 1 : 0));
      return { tallies: [...scores, ...traitCounts], weight };
    });

    const standIns = this.#cardsByTrait.map((cards) => this.#firstLeft(cards, drawn));
    const width = faces[0].scores.length;
    return deal(groups, count, count, permutations, budget).all.map(({ tallies, weight }) => {
      const taken = standIns.flatMap((cards, trait) => cards.slice(0, tallies[width + trait]));
      const outOfDeck = [...drawn, ...taken].sort((a, b) => a - b);
      return { tallies: tallies.slice(0, width), weight, isAtDepthLimit: false, drawn: outOfDeck };
    });
  }

  /**
   * Enough of these cards' copies that are still in the deck to stand in for the whole draw.
   * @param {number[]} cards @param {number[]} drawn
   */
  #firstLeft(cards, drawn) {
    const found = [];
    for (const index of cards) {
      if (found.length >= this.pool.count) break;
      const left = this.pool.faces[index].copies - drawn.filter((each) => each === index).length;
      found.push(...Array(Math.min(left, this.pool.count)).fill(index));
    }
    return found;
  }
}

/** @param {number[]} tallies @param {number} times @param {number[]} scores */
function plusTimes(tallies, times, scores) {
  return tallies.map((tally, index) => tally + times * scores[index]);
}

/** @param {bigint} size @param {number} picks */
function power(size, picks) {
  return size ** BigInt(picks);
}

/** @param {bigint} size @param {number} picks */
function permutations(size, picks) {
  let product = 1n;
  for (let taken = 0n; taken < picks; taken += 1n) product *= size - taken;
  return product;
}

/** Pascal's triangle, as far down as it has been needed. */
const triangle = [[1n]];

/** @param {number} size @param {number} picks */
function combinations(size, picks) {
  while (triangle.length <= size) {
    const above = triangle[triangle.length - 1];
    triangle.push([1n, ...above.map((number, index) => number + (above[index + 1] ?? 0n))]);
  }
  return triangle[size][picks];
}

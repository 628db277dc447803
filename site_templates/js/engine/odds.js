// The exact odds of a procedure. engine/odds.py is its twin, and explains the mathematics.

import { phrase } from "../phrases.js";
import { CardGroups, diceFalls, totalWeight } from "./distributions.js";
import { RunError } from "./expression.js";
import { greatestCommonDivisor } from "./fraction.js";
import { Machine } from "./machine.js";
import { makePool } from "./pools.js";
import { AT_DEPTH_LIMIT, DRAWN_PREFIX, drawnBefore, ENDLESS, setTallies } from "./run.js";

/** @import { Chances, Fall, Inputs, Odds, Procedure, Program, Roll, Step, Values } from "./program.js" */
/** @typedef {{index: number, values: Values, weight: bigint}} Branch */

const LARGEST_TOTAL = 10n ** 4000n;

/**
 * The chance of each outcome that can happen, in the procedure's order or from the lowest result up.
 * @param {Program} program @param {Procedure} procedure @param {Inputs} inputs @returns {Chances}
 */
export function chancesOf(program, procedure, inputs) {
  const machine = new Machine(program, procedure, inputs, false);
  const values = new Map(machine.start);
  let branches = [{ index: machine.advance(0, values), values, weight: 1n }];
  procedure.steps.forEach((step, index) => {
    if (step.roll) branches = afterRoll(machine, index, step.roll, branches);
  });

  // A branch that stopped at `again` would repeat these very odds, so it is left out of the total.
  const finished = branches.filter((branch) => branch.index === procedure.steps.length);
  if (!finished.length) throw new RunError(ENDLESS);
  /** @type {Map<string, bigint>} */
  const weights = new Map();
  for (const branch of finished) {
    const outcome = machine.outcome(branch.values);
    weights.set(outcome, (weights.get(outcome) ?? 0n) + branch.weight);
  }
  const total = totalWeight(finished);
  const stopped = totalWeight(finished.filter((branch) => branch.values.has(AT_DEPTH_LIMIT)));
  /** @type {Odds} */
  const outcomes = new Map();
  for (const outcome of inOrder(procedure, [...weights.keys()])) {
    const weight = weights.get(outcome);
    if (weight) outcomes.set(outcome, { top: weight, bottom: total });
  }
  return { outcomes, atDepthLimit: { top: stopped, bottom: total } };
}

/** All the named outcomes, or these results from the lowest up. @param {Procedure} procedure @param {string[]} results */
export function inOrder(procedure, results) {
  if (procedure.result === null) return procedure.outcomes.map(({ id }) => id);
  return [...new Set(results)].sort((a, b) => Number(a) - Number(b));
}

/**
 * Splits the branches that wait at this step, and takes each part on to its next roll.
 * @param {Machine} machine @param {number} index @param {Roll} roll @param {Branch[]} branches
 */
function afterRoll(machine, index, roll, branches) {
  const step = machine.procedure.steps[index];
  const weightSoFar = totalWeight(branches);
  const waiting = branches.filter((branch) => branch.index === index);
  const rolling = merged(waiting, roll.needed);
  const fallsByBranch = fallsOf(machine, step, roll, rolling);
  const totals = fallsByBranch.map(totalWeight);
  let commonTotal = 1n;
  for (const total of new Set(totals)) commonTotal *= total / greatestCommonDivisor(commonTotal, total);
  if (commonTotal * weightSoFar > LARGEST_TOTAL) {
    throw new RunError(phrase("These odds would run to thousands of digits."));
  }

  const after = branches.filter((branch) => branch.index > index);
  for (const branch of after) branch.weight *= commonTotal;
  rolling.forEach((branch, position) => {
    const falls = fallsByBranch[position];
    machine.budget.spend(falls.length * branch.values.size);
    const weightOfOneWay = branch.weight * (commonTotal / totals[position]);
    for (const fall of falls) {
      const values = new Map(branch.values);
      setTallies(values, step, fall.tallies);
      if (roll.deck) values.set(DRAWN_PREFIX + roll.deck, fall.drawn);
      if (fall.isAtDepthLimit) values.set(AT_DEPTH_LIMIT, true);
      after.push({ index: machine.advance(index + 1, values), values, weight: weightOfOneWay * fall.weight });
    }
  });
  return after;
}

/** One branch for each set of values of these names. @param {Branch[]} branches @param {string[]} names */
function merged(branches, names) {
  /** @type {Map<string, Branch>} */
  const byKey = new Map();
  for (const branch of branches) {
    const key = keyOf(branch.values, names);
    const first = byKey.get(key);
    if (first) first.weight += branch.weight;
    else byKey.set(key, branch);
  }
  return [...byKey.values()];
}

/**
 * The falls of each branch's pool. Most branches roll the same pool, which is worked out once.
 * @param {Machine} machine @param {Step} step @param {Roll} roll @param {Branch[]} branches
 */
function fallsOf(machine, step, roll, branches) {
  /** @type {Map<string, CardGroups>} */
  const decks = new Map();
  /** @type {Map<string, Fall[]>} */
  const known = new Map();
  return branches.map(({ values }) => {
    const poolKey = keyOf(values, roll.reads);
    const drawn = drawnBefore(roll, values);
    let falls = known.get(poolKey + drawn);
    if (falls) return falls;
    if (roll.deck) {
      const deck = decks.get(poolKey) ?? new CardGroups(poolOf(machine, step, roll, values));
      decks.set(poolKey, deck);
      falls = deck.falls(drawn, machine.budget);
    } else {
      falls = diceFalls(poolOf(machine, step, roll, values), machine.budget);
    }
    known.set(poolKey + drawn, falls);
    return falls;
  });
}

/** @param {Machine} machine @param {Step} step @param {Roll} roll @param {Values} values */
function poolOf(machine, step, roll, values) {
  const pool = makePool(machine.program, step, roll, values);
  machine.budget.spend(pool.faces.length);
  return pool;
}

/** @param {Values} values @param {string[]} names */
function keyOf(values, names) {
  return JSON.stringify(names.map((name) => values.get(name)));
}

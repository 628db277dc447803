// A procedure played once with given dice, and its exact odds.

import { distribution, throwDice } from "./dice.js";
import { evaluate, holds, RunError, whole } from "./expression.js";
import { plus, scaled, ZERO } from "./fraction.js";
import { Machine, skip } from "./machine.js";

/** @import { Fraction, Inputs, Odds, Play, Procedure, Program, Step, Values, Words } from "./program.js" */

const MAX_RESTARTS = 100;
const ENDLESS = "This starts over without end.";
const TOO_FEW = "A roll cannot have fewer than 0 dice, so none are rolled.";

/** Inputs that break the game's rules. */
export class RefusedError extends RunError {
  /** @param {Words[][]} refusals */
  constructor(refusals) {
    const distinct = new Map(refusals.map((words) => [words.map(({ text }) => text).join(""), words]));
    super([...distinct.keys()].join("\n"));
    this.refusals = [...distinct.values()];
  }
}

/**
 * Takes steps up to the next that rolls or starts over, and gives that one's index.
 * @param {Machine} machine @param {number} start @param {Values} values
 */
function advance(machine, start, values) {
  const { steps } = machine.procedure;
  let index = start;
  try {
    for (; index < steps.length; index += 1) {
      const step = steps[index];
      if (!step.roll && step.verb !== "again") machine.take(step, values);
      else if (holds(step.when, values)) break;
      else skip(step, values);
    }
  } catch (error) {
    // A formula may count on a rule that has already been broken, as when it divides by a refused zero.
    if (!(error instanceof RunError && machine.refusals.length)) throw error;
  }
  if (machine.refusals.length) throw new RefusedError(machine.refusals);
  return index;
}

/** @param {Values} values @param {Step} step @param {number[]} tallies */
function withTallies(values, step, tallies) {
  const next = new Map(values);
  step.formulas.forEach(([name], n) => next.set(name, tallies[n]));
  return next;
}

/**
 * @param {Program} program @param {Procedure} procedure @param {Inputs} inputs
 * @param {(sides: number) => number} nextFace @returns {Play}
 */
export function play(program, procedure, inputs, nextFace) {
  const machine = new Machine(program, procedure, true);
  const initial = machine.start(inputs);
  let [values, index, restarts] = [new Map(initial), 0, 0];
  while (restarts <= MAX_RESTARTS) {
    index = advance(machine, index, values);
    const step = procedure.steps.at(index);
    if (!step) return { outcome: machine.outcome(values), lines: machine.lines };
    if (step.roll) {
      if (whole(evaluate(step.roll.dice, values)) < 0) machine.tell([{ text: TOO_FEW }]);
      const [tallies, dice] = throwDice(machine.pool(step, step.roll, values), nextFace);
      [values, index] = [withTallies(values, step, tallies), index + 1];
      machine.tell(machine.fill(step.say, values), { dice });
    } else {
      machine.tell(machine.fill(step.say, values));
      [values, index, restarts] = [new Map(initial), 0, restarts + 1];
    }
  }
  throw new RunError(ENDLESS);
}

/** Those whose controls appear. @param {Program} program @param {Procedure} procedure @param {Inputs} inputs */
export function shownInputs(program, procedure, inputs) {
  const values = new Machine(program, procedure, false).start(inputs);
  return procedure.inputs.filter((spec) => holds(spec.shown_when, values));
}

/**
 * The chance of each outcome that can happen, in the procedure's order or from the lowest result up.
 * @param {Program} program @param {Procedure} procedure @param {Inputs} inputs @returns {Odds}
 */
export function odds(program, procedure, inputs) {
  const machine = new Machine(program, procedure, false);
  /** @type {Odds} */
  const chances = new Map();
  /** @type {(start: number, values: Values, chance: Fraction) => void} */
  const explore = (start, values, chance) => {
    const index = advance(machine, start, values);
    const step = procedure.steps.at(index);
    if (!step) {
      const outcome = machine.outcome(values);
      chances.set(outcome, plus(chances.get(outcome) ?? ZERO, chance));
    } else if (step.roll) {
      const weighted = distribution(machine.pool(step, step.roll, values), machine.budget);
      machine.budget.spend(weighted.length * values.size);
      const ways = weighted.reduce((sum, [, weight]) => sum + weight, 0n);
      for (const [tallies, weight] of weighted) {
        explore(index + 1, withTallies(values, step, tallies), scaled(chance, weight, ways));
      }
    }
  };
  explore(0, machine.start(inputs), { top: 1n, bottom: 1n });
  // Starting over repeats the same odds, so the branches that do are simply left out of the whole.
  const { top, bottom } = [...chances.values()].reduce(plus, ZERO);
  if (!top) throw new RunError(ENDLESS);
  const order = inOrder(procedure, [...chances.keys()]).filter((outcome) => chances.has(outcome));
  return new Map(order.map((outcome) => [outcome, scaled(chances.get(outcome) ?? ZERO, bottom, top)]));
}

/**
 * All the named outcomes, or these results from the lowest up.
 * @param {Procedure} procedure @param {string[]} results
 */
export function inOrder(procedure, results) {
  if (procedure.result === null) return procedure.outcomes.map(({ id }) => id);
  return [...new Set(results)].sort((a, b) => Number(a) - Number(b));
}

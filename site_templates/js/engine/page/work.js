// What follows from an example's state. site/content/examples.py does the same for the page without JavaScript.

import { equal, holds, RunError } from "../expression.js";
import { isSame, ZERO } from "../fraction.js";
import { Machine } from "../machine.js";
import { chancesOf } from "../odds.js";
import { Dice } from "../pools.js";
import { play } from "../run.js";
import { account } from "../wording.js";

/** @import { AccountLine, FaceValue, Fraction, Inputs, Odds, Procedure, Program, Start, State } from "../program.js" */
/**
 * `series` has the odds, and then those without the compared entry if they differ. That entry `isNeeded` if the rules
 * refuse the example without it.
 * @typedef {object} Worked
 * @property {string} outcome
 * @property {AccountLine[]} lines
 * @property {FaceValue[]} dice
 * @property {Odds[]} series
 * @property {boolean} isNeeded
 * @property {Fraction} atDepthLimit
 */

/** Those whose controls appear. @param {Program} program @param {Start} start @param {Inputs} inputs */
export function shownInputs(program, start, inputs) {
  const procedure = program.procedures[start.procedure];
  const values = new Machine(program, procedure, inputs, false).start;
  return procedure.inputs.filter((spec) => holds(spec.shown_when, values) || start.pinned.includes(spec.name));
}

/**
 * The faces on the table stay as they are, and any more that are needed are rolled.
 * @param {Program} program @param {Start} start @param {State} state @returns {Worked}
 */
export function workOut(program, start, state) {
  const procedure = program.procedures[start.procedure];
  // A control that is out of sight does not sway the result: its input has its default.
  const inputs = Object.fromEntries(procedure.inputs.map((spec) => [spec.name, spec.default]));
  for (const { name } of shownInputs(program, start, state.inputs)) inputs[name] = state.inputs[name];

  const { outcomes, atDepthLimit } = chancesOf(program, procedure, inputs);
  const dice = new Dice(state.dice, Math.random);
  const { outcome, events } = play(program, procedure, inputs, dice);
  const lines = account(program, events);
  const worked = { outcome, lines, dice: dice.used, series: [outcomes], isNeeded: false, atDepthLimit };

  const others = withoutEntry(procedure, inputs, start.compare);
  if (equal(Object.values(inputs), Object.values(others))) return worked;
  try {
    const without = chancesOf(program, procedure, others).outcomes;
    const areAlike = [...outcomes].every(([each, chance]) => isSame(chance, without.get(each) ?? ZERO));
    if (!areAlike) worked.series.push(without);
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    worked.isNeeded = true;
  }
  return worked;
}

/** @param {Procedure} procedure @param {Inputs} inputs @param {string} key */
function withoutEntry(procedure, inputs, key) {
  const others = { ...inputs };
  for (const { name, side } of procedure.inputs) {
    if (side) others[name] = /** @type {string[]} */ (inputs[name]).filter((each) => each !== key);
  }
  return others;
}

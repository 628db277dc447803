// A procedure played once, with given or random dice. engine/run.py is its twin.

import { phrase } from "../phrases.js";
import { evaluate, RunError, whole } from "./expression.js";
import { Machine } from "./machine.js";
import { drawCards, endsInExplosion, makePool, throwDice, totalOf } from "./pools.js";

/** @import { Dice } from "./pools.js" */
/** @import { Inputs, Play, Procedure, Program, Roll, RunEvent, Step, Values } from "./program.js" */

const MAX_RESTARTS = 100;
export const ENDLESS = phrase("This starts over without end.");
// Two values that the engine keeps among a run's own, as engine/program.py describes.
export const DRAWN_PREFIX = "drawn:";
export const AT_DEPTH_LIMIT = "explode:limit";

/** @param {Program} program @param {Procedure} procedure @param {Inputs} inputs @param {Dice} dice @returns {Play} */
export function play(program, procedure, inputs, dice) {
  const machine = new Machine(program, procedure, inputs, true);
  for (let restarts = 0; restarts <= MAX_RESTARTS; restarts += 1) {
    const values = new Map(machine.start);
    if (playThrough(machine, values, dice)) {
      return { outcome: machine.outcome(values), events: [...machine.events, ...idleEntries(machine)], values };
    }
  }
  throw new RunError(ENDLESS);
}

/** Whether it reached its end without having to start over. @param {Machine} machine @param {Values} values @param {Dice} dice */
function playThrough(machine, values, dice) {
  const { steps } = machine.procedure;
  let index = machine.advance(0, values);
  while (index < steps.length) {
    const step = steps[index];
    if (!step.roll) {
      machine.events.push({ kind: step.verb, values, step });
      return false;
    }
    throwPool(machine, step, step.roll, values, dice);
    index = machine.advance(index + 1, values);
  }
  return true;
}

/** @param {Machine} machine @param {Step} step @param {Roll} roll @param {Values} values @param {Dice} dice */
function throwPool(machine, step, roll, values, dice) {
  if (!roll.deck && whole(evaluate(roll.count, values)) < 0) {
    machine.events.push({ kind: "no_dice", values: new Map() });
  }
  const pool = makePool(machine.program, step, roll, values);
  let thrown;
  if (roll.deck) {
    const [cards, drawn] = drawCards(pool, dice, drawnBefore(roll, values));
    values.set(DRAWN_PREFIX + roll.deck, drawn);
    thrown = cards;
  } else {
    thrown = throwDice(pool, dice);
  }
  const { chains, kept } = thrown;
  const keptPicks = kept.flatMap((index) => chains[index]);
  setTallies(values, step, totalOf(pool, keptPicks));
  machine.events.push({ kind: step.verb, values: new Map(values), step, throw: thrown });
  if (chains.some(endsInExplosion)) {
    values.set(AT_DEPTH_LIMIT, true);
    machine.events.push({ kind: "depth_limit", values: new Map([["depth", roll.depth]]) });
  }
}

/** @param {Values} values @param {Step} step @param {number[]} tallies */
export function setTallies(values, step, tallies) {
  step.formulas.forEach(([name], index) => values.set(name, tallies[index]));
}

/** The cards that are out of the deck as this draw begins. @param {Roll} roll @param {Values} values */
export function drawnBefore(roll, values) {
  return roll.reshuffle ? [] : /** @type {number[]} */ (values.get(DRAWN_PREFIX + roll.deck) ?? []);
}

/** A remark on each entry in force that made no difference, unless the account already speaks of it. @param {Machine} machine */
function idleEntries(machine) {
  const spokenOf = machine.events.flatMap(({ kind, held }) => (held && kind !== "let" ? [held] : []));
  const rollsDice = machine.procedure.steps.some((step) => step.roll);
  /** @type {RunEvent[]} */
  const events = [];
  for (const held of [...machine.sides.values()].flat()) {
    if (spokenOf.some(({ side, entry }) => side === held.side && entry === held.entry)) continue;
    if (machine.procedure.named.includes(held.entry.key)) continue;
    const values = new Map([["rule", held.entry.rule]]);
    if (machine.hadEffect.get(held) === false) events.push({ kind: "idle", values, held });
    else if (held.entry.by_hand && rollsDice) events.push({ kind: "by_hand", values, held });
  }
  return events;
}

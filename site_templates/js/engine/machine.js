// Carries out a procedure's steps, other than deciding what the dice show. engine/machine.py is its twin.

import { phrase } from "../phrases.js";
import { Budget } from "./distributions.js";
import { equal, evaluate, holds, RunError, whole } from "./expression.js";
import { asValue, entryScope, settle } from "./sides.js";
import { plain, wordsOf } from "./wording.js";

/** @import { Effect, EffectChange, Held, Inputs, Procedure, Program, RunEvent, Step, Values, Words } from "./program.js" */
/** @typedef {{words: Words[], step: Step, held?: Held}} Refusal */

// Effects on one value apply in this order, whatever the order of their entries.
const OPERATIONS = ["set", "add", "times"];

/** Inputs that break the game's rules. */
export class RefusedError extends RunError {
  /** @param {Words[][]} refusals */
  constructor(refusals) {
    const distinct = new Map(refusals.map((words) => [plain(words), words]));
    super([...distinct.keys()].join("\n"));
    this.refusals = [...distinct.values()];
  }
}

/** One procedure with one set of inputs. It keeps events only if `recording`. */
export class Machine {
  budget = new Budget();
  /** @type {RunEvent[]} */
  events = [];
  /** @type {Map<string, Held[]>} */
  sides = new Map();
  /** For each entry whose effects were tried, whether one of them changed anything. @type {Map<Held, boolean>} */
  hadEffect = new Map();
  /** By side and value, in the order that they apply. @type {Map<string, {held: Held, effect: Effect}[]>} */
  #effects = new Map();
  /** Each rule that has been broken, and for a rule about one entry, that entry. @type {Refusal[]} */
  refusals = [];

  /** @param {Program} program @param {Procedure} procedure @param {Inputs} inputs @param {boolean} recording */
  constructor(program, procedure, inputs, recording) {
    this.program = program;
    this.procedure = procedure;
    this.recording = recording;
    /** The values that the first step sees. @type {Values} */
    this.start = new Map(Object.entries(inputs));

    /** @type {Map<string, string[]>} */
    const keysBySide = new Map();
    for (const { name, side } of procedure.inputs) {
      if (!side) continue;
      const keys = /** @type {string[]} */ (inputs[name]);
      const entries = keys.map((key) => asValue(program.entries[key]));
      keysBySide.set(side, [...(keysBySide.get(side) ?? []), ...keys]);
      this.start.set(name, entries);
    }
    for (const [side, keys] of keysBySide) this.#putInForce(side, keys);
  }

  /** @param {string} side @param {string[]} keys */
  #putInForce(side, keys) {
    const { entries } = this.program;
    const [inForce, remarks] = settle(entries, side, keys);
    const asValues = inForce.map((held) => asValue(held.entry));
    this.sides.set(side, inForce);
    this.start.set(side, asValues);
    for (const [kind, key, other] of remarks) {
      const values = new Map([["other", asValue(entries[other])]]);
      this.events.push({ kind, values, held: { entry: entries[key], copies: 1, side } });
    }
    const effects = inForce.flatMap((held) => held.entry.effects.map((effect) => ({ held, effect })));
    effects.sort((a, b) => OPERATIONS.indexOf(a.effect.operation) - OPERATIONS.indexOf(b.effect.operation));
    for (const each of effects) {
      for (const name of new Set(each.effect.to)) {
        this.#effects.set(`${side} ${name}`, [...(this.#effects.get(`${side} ${name}`) ?? []), each]);
      }
    }
  }

  /**
   * Takes steps up to the next that rolls or starts over, and gives its index; past the last if there is none.
   * Throws a RefusedError with every rule that was broken on the way.
   * @param {number} start @param {Values} values
   */
  advance(start, values) {
    const { steps } = this.procedure;
    let index = start;
    try {
      while (index < steps.length && !this.#stopsAt(steps[index], values)) index += 1;
    } catch (error) {
      // A formula may count on a rule that has already been broken, as when it divides by a refused zero.
      if (!(error instanceof RunError && this.refusals.length)) throw error;
    }
    if (this.refusals.length) throw new RefusedError(this.refusals.map(({ words }) => words));
    return index;
  }

  /** @param {Step} step @param {Values} values */
  #stopsAt(step, values) {
    if (step.verb !== "roll" && step.verb !== "again") this.#take(step, values);
    else if (holds(step.when, values)) return true;
    else skip(step, values);
    return false;
  }

  /** @param {Step} step @param {Values} values @param {Held} [held] */
  #take(step, values, held) {
    this.budget.spend(1);
    const scope = entryScope(this.program, values, held);
    if (step.verb === "for_each") {
      this.#repeat(step, values);
    } else if (!holds(step.when, scope)) {
      skip(step, values);
    } else if (step.verb === "refuse") {
      this.refusals.push({ words: wordsOf(this.program, { kind: step.verb, values, step, held }), step, held });
    } else {
      const changes = [];
      for (const [name, tree] of step.formulas) {
        values.set(name, evaluate(tree, scope));
        if (step.side) changes.push(...this.#modify(name, step.side, values));
      }
      const isWorthTelling = step.side ? changes.length : step.say.length;
      if (this.recording && isWorthTelling) {
        this.events.push({ kind: step.verb, values: new Map(values), step, held, changes });
      }
    }
  }

  /** @param {Step} step @param {Values} values */
  #repeat(step, values) {
    for (const inner of step.steps) skip(inner, values);
    for (const held of this.sides.get(step.side) ?? []) {
      if (!holds(step.when, entryScope(this.program, values, held))) continue;
      for (const inner of step.steps) this.#take(inner, values, held);
    }
  }

  /** @param {string} name @param {string} side @param {Values} values */
  #modify(name, side, values) {
    const effects = this.#effects.get(`${side} ${name}`) ?? [];
    this.budget.spend(effects.length);
    /** @type {EffectChange[]} */
    const changes = [];
    for (const { held, effect } of effects) {
      if (!effect.needs.every((needed) => values.has(needed))) continue;
      if (!this.hadEffect.has(held)) this.hadEffect.set(held, false);
      const scope = entryScope(this.program, values, held);
      if (!holds(effect.when, scope)) continue;
      const before = evaluate(["name", name], values);
      let amount = evaluate(effect.amount, scope);
      let after = amount;
      if (effect.operation !== "set") {
        amount = whole(amount);
        after = whole(before);
        for (let copy = 0; copy < held.copies; copy += 1) {
          after = whole(evaluate([effect.operation === "add" ? "+" : "*", after, amount], values));
        }
      }
      values.set(name, after);
      if (!equal(before, after)) {
        this.hadEffect.set(held, true);
        changes.push({ held, name, operation: effect.operation, amount });
      }
    }
    return changes;
  }

  /** An outcome's id, or a result in figures. Creation rules have neither. @param {Values} values */
  outcome(values) {
    const { name, result, outcomes } = this.procedure;
    if (result !== null) return String(whole(evaluate(result, values)));
    const found = outcomes.find(({ when }) => holds(when, values));
    if (outcomes.length && !found) {
      throw new RunError(phrase("The rules of {name} give no outcome for this.", { name }));
    }
    return found?.id ?? "";
  }
}

/** A name that a skipped step would have given is 0, unless it is already set. @param {Step} step @param {Values} values */
function skip(step, values) {
  for (const [name] of step.formulas) {
    if (!values.has(name)) values.set(name, 0);
  }
}

// Carries out a procedure's steps, other than deciding what the dice show.

import { Budget, checkSize } from "./dice.js";
import { equal, evaluate, holds, RunError, whole } from "./expression.js";
import { linkTo, settle } from "./sides.js";

/**
 * @import { Effect, DicePool, Held, Input, Inputs, Line, Phrase, Procedure, Program } from "./program.js"
 * @import { Roll, Scope, Step, Value, Values, Words } from "./program.js"
 */

const OPERATIONS = ["set", "add", "times"];
const ENTRY_PREFIX = "entry.";

/** One run. It keeps an account only if `telling`. */
export class Machine {
  /** @type {Map<string, Held[]>} */
  sides = new Map();
  /** @type {Line[]} */
  lines = [];
  /** @type {Words[][]} */
  refusals = [];
  budget = new Budget();

  /** @param {Program} program @param {Procedure} procedure @param {boolean} telling */
  constructor(program, procedure, telling) {
    this.program = program;
    this.procedure = procedure;
    this.telling = telling;
  }

  /** The values that the first step sees. Lists of entries become lists of ids. @param {Inputs} inputs */
  start(inputs) {
    /** @type {Values} */
    const values = new Map(Object.entries(inputs));
    /** @type {Map<string, string[]>} */
    const keys = new Map();
    for (const { name, side } of this.procedure.inputs.filter((spec) => spec.side)) {
      const given = /** @type {string[]} */ (inputs[name]);
      keys.set(side, [...(keys.get(side) ?? []), ...given]);
      values.set(
        name,
        given.map((key) => this.program.entries[key].id),
      );
    }
    for (const [side, given] of keys) {
      const [held, remarks] = settle(this.program.entries, given);
      this.sides.set(side, held);
      for (const words of remarks) this.tell(words);
      values.set(
        side,
        held.map(({ entry }) => entry.id),
      );
    }
    for (const spec of this.procedure.inputs) if (spec.type === "number") this.#checkRange(spec, values);
    return values;
  }

  /** @param {Input} spec @param {Values} values */
  #checkRange({ name, label, min, max, rule }, values) {
    const value = Number(values.get(name));
    const broken = value < (min ?? value) ? `at least ${min}` : value > (max ?? value) ? `at most ${max}` : "";
    if (!broken) return;
    this.refusals.push(rule.length ? this.fill(rule, values) : [{ text: `${label} must be ${broken}, not ${value}.` }]);
  }

  /** @param {Words[]} words @param {Partial<Line>} [more] */
  tell(words, more) {
    this.lines.push({ words, changes: [], dice: [], ...more });
  }

  /** Any step but `roll` and `again`. @param {Step} step @param {Values} values @param {Held} [held] */
  take(step, values, held) {
    this.budget.spend(1);
    if (step.verb === "for_each") {
      this.#repeat(step, values);
    } else if (!holds(step.when, this.#scope(values, held))) {
      skip(step, values);
    } else if (step.verb === "refuse") {
      this.refusals.push(this.fill(step.say, values, held));
    } else {
      const changes = step.formulas.flatMap(([name, tree]) => {
        values.set(name, evaluate(tree, this.#scope(values, held)));
        return this.#modify(name, step.side, values);
      });
      if (this.telling && (step.side ? changes : step.say).length)
        this.tell(this.fill(step.say, values, held), { changes });
    }
  }

  /** @param {Step} step @param {Values} values */
  #repeat(step, values) {
    for (const inner of step.steps) skip(inner, values);
    for (const held of this.sides.get(step.side) ?? []) {
      if (holds(step.when, this.#scope(values, held))) for (const inner of step.steps) this.take(inner, values, held);
    }
  }

  /** @param {string} name @param {string} side @param {Values} values */
  #modify(name, side, values) {
    const found = (this.sides.get(side) ?? [])
      .flatMap((held) => held.entry.effects.filter(({ to }) => to.includes(name)).map((effect) => ({ held, effect })))
      .sort((a, b) => OPERATIONS.indexOf(a.effect.operation) - OPERATIONS.indexOf(b.effect.operation));
    this.budget.spend(found.length);
    return found.flatMap(({ held, effect }) => {
      if (!effect.needs.every((needed) => values.has(needed)) || !holds(effect.when, this.#scope(values, held)))
        return [];
      const before = evaluate(["name", name], values);
      const amount = this.#apply(effect, held, name, values);
      return equal(before, evaluate(["name", name], values)) ? [] : [{ entry: linkTo(held.entry), amount }];
    });
  }

  /** @param {Effect} effect @param {Held} held @param {string} name @param {Values} values */
  #apply({ operation, amount }, held, name, values) {
    const value = evaluate(amount, this.#scope(values, held));
    if (operation === "set") {
      values.set(name, value);
      return `→ ${asText(value)}`;
    }
    const number = whole(value);
    for (let copy = 0; copy < held.copies; copy += 1) {
      values.set(name, evaluate([operation === "add" ? "+" : "*", ["name", name], number], values));
    }
    if (operation === "times") return Array(held.copies).fill(`×${number}`).join(" ");
    return (number < 0 ? "" : "+") + asText(number * held.copies);
  }

  /**
   * Some values, and an entry's fields as `entry.FIELD`.
   * @param {Values} values @param {Held} [held] @returns {Scope}
   */
  #scope(values, held) {
    if (!held) return values;
    return {
      get: (name) => {
        if (!name.startsWith(ENTRY_PREFIX)) return values.get(name);
        const field = name.slice(ENTRY_PREFIX.length);
        if (field === "id" || field === "copies") return field === "id" ? held.entry.id : held.copies;
        const owner = [held.entry.fields, this.program.blanks].find((fields) => Object.hasOwn(fields, field));
        return owner && evaluate(owner[field], values);
      },
    };
  }

  /** @param {Step} step @param {Roll} roll @param {Values} values @returns {DicePool} */
  pool(step, roll, values) {
    const count = Math.max(0, whole(evaluate(roll.dice, values)));
    const sides = whole(evaluate(roll.sides, values));
    checkSize(count, sides);
    this.budget.spend(sides);
    /** @type {Scope[]} */
    const faces = Array.from({ length: sides }, (_, n) => ({
      get: (name) => (name === "face" ? n + 1 : values.get(name)),
    }));
    /** @param {Value} value */
    const score = (value) => (typeof value === "boolean" ? value : whole(value));
    return {
      count,
      scores: faces.map((face) => step.formulas.map(([, tree]) => score(evaluate(tree, face)))),
      rerolls: faces.map((face) => holds(roll.reroll, face)),
      keep: roll.keep === null ? null : Math.max(0, whole(evaluate(roll.keep, values))),
      lowest: roll.lowest,
    };
  }

  /** An outcome's id, or a result in figures. @param {Values} values */
  outcome(values) {
    const { id, result, outcomes } = this.procedure;
    if (result !== null) return String(whole(evaluate(result, values)));
    const found = outcomes.find(({ when }) => holds(when, values));
    if (!found) throw new RunError(`No outcome of '${id}' holds.`);
    return found.id;
  }

  /** @param {Phrase} phrase @param {Values} values @param {Held} [held] @returns {Words[]} */
  fill(phrase, values, held) {
    return phrase.flatMap((part) => {
      if ("text" in part) return [part];
      if (held && equal(part.value, ["name", "entry"])) return [linkTo(held.entry)];
      const value = evaluate(part.value, this.#scope(values, held));
      if (Array.isArray(value)) return this.#listed(value);
      return [{ text: asText(value) + (part.nouns.length ? ` ${part.nouns.at(equal(value, 1) ? 0 : -1)}` : "") }];
    });
  }

  /** @param {Value[]} items */
  #listed(items) {
    return items.flatMap((item, index) => {
      const entry = Object.values(this.program.entries).find(({ id }) => id === item);
      const gap = index ? [{ text: index === items.length - 1 ? " and " : ", " }] : [];
      return [...gap, entry ? linkTo(entry) : { text: asText(item) }];
    });
  }
}

/** A name that a skipped step would have given is 0 unless already set. @param {Step} step @param {Values} values */
export function skip(step, values) {
  for (const [name] of step.formulas) if (!values.has(name)) values.set(name, 0);
}

/** @param {Value} value @returns {string} */
function asText(value) {
  if (Array.isArray(value)) return value.map(asText).join(", ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" ? String(value).replace("-", "−") : value;
}

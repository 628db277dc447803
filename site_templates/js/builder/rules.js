/** One set of creation rules, run by the engine as engine/sheets.py runs them for `validate`. */

/** @import { Refusal } from "../engine/machine.js" */
/** @import { Input, Inputs, Step, Tree, Values } from "../engine/program.js" */
/** @import { Creation, Objection, Spending, Verdict } from "./types.js" */
import { evaluate, holds, RunError, whole } from "../engine/expression.js";
import { Machine, RefusedError } from "../engine/machine.js";
import { plain } from "../engine/wording.js";
import { phrase } from "../phrases.js";
import { countRules, namesIn } from "./counts.js";

const CANNOT_ROLL = phrase("Creation rules cannot roll dice. Make the result of the roll an input.");

/** A list input's items. @param {Inputs} inputs @param {Input} spec */
export function itemsOf(inputs, spec) {
  return /** @type {string[]} */ (inputs[spec.name]);
}

/** Each key with its number of copies, in the order that they were first chosen. @param {string[]} keys */
export function copiesIn(keys) {
  /** @type {Map<string, number>} */
  const copies = new Map();
  for (const key of keys) copies.set(key, (copies.get(key) ?? 0) + 1);
  return copies;
}

/** Nothing if a broken rule stopped the run before the formula's values were given. @param {Tree} tree @param {Values} values */
function numberFor(tree, values) {
  try {
    return whole(evaluate(tree, values));
  } catch (error) {
    if (error instanceof RunError) return undefined;
    throw error;
  }
}

export class CreationRules {
  /** @param {Creation} creation @param {string} id */
  constructor(creation, id) {
    this.creation = creation;
    this.procedure = creation.program.procedures[id];
    this.data = creation.builders[id];
    this.counts = countRules(this.procedure);
    /** @type {Step[]} */
    this.steps = this.procedure.steps.flatMap((step) => [step, ...step.steps]);
    /** What an empty build does not meet is still to do, and is no mistake. */
    this.unmetAtFirst = new Set(this.#run(this.blankInputs()).refusals.map(({ step }) => step));
  }

  /** Each input at its default, and a number moved within its limits. @returns {Inputs} */
  blankInputs() {
    /** @type {Inputs} */
    const inputs = {};
    for (const { name, type, min, max, default: value } of this.procedure.inputs) {
      inputs[name] = value;
      if (type === "number") inputs[name] = Math.min(Math.max(Number(value), min ?? -Infinity), max ?? Infinity);
    }
    return inputs;
  }

  /** @param {Inputs} inputs */
  #run(inputs) {
    const machine = new Machine(this.creation.program, this.procedure, inputs, false);
    const values = new Map(machine.start);
    let failure = "";
    try {
      if (machine.advance(0, values) < this.procedure.steps.length) failure = CANNOT_ROLL;
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      if (!(error instanceof RefusedError)) failure = error.message;
    }
    return { values, refusals: machine.refusals, failure };
  }

  /** @param {Inputs} inputs @returns {Verdict} */
  judge(inputs) {
    const { values, refusals, failure } = this.#run(inputs);
    /** @type {Map<string, Objection>} */
    const byWords = new Map();
    for (const refusal of refusals) {
      const words = plain(refusal.words);
      if (!byWords.has(words)) byWords.set(words, this.#objection(refusal, inputs, values));
    }
    if (failure) byWords.set(failure, { id: failure, words: [{ text: failure }], entry: "", isPending: false });
    return { values, objections: [...byWords.values()] };
  }

  /** @param {Refusal} refusal @param {Inputs} inputs @param {Values} values @returns {Objection} */
  #objection({ words, step, held }, inputs, values) {
    const entry = held?.entry.key ?? "";
    const id = `${this.steps.indexOf(step)} ${entry}`;
    const specs = this.procedure.inputs;
    if (held) {
      const onSide = specs.filter((spec) => spec.side === held.side);
      const input = onSide.find((spec) => itemsOf(inputs, spec).includes(entry)) ?? onSide[0];
      return { id, words, input, entry, isPending: false };
    }
    const counted = specs.find((spec) => this.counts.some((rule) => rule.step === step && rule.name === spec.name));
    if (counted) {
      const { spent, least } = this.countOf(counted, inputs, values);
      return { id, words, input: counted, entry, isPending: spent < least };
    }
    const input = this.#inputTestedBy(step);
    const isOverspent = input && this.spendingOf(input, inputs, values).some(({ spent, most }) => spent > most);
    return { id, words, input, entry, isPending: this.unmetAtFirst.has(step) && !isOverspent };
  }

  /** The first that the step's test names, by its name, its side or what it spends. @param {Step} step */
  #inputTestedBy(step) {
    for (const name of namesIn(step.when)) {
      const found = this.procedure.inputs.find((spec) => {
        const spends = this.data.inputs[spec.name].budgets.flatMap((budget) => namesIn(budget.spent));
        return [spec.name, spec.side, ...spends].includes(name);
      });
      if (found) return found;
    }
    return undefined;
  }

  /** @param {Input} spec A list. @param {Inputs} inputs @param {Values} values @returns {Spending} */
  countOf(spec, inputs, values) {
    const count = { label: "", spent: itemsOf(inputs, spec).length, least: 0, most: Infinity };
    for (const rule of this.counts.filter(({ name }) => name === spec.name)) {
      if (rule.least !== null) count.least = Math.max(count.least, numberFor(rule.least, values) ?? 0);
      if (rule.most !== null) count.most = Math.min(count.most, numberFor(rule.most, values) ?? Infinity);
    }
    return count;
  }

  /** A list's count, and then the input's budgets. @param {Input} spec @param {Inputs} inputs @param {Values} values */
  spendingOf(spec, inputs, values) {
    const spending = spec.many ? [this.countOf(spec, inputs, values)] : [];
    for (const budget of this.data.inputs[spec.name].budgets) {
      const spent = numberFor(budget.spent, values);
      const most = numberFor(budget.limit, values);
      if (spent !== undefined && most !== undefined) spending.push({ label: budget.label, spent, least: 0, most });
    }
    return spending;
  }

  /** Whether one more entry takes the place of the one that is chosen. @param {Input} spec @param {Inputs} inputs @param {Values} values */
  holdsOne(spec, inputs, values) {
    return this.countOf(spec, inputs, values).most === 1;
  }

  /** The list with one more entry. @param {Input} spec @param {string} key @param {Inputs} inputs @param {Values} values */
  withEntry(spec, key, inputs, values) {
    return this.holdsOne(spec, inputs, values) ? [key] : [...itemsOf(inputs, spec), key];
  }

  /**
   * The rules that one more of an entry would break, or break further.
   * @param {Input} spec @param {string} key @param {Inputs} inputs @param {Verdict} verdict Of those inputs.
   */
  objectionsTo(spec, key, inputs, verdict) {
    const tried = { ...inputs, [spec.name]: this.withEntry(spec, key, inputs, verdict.values) };
    const broken = verdict.objections.filter(({ isPending }) => !isPending);
    const before = new Map(broken.map(({ id, words }) => [id, plain(words)]));
    return this.judge(tried).objections.filter((objection) => {
      if (objection.isPending) return false;
      if (!before.has(objection.id) || objection.entry === key) return true;
      return !objection.entry && objection.input === spec && before.get(objection.id) !== plain(objection.words);
    });
  }

  /** `validate` counts an input whatever its `shown_when` says, so one that is in use stays in view. @param {Input} spec @param {Inputs} inputs */
  isShown(spec, inputs) {
    if (spec.shown_when === true || this.isInUse(spec, inputs)) return true;
    try {
      return holds(spec.shown_when, new Machine(this.creation.program, this.procedure, inputs, false).start);
    } catch (error) {
      if (error instanceof RunError) return true;
      throw error;
    }
  }

  /** Whether it differs from its default. @param {Input} spec @param {Inputs} inputs */
  isInUse(spec, inputs) {
    return JSON.stringify(inputs[spec.name]) !== JSON.stringify(spec.default);
  }
}

/** The build that is open on the page. */

/** @import { Input, Inputs, Value } from "../engine/program.js" */
/** @import { Build } from "../store/builds.js" */
/** @import { CreationRules } from "./rules.js" */
import { MAX_ITEMS } from "../engine/page/controls.js";
import { phrase } from "../phrases.js";
import { saveBuild } from "../store/builds.js";
import { choicesOf, readChoices, tidyLine } from "./choices.js";
import { itemsOf } from "./rules.js";

/** A file in builds/ must have a name. */
const NO_NAME = phrase("Unnamed");

export class Draft {
  name = "";
  /** The player's notes, as plain text. */
  text = "";
  /** The choices that it came with, and that today's rules have no place for. @type {string[]} */
  leftOut = [];
  /** Whether the browser holds it as it stands. */
  isSaved = false;
  /** Whether storage was blocked or full when it was last changed. */
  failedToSave = false;

  /**
   * @param {CreationRules} rules @param {string} id What it is, or will be, saved under.
   * @param {Build | undefined} build Without one, it starts empty.
   * @param {() => void} onChange
   */
  constructor(rules, id, build, onChange) {
    this.rules = rules;
    this.id = id;
    this.onChange = onChange;
    /** @type {Inputs} */
    this.inputs = rules.blankInputs();
    if (build) {
      const { inputs, leftOut } = readChoices(rules, build.choices);
      this.inputs = inputs;
      this.leftOut = leftOut;
      this.name = build.name === NO_NAME ? "" : tidyLine(build.name);
      this.text = tidyText(build.text);
    }
    this.verdict = rules.judge(this.inputs);
  }

  get isLegal() {
    return !this.verdict.objections.length;
  }

  /** @returns {Build} */
  get build() {
    const choices = choicesOf(this.rules, this.inputs);
    return { name: this.name || NO_NAME, rules: this.rules.procedure.id, text: this.text, choices };
  }

  /** The keys of all its entries, each once. */
  get keys() {
    const lists = this.rules.procedure.inputs.filter((spec) => spec.side);
    return [...new Set(lists.flatMap((spec) => itemsOf(this.inputs, spec)))];
  }

  /** @param {string} name */
  setName(name) {
    this.name = tidyLine(name);
    this.onChange();
  }

  /** @param {string} text */
  setText(text) {
    this.text = tidyText(text);
    this.onChange();
  }

  /** @param {Input} spec @param {Value} value */
  set(spec, value) {
    this.inputs = { ...this.inputs, [spec.name]: value };
    this.verdict = this.rules.judge(this.inputs);
    this.onChange();
  }

  /** @param {Input} spec @param {string} key */
  add(spec, key) {
    this.set(spec, this.rules.withEntry(spec, key, this.inputs, this.verdict.values).slice(0, MAX_ITEMS));
  }

  /** Takes one copy away. @param {Input} spec @param {string} key */
  remove(spec, key) {
    const keys = itemsOf(this.inputs, spec);
    const last = keys.lastIndexOf(key);
    const others = keys.filter((_, index) => index !== last);
    this.set(spec, others);
  }

  /** @param {Input} spec @param {string} key */
  objectionsTo(spec, key) {
    return this.rules.objectionsTo(spec, key, this.inputs, this.verdict);
  }

  /** @param {Input} spec */
  holdsOne(spec) {
    return this.rules.holdsOne(spec, this.inputs, this.verdict.values);
  }

  /** @param {Input} spec */
  spendingOf(spec) {
    return this.rules.spendingOf(spec, this.inputs, this.verdict.values);
  }

  save() {
    this.isSaved = saveBuild(this.rules.creation.game, this.id, this.build, this.isLegal);
    this.failedToSave = !this.isSaved;
  }
}

/** @param {string} text */
function tidyText(text) {
  return text.split("\n").map(tidyLine).join("\n").trim();
}

/** The kinds that a filter is about, with their fields and the values that those have. */

/** @import { Field, Game, Item } from "../types.js" */
import { BUILT_IN, formsOf, NUMBER, slug, spelling, valuesOf } from "../filters.js";

export class Scope {
  /** @type {Map<string, Map<string, Set<string>>>} */
  #values = new Map();

  /** @param {Game} game @param {string[]} kinds */
  constructor(game, kinds) {
    this.game = game;
    this.kinds = kinds;
    /** @type {Field[]} */
    const builtIn = BUILT_IN.map((name) => ({ name, type: "text", labels: [name] }));
    this.fields = [...builtIn, ...kinds.flatMap((kind) => game.kinds[kind].fields)];
  }

  /** By name first, and then by label. @param {string} typed */
  fieldsCalled(typed) {
    const forms = formsOf(typed);
    const byName = forms.flatMap((form) => this.fields.filter((field) => slug(field.name) === form));
    const byLabel = this.fields.filter((field) => field.labels.some((label) => forms.includes(slug(label))));
    return [...byName, ...byLabel];
  }

  /** Each spelling that some entry has for a field, with the values that it stands for. @param {Field} field */
  valuesOf(field) {
    let values = this.#values.get(field.name);
    if (!values) {
      values = new Map();
      for (const [spelled, value] of this.#spellings(field.name)) {
        values.set(spelled, (values.get(spelled) ?? new Set()).add(value));
      }
      this.#values.set(field.name, values);
    }
    return values;
  }

  /** @param {string} name @returns {Generator<[string, string]>} */
  *#spellings(name) {
    if (name === "kind") {
      for (const [id, { label, plural }] of Object.entries(this.game.kinds)) {
        for (const words of [id, label, plural]) yield [spelling(words), id];
      }
      return;
    }
    for (const field of this.fields.filter((each) => each.name === name)) {
      for (const [words, figure] of field.figures ?? []) yield [spelling(words), figure];
    }
    for (const entry of this.game.items.filter((item) => item.kind && this.kinds.includes(item.kind))) {
      // The first is the value as it is stored, which is also what its chip holds.
      for (const spellings of spellingsIn(entry, name)) {
        for (const each of spellings) yield [each, spellings[0]];
      }
    }
  }

  /** The value to filter by, or undefined if no entry has it. @param {Field} field @param {string} typed */
  valueCalled(field, typed) {
    if (field.figures && NUMBER.test(typed)) return typed;
    const values = [...(this.valuesOf(field).get(spelling(typed)) ?? [])];
    // Words that several values share stay as they are, and so find them all.
    return values.length > 1 ? typed : values[0];
  }
}

/** For each of an entry's values that is no number, the ways to spell it. @param {Item} entry @param {string} field */
function spellingsIn(entry, field) {
  if (field === "id" || field === "name") return [[spelling(entry[field] ?? "")]];
  return valuesOf(entry, field).filter((value) => typeof value !== "number");
}

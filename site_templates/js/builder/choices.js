/** Between a build as it is kept or sent, and the inputs that the engine runs on. */

/** @import { Input, Inputs, Value } from "../engine/program.js" */
/** @import { Build, Choice } from "../store/builds.js" */
/** @import { CreationRules } from "./rules.js" */
import { MAX_ITEMS, WHOLE_NUMBER } from "../engine/page/controls.js";
import { phrase } from "../phrases.js";

/** Control characters, and halves of characters, which no YAML file can hold. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\u2028\u2029\ufffe\uffff]/gu;

/** One line of typed text, as `validate` would read it. @param {string} text */
export function tidyLine(text) {
  return text.replace(UNWRITABLE, " ").trim();
}

/** @param {string[]} lines */
export function tidyList(lines) {
  return lines.map(tidyLine).filter(Boolean).slice(0, MAX_ITEMS);
}

/** An entry's id, or its key if the input accepts another with that id. @param {CreationRules} rules @param {Input} spec @param {string} key */
export function shortestName(rules, spec, key) {
  const { entries } = rules.creation.program;
  const { id } = entries[key];
  const namesakes = rules.data.inputs[spec.name].accepts.filter((other) => entries[other].id === id);
  return namesakes.length === 1 ? id : key;
}

/** The accepted entry that a key or an id means today. @param {CreationRules} rules @param {Input} spec @param {string} written */
function presentKey(rules, spec, written) {
  const { accepts } = rules.data.inputs[spec.name];
  const isMeant = (/** @type {string} */ key) => key === written || key.slice(key.indexOf(":") + 1) === written;
  const present = accepts.find(isMeant);
  if (present) return present;
  const renamed = Object.entries(rules.creation.renamed);
  return renamed.find(([former, key]) => isMeant(former) && accepts.includes(key))?.[1];
}

/** @param {CreationRules} rules @param {Input} spec @param {string[]} items @param {string[]} leftOut */
function readList(rules, spec, items, leftOut) {
  if (items.length > MAX_ITEMS) {
    leftOut.push(phrase("{label}: all but the first {count}", { label: spec.label, count: MAX_ITEMS }));
  }
  if (!spec.side) return tidyList(items);
  const keys = [];
  for (const item of tidyList(items)) {
    const key = presentKey(rules, spec, item);
    if (key) keys.push(key);
    else leftOut.push(`${spec.label}: ${item}`);
  }
  return keys;
}

/** Nothing if the input cannot hold it. @param {Input} spec @param {Choice} choice @returns {Value | undefined} */
function readSingle(spec, choice) {
  if (Array.isArray(choice)) return undefined;
  if (spec.type === "number") return WHOLE_NUMBER.test(String(choice)) ? Number(choice) : undefined;
  if (spec.type === "flag") return typeof choice === "boolean" ? choice : undefined;
  if (spec.type === "choice") return spec.choices.find(([value]) => value === String(choice))?.[0];
  return tidyLine(String(choice));
}

/**
 * The rules may have changed since a build was made. `leftOut` names each choice that they have no place for.
 * @param {CreationRules} rules @param {Build["choices"]} choices
 */
export function readChoices(rules, choices) {
  const specs = rules.procedure.inputs;
  /** @type {Inputs} */
  const inputs = Object.fromEntries(specs.map((spec) => [spec.name, spec.default]));
  /** @type {string[]} */
  const leftOut = [];
  for (const [id, choice] of Object.entries(choices)) {
    const spec = specs.find((each) => each.id === id);
    let value;
    if (spec?.many) value = readList(rules, spec, [choice].flat().map(String), leftOut);
    else if (spec) value = readSingle(spec, choice);
    if (spec && value !== undefined) inputs[spec.name] = value;
    else leftOut.push(`${spec?.label ?? id}: ${choice}`);
  }
  return { inputs, leftOut: [...new Set(leftOut)] };
}

/** Those that differ from their defaults. @param {CreationRules} rules @param {Inputs} inputs @returns {Build["choices"]} */
export function choicesOf(rules, inputs) {
  const inUse = rules.procedure.inputs.filter((spec) => rules.isInUse(spec, inputs));
  return Object.fromEntries(inUse.map((spec) => [spec.id, /** @type {Choice} */ (inputs[spec.name])]));
}

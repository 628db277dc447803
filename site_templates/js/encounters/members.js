// Members of the cast, made from builds and entries. encounters/members.py is its twin.

import { evaluate } from "../engine/expression.js";
import { Dice } from "../engine/pools.js";
import { play } from "../engine/run.js";
import { phrase } from "../phrases.js";
import { asItems, fail, lookUp, stateValue } from "./fight.js";
import { blank, fitted, fromPlain, keyAmong } from "./slots.js";

/** @import { Inputs, Procedure } from "../engine/program.js" */
/** @import { CastMember } from "./api.js" */
/** @import { Member, ReadyMade, Rules } from "./rules.js" */
/** @import { TurnScope } from "./scope.js" */

const MAX_CAST = 50;

/**
 * Adds them to the fight, with their starting state. Each comes with the state that was stated for it.
 * @param {TurnScope} scope @param {Record<string, CastMember>} cast
 */
export function admit(scope, cast) {
  const { rules, fight } = scope;
  const arrivals = [];
  for (const [id, written] of Object.entries(cast)) {
    if (fight.cast.has(id)) fail(phrase("Someone in the cast is already called '{id}'.", { id }));
    if (fight.cast.size >= MAX_CAST) fail(phrase("A cast may have at most {most} members.", { most: MAX_CAST }));
    const { member, listed } = make(rules, id, written);
    fight.cast.set(id, member);
    const given = { ...written.state };
    for (const [name, keys] of [...listed].filter(([name]) => Object.hasOwn(given, name))) {
      given[name] = [...asItems(given[name]).map(String), ...keys];
      listed.delete(name);
    }
    arrivals.push({ member, listed, given });
  }
  scope.forget();

  // Each piece of state is settled for everyone before the next, whose start may depend on it.
  for (const slot of Object.values(rules.state)) {
    for (const { member, listed, given } of arrivals) {
      let value = stateValue(member, slot.name);
      if (Object.hasOwn(given, slot.name)) value = fromPlain(scope, slot, given[slot.name]);
      else if (slot.start !== null) value = fitted(slot, scope.forMember(member, slot.start));
      const further = listed.get(slot.name);
      if (further) value = [...asItems(value), ...asItems(fromPlain(scope, slot, further))];
      scope.change(member, slot.name, value);
    }
  }
  return arrivals;
}

/**
 * The member, and those of its further entries that belong in a list of its state.
 * @param {Rules} rules @param {string} id @param {CastMember} written
 */
function make(rules, id, written) {
  const source = sourceOf(rules, written);
  const kind = lookUp(rules.members, source.rules);
  const procedure = lookUp(rules.program.procedures, source.rules);
  const inputs = procedure ? inputsOf(rules, procedure, source) : { ...source.choices };
  const keysIn = (/** @type {string} */ name) => /** @type {string[]} */ (inputs[name]);

  const holds = kind?.holds ?? [];
  const slots = Object.values(rules.state);
  /** @type {Map<string, string[]>} */
  const listed = new Map();
  const keys = [];
  const extras = [];
  for (const item of written.with ?? []) {
    const key = keyAmong(rules, Object.keys(rules.program.entries), item);
    const inState = slots.find((slot) => slot.held !== false && slot.keys.includes(key));
    const inBuild = holds.find((name) => kind?.takes[name].includes(key));
    if (!inState) extras.push(key);
    if (inState) listed.set(inState.name, [...(listed.get(inState.name) ?? []), key]);
    else if (inBuild) inputs[inBuild] = [...keysIn(inBuild), key];
    else keys.push(key);
  }
  keys.push(...holds.flatMap(keysIn));

  const made = procedure
    ? play(rules.program, procedure, inputs, new Dice([])).values
    : new Map(Object.entries(inputs));
  for (const [name, tree] of kind?.values ?? []) made.set(name, evaluate(tree, made));
  const state = new Map();
  for (const slot of slots) {
    const fromBuild = slot.start === null ? made.get(slot.name) : undefined;
    state.set(slot.name, fromBuild === undefined ? blank(slot) : fitted(slot, fromBuild));
  }
  const side = written.side || kind?.side || id;
  /** @type {Member} */
  const member = {
    id,
    name: written.name || source.name,
    side,
    rules: source.rules,
    made,
    keys,
    state,
    written: { ...written, with: extras },
  };
  return { member, listed };
}

/** @param {Rules} rules @param {CastMember} written @returns {ReadyMade} */
function sourceOf(rules, { build, entry }) {
  if (typeof build === "object") {
    const isKnown = lookUp(rules.members, build.rules) && lookUp(rules.program.procedures, build.rules);
    return isKnown ? build : fail(phrase("No member of a cast is made by the rules '{id}'.", { id: build.rules }));
  }
  if (build) return lookUp(rules.builds, build) ?? fail(phrase("No build is called '{id}'.", { id: build }));
  if (entry) return rules.entries[keyAmong(rules, Object.keys(rules.entries), entry)];
  return rules.plain
    ? { name: rules.plain, rules: "", choices: {} }
    : fail(phrase("A member needs a build or an entry."));
}

/** A build from the browser may give ids for keys, and one value for a list. @param {Rules} rules @param {Procedure} procedure @param {ReadyMade} source */
function inputsOf(rules, procedure, source) {
  /** @type {Inputs} */
  const inputs = {};
  for (const spec of procedure.inputs) {
    const value = lookUp(source.choices, spec.id) ?? spec.default;
    if (spec.side) {
      const accepted = rules.members[source.rules].takes[spec.name];
      inputs[spec.name] = asItems(value).map((item) => keyAmong(rules, accepted, String(item)));
    } else if (spec.type === "number") {
      inputs[spec.name] = Number.isInteger(Number(value))
        ? Number(value)
        : fail(phrase("{label} must be a number.", { label: spec.label }));
    } else {
      inputs[spec.name] = spec.many ? asItems(value) : value;
    }
  }
  return inputs;
}

// An encounter as it stands between two turns. encounters/fight.py is its twin.

import { EntryValue, RunError } from "../engine/expression.js";
import { phrase } from "../phrases.js";

/** @import { Value } from "../engine/program.js" */
/** @import { Plain } from "./api.js" */
/** @import { Fight, Member } from "./rules.js" */

// In formulas a member is an entry of this kind, which no game can have.
export const MEMBER_PREFIX = "@:";
export const NOBODY = "";

/** @returns {Fight} */
export function emptyFight() {
  return { cast: new Map(), round: 1, acted: [] };
}

/** One that a turn may change. A list in the state is only ever replaced, so it can be shared. @param {Fight} fight */
export function copyOf(fight) {
  /** @type {Fight["cast"]} */
  const cast = new Map();
  for (const member of fight.cast.values()) cast.set(member.id, { ...member, state: new Map(member.state) });
  return { ...fight, cast };
}

/** @param {Fight} fight @param {string} id */
export function memberOf(fight, id) {
  return fight.cast.get(id) ?? fail(phrase("Nobody in the cast is called '{id}'.", { id }));
}

/** A second turn for anyone begins the next round. @param {Fight} fight @param {Member} member */
export function noteTurn(fight, member) {
  if (fight.acted.includes(member.id)) {
    fight.round += 1;
    fight.acted = [];
  }
  fight.acted = [...fight.acted, member.id];
}

/** The id for one more of something, and which copy it is. @param {Fight} fight @param {string} stem */
export function unusedId(fight, stem) {
  let id = stem;
  let copy = 1;
  while (fight.cast.has(id)) {
    copy += 1;
    id = `${stem}-${copy}`;
  }
  return { id, copy };
}

/** @param {Member} member */
export function memberValue(member) {
  return new EntryValue(MEMBER_PREFIX + member.id, member.name);
}

/** @param {Value} value */
export function isMember(value) {
  return value instanceof EntryValue && value.key.startsWith(MEMBER_PREFIX);
}

/** A list as it is, one thing as a list of one, and nobody as none. @param {Value} value @returns {Value[]} */
export function asItems(value) {
  if (Array.isArray(value)) return value;
  return value === NOBODY ? [] : [value];
}

/** As a saved file has it: a member's id, and an entry's key. @param {Value} value @returns {Plain} */
export function asPlain(value) {
  if (Array.isArray(value)) return /** @type {Plain} */ (value.map(asPlain));
  if (!(value instanceof EntryValue)) return value;
  return isMember(value) ? value.id : value.key;
}

/** @param {Member} member @param {string} name */
export function stateValue(member, name) {
  return member.state.get(name) ?? fail(phrase("No state is called '{id}'.", { id: name }));
}

/**
 * A name may come from a file, so it must not find what every object inherits.
 * @template T @param {Record<string, T>} table @param {string} name @returns {T | undefined}
 */
export function lookUp(table, name) {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** @param {string} message @returns {never} */
export function fail(message) {
  throw new RunError(message);
}

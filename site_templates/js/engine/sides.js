// What is in force on one side, and how formulas see an entry. engine/sides.py is its twin.

import { EntryValue, evaluate } from "./expression.js";

/** @import { CompiledEntry, Held, Program, Scope, Values } from "./program.js" */
/** @typedef {[kind: string, key: string, other: string]} SideRemark */

/** @param {CompiledEntry} entry */
export function asValue(entry) {
  return new EntryValue(entry.key, entry.name);
}

/**
 * Some values, and beside them an entry as `entry` with its fields as `entry.FIELD`; or the same for `card`.
 * @param {Program} program @param {Values} values @param {Held} [held] @returns {Scope}
 */
export function entryScope(program, values, held, word = "entry") {
  if (!held) return values;
  const prefix = `${word}.`;
  return {
    get(name) {
      if (!name.startsWith(prefix)) return name === word ? asValue(held.entry) : values.get(name);
      const field = name.slice(prefix.length);
      if (field === "id") return held.entry.id;
      if (field === "copies") return held.copies;
      const owner = Object.hasOwn(held.entry.fields, field) ? held.entry.fields : program.blanks;
      return Object.hasOwn(owner, field) ? evaluate(owner[field], values) : undefined;
    },
  };
}

/**
 * The entries in force, and a remark on each that was brought, blocked or not stacked.
 * @param {Program["entries"]} entries @param {string} side @param {string[]} keys @returns {[Held[], SideRemark[]]}
 */
export function settle(entries, side, keys) {
  const blockers = blockersAmong(entries, keys);
  /** @type {Map<string, Held>} */
  const inForce = new Map();
  /** @type {SideRemark[]} */
  const remarks = [];
  const waiting = [...keys];
  for (const key of waiting) {
    const entry = entries[key];
    const blocker = blockers.get(key);
    const earlier = inForce.get(key);
    if (blocker) {
      remarks.push(["blocked", blocker, key]);
    } else if (!earlier) {
      inForce.set(key, { entry, copies: 1, side });
      waiting.push(...entry.brings);
      for (const brought of entry.brings) remarks.push(["brought", key, brought]);
    } else if (entry.stacks) {
      earlier.copies += 1;
    } else {
      remarks.push(["repeated", key, key]);
    }
  }
  const distinct = new Map(remarks.map((remark) => [remark.join(), remark]));
  return [[...inForce.values()], [...distinct.values()]];
}

/**
 * For each entry that is kept out, the first that keeps it out, among these and all that they bring.
 * @param {Program["entries"]} entries @param {string[]} keys
 */
function blockersAmong(entries, keys) {
  const reachable = new Set(keys);
  /** @type {Map<string, string>} */
  const blockers = new Map();
  for (const key of reachable) {
    for (const brought of entries[key].brings) reachable.add(brought);
    for (const blocked of entries[key].blocks) {
      if (!blockers.has(blocked)) blockers.set(blocked, key);
    }
  }
  return blockers;
}

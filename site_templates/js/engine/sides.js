// What is in force on one side, once entries have brought and blocked others.

/** @import { Held, CompiledEntry, Words } from "./program.js" */

/** @param {CompiledEntry} entry @returns {Words} */
export function linkTo(entry) {
  return { text: entry.name, link: entry.key };
}

/**
 * The entries in force, and a remark on each that was brought, blocked or not stacked.
 * @param {Record<string, CompiledEntry>} entries @param {string[]} keys @returns {[Held[], Words[][]]}
 */
export function settle(entries, keys) {
  const reachable = new Set(keys);
  for (const key of reachable) for (const brought of entries[key].brings) reachable.add(brought);
  /** @type {Map<string, Held>} */
  const held = new Map();
  /** @type {Map<string, Words[]>} */
  const remarks = new Map();
  /** @type {(subject: string, verb: string, object?: string) => void} */
  const remark = (subject, verb, object) => {
    const ending = object ? [linkTo(entries[object]), { text: "." }] : [];
    remarks.set([subject, verb, object].join(), [linkTo(entries[subject]), { text: verb }, ...ending]);
  };
  const waiting = [...keys];
  for (const key of waiting) {
    const entry = entries[key];
    const blocker = [...reachable].find((other) => entries[other].blocks.includes(key));
    const earlier = held.get(key);
    if (blocker) {
      remark(blocker, " keeps off ", key);
    } else if (!earlier) {
      held.set(key, { entry, copies: 1 });
      waiting.push(...entry.brings);
      for (const brought of entry.brings) remark(key, " brings ", brought);
    } else if (entry.stacks) {
      earlier.copies += 1;
    } else {
      remark(key, " counts only once.");
    }
  }
  return [[...held.values()], [...remarks.values()]];
}

// Events put into words. Every sentence comes from the program. engine/wording.py is its twin.

import { phrase } from "../phrases.js";
import { EntryValue, evaluate } from "./expression.js";
import { asValue, entryScope } from "./sides.js";

/**
 * @import { AccountLine, EffectChange, FaceValue, Pool, Phrase, Program, RunEvent } from "./program.js"
 * @import { Scope, Throw, Value, WordedPick, Words } from "./program.js"
 */

/** @type {Map<FaceValue, string>} */
const FATE_SIGNS = new Map([
  [-1, "−"],
  [0, "0"],
  [1, "+"],
]);

/**
 * A line for each event that has something to say or to show.
 * @param {Program} program @param {RunEvent[]} events @returns {AccountLine[]}
 */
export function account(program, events) {
  const lines = events.map((event) => ({
    words: wordsOf(program, event),
    changes: (event.changes ?? []).map((change) => wordedChange(change, Boolean(event.step?.penalty))),
    picks: event.throw ? wordedPicks(program, event.throw) : [],
  }));
  return lines.filter(({ words, changes, picks }) => words.length || changes.length || picks.length);
}

/** @param {Program} program @param {RunEvent} event @returns {Words[]} */
export function wordsOf(program, event) {
  const scope = entryScope(program, event.values, event.held);
  return fill(event.step ? event.step.say : program.remarks[event.kind], scope);
}

/** @param {Phrase} parts @param {Scope} scope @returns {Words[]} */
export function fill(parts, scope) {
  return parts.flatMap((part) => {
    if ("text" in part) return [part];
    const value = evaluate(part.value, scope);
    if (Array.isArray(value)) return listed(value);
    if (!part.nouns.length) return [asWords(value)];
    const noun = value === 1 || value === true ? part.nouns[0] : part.nouns[part.nouns.length - 1];
    return [{ text: `${asText(value)} ` }, { text: noun }];
  });
}

/** @param {Words[]} words */
export function plain(words) {
  return words.map(({ text }) => text).join("");
}

/** @param {Value} value @returns {string} */
export function asText(value) {
  if (Array.isArray(value)) return value.map(asText).join(", ");
  if (typeof value === "boolean") return value ? phrase("yes") : phrase("no");
  if (typeof value === "number") return String(value).replace("-", "−");
  return value instanceof EntryValue ? value.name : value;
}

/** @param {Value} value @returns {Words} */
function asWords(value) {
  return { text: asText(value), link: value instanceof EntryValue ? value.key : "" };
}

/** @param {Value[]} items */
function listed(items) {
  /** @type {Words[]} */
  const words = [];
  items.forEach((item, index) => {
    if (index > 0) words.push({ text: index === items.length - 1 ? ` ${phrase("and")} ` : ", " });
    words.push(asWords(item));
  });
  return words;
}

/** @param {EffectChange} change @param {boolean} isPenalty */
function wordedChange({ held, operation, amount }, isPenalty) {
  const entry = asWords(asValue(held.entry));
  if (operation === "set") return { entry, amount: `→ ${asText(amount)}` };
  if (operation === "times") return { entry, amount: Array(held.copies).fill(`×${amount}`).join(" ") };
  const added = Number(amount) * held.copies;
  const shown = isPenalty ? -added : added;
  return { entry, amount: shown < 0 ? asText(shown) : `+${shown}` };
}

/** @param {Program} program @param {Throw} thrown @returns {WordedPick[]} */
function wordedPicks(program, { pool, chains, kept }) {
  const { deck, faces } = pool.roll;
  const isFate = new Set(faces).size === FATE_SIGNS.size && faces.every((face) => FATE_SIGNS.has(face));
  /** @param {FaceValue} value @returns {Words} */
  const shown = (value) => {
    if (deck) return asWords(asValue(program.entries[value]));
    return { text: isFate ? String(FATE_SIGNS.get(value)) : asText(value) };
  };
  const look = lookOf(pool);
  return chains.flatMap((chain, index) =>
    chain.map(({ face, was, added }) => {
      const tests = face.scores.filter((score) => typeof score === "boolean");
      return {
        face: shown(face.value),
        look,
        was: was === null ? "" : shown(was).text,
        added,
        kept: kept.includes(index),
        marks: tests.length ? tests.filter(Boolean).length : null,
      };
    }),
  );
}

/** @param {Pool} pool */
function lookOf({ roll, faces }) {
  if (roll.deck) return "card";
  if (roll.sides !== null) return `d${faces.length}`;
  return roll.faces.some((face) => typeof face === "string") ? "words" : "number";
}

// An encounter as a file. The page writes JSON, which is also YAML, so `rulebinder play` reads it as it is.

import { phrase } from "../phrases.js";
import { fail } from "./fight.js";
import { stateOf } from "./turns.js";

/** @import { Script } from "./api.js" */
/** @import { Fight } from "./rules.js" */
/** @typedef {(value: any) => boolean} Test */

// As in model/files/encounter.py.
const MAX_TURNS = 2000;
const MAX_ROUND = 1_000_000;
const MAX_CHARACTERS = 2_000_000;

/** @type {Test} */
const isText = (value) => typeof value === "string";
/** @type {Test} */
const isItem = (value) => isText(value) || Number.isInteger(value);
/** @type {Test} */
const isPlain = (value) => isItem(value) || typeof value === "boolean" || listOf(isItem)(value);
/** @type {Test} */
const isBuild = (value) =>
  shaped({ name: isText, rules: isText, text: isText, choices: tableOf(isPlain) })(value) &&
  Boolean(value.name && value.rules && value.choices);
const isCast = tableOf(
  shaped({
    name: isText,
    side: isText,
    build: (value) => isText(value) || isBuild(value),
    entry: isText,
    with: listOf(isText),
    state: tableOf(isPlain),
  }),
);
const isTurn = shaped({
  who: isText,
  do: isText,
  against: listOf(isText),
  inputs: tableOf(isPlain),
  dice: listOf(isItem),
  set: tableOf(isPlain),
  join: isCast,
  leave: (value) => value === true,
});

/** Checks the shape of a saved encounter. Whether it follows the rules is found by replaying it. @param {string} text @returns {Script} */
export function readScript(text) {
  if (text.length > MAX_CHARACTERS) fail(phrase("This file is too large to be a saved encounter."));
  let data;
  try {
    data = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    fail(phrase("This is not an encounter that the page saved, or it has been cut short."));
  }
  if (!isCast(data?.cast)) fail(phrase("This is not a saved encounter: its cast cannot be read."));
  const { name, cast, turns = [], round = 1, acted = [] } = data;
  if (!Array.isArray(turns) || turns.length > MAX_TURNS) {
    fail(phrase("An encounter has a list of up to {most} turns.", { most: MAX_TURNS }));
  }
  turns.forEach((turn, index) => {
    const doesOneThing = isTurn(turn) && [turn.do, turn.set, turn.join, turn.leave].filter(Boolean).length === 1;
    if (!doesOneThing) fail(phrase("Turn {number} of this encounter cannot be read.", { number: index + 1 }));
  });
  const script = { name: isText(name) ? name : "", cast, turns };
  if (round === 1 && acted?.length === 0) return script;
  const isRound = Number.isInteger(round) && round >= 1 && round <= MAX_ROUND;
  const areMembers = listOf((id) => isText(id) && Object.hasOwn(cast, id))(acted);
  return isRound && areMembers
    ? { ...script, round, acted }
    : fail(phrase("The round of this encounter cannot be read."));
}

/** An encounter with no turns, which starts where the fight now stands. @param {Fight} fight @param {string} name @returns {Script} */
export function snapshotOf(fight, name) {
  const state = stateOf(fight);
  const cast = [...fight.cast.values()].map(({ id, name, written }) => [id, { ...written, name, state: state[id] }]);
  return { name, cast: Object.fromEntries(cast), turns: [], round: fight.round, acted: fight.acted };
}

/** @param {Test} test @returns {Test} */
function listOf(test) {
  return (value) => Array.isArray(value) && value.every(test);
}

/** @param {Test} test @returns {Test} */
function tableOf(test) {
  return (value) => isTable(value) && Object.values(value).every(test);
}

/** Every key is optional, and no other is allowed. @param {Record<string, Test>} tests @returns {Test} */
function shaped(tests) {
  return (value) =>
    isTable(value) && Object.keys(value).every((key) => Object.hasOwn(tests, key) && tests[key](value[key]));
}

/** @param {unknown} value */
function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

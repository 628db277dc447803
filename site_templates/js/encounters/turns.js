// Starts an encounter and takes its turns. encounters/turns.py is its twin, and api.d.ts describes what it gives.

import { equal, whole } from "../engine/expression.js";
import { RefusedError } from "../engine/machine.js";
import { Dice } from "../engine/pools.js";
import { phrase } from "../phrases.js";
import { asItems, asPlain, copyOf, emptyFight, fail, lookUp, memberOf, memberValue } from "./fight.js";
import { NOBODY, stateValue, unusedId } from "./fight.js";
import { blank, brokenLimit, fitted, fromPlain, inWords, isSame, withinLimits } from "./slots.js";
import { AFTERWARDS, Runner, TURN_END, TURN_START } from "./steps.js";

/** @import { CastMember, Plain, Played, Script, StateChange, Turn } from "./api.js" */
/** @import { Action, Fight, Member, Rules } from "./rules.js" */

/** @param {Rules} rules @param {Record<string, CastMember>} cast */
export function start(rules, cast) {
  return take(rules, emptyFight(), { join: cast });
}

/** The start, and then each turn. @param {Rules} rules @param {Script} script */
export function replay(rules, script) {
  const { cast, round = 1, acted = [] } = script;
  const played = [take(rules, { ...emptyFight(), round, acted }, { join: cast })];
  for (const turn of script.turns) played.push(take(rules, played[played.length - 1].fight, turn));
  return played;
}

/** @param {Rules} rules @param {Fight} before @param {Turn} turn @param {() => number} [random] @returns {Played} */
export function take(rules, before, turn, random) {
  const runner = new Runner(rules, copyOf(before), new Dice(turn.dice ?? [], random));
  const { fight, dice } = runner;
  let title;
  if (turn.join) {
    runner.join(turn.join);
    const names = Object.keys(turn.join).map((id) => memberOf(fight, id).name);
    title = phrase("Enter {names}", { names: names.join(", ") });
  } else if (turn.set) {
    const member = memberOf(fight, turn.who ?? "");
    runner.setByHand(member, turn.set);
    title = phrase("{name}: changed by hand", { name: member.name });
  } else if (turn.leave) {
    const member = memberOf(fight, turn.who ?? "");
    leave(runner, member);
    title = phrase("{name} leaves", { name: member.name });
  } else {
    title = act(runner, turn);
  }
  tidy(runner);
  const used = dice.used.length || turn.dice ? { ...turn, dice: dice.used } : turn;
  return { fight, turn: used, title, lines: runner.lines, changes: changesOf(runner, before) };
}

/** @param {Rules} rules @param {Turn} turn */
export function actionOf(rules, turn) {
  return lookUp(rules.actions, turn.do ?? "") ?? fail(phrase("No action is called '{id}'.", { id: turn.do }));
}

/** Gives the turn's title. @param {Runner} runner @param {Turn} turn */
export function act(runner, turn) {
  const { fight, rules } = runner;
  const action = actionOf(rules, turn);
  const against = turn.against ?? [];
  if (against.length && !action.targets) fail(phrase("{action} has no target.", { action: action.label }));
  if (new Set(against).size < against.length) fail(phrase("A target is listed twice."));
  for (const id of Object.keys(turn.inputs ?? {})) {
    if (!action.inputs.some((slot) => slot.id === id)) {
      fail(phrase("{action} has no input '{id}'.", { action: action.label, id }));
    }
  }
  const aimed = against.length ? ` → ${against.map((id) => memberOf(fight, id).name).join(", ")}` : "";
  if (turn.who) {
    const member = memberOf(fight, turn.who);
    actAs(runner, action, member, turn);
    return `${member.name}: ${action.label}${aimed}`;
  }
  for (const member of [...fight.cast.values()]) {
    if (runner.scope.holdsFor(member, action.offered)) actAs(runner, action, member, turn);
  }
  return action.label + aimed;
}

/** @param {Runner} runner @param {Action} action @param {Member} member @param {Turn} turn */
function actAs(runner, action, member, turn) {
  const isFree = begin(runner, action, member, turn);
  for (const slot of action.inputs) {
    const problem = brokenLimit(runner.scope, member, slot, runner.chosen.get(slot.name) ?? 0);
    if (problem) throw new RefusedError([[{ text: problem }]]);
  }
  runner.take(action.steps);
  if (!isFree) runner.happen(TURN_END, member);
}

/**
 * Takes an action as far as the player's choices, and says whether it is free.
 * @param {Runner} runner @param {Action} action @param {Member} member @param {Turn} turn
 */
export function begin(runner, action, member, turn) {
  nameChoices(runner, action, member, turn);
  const isFree = runner.scope.holds(action.free);
  if (!isFree) runner.happen(TURN_START, member);
  runner.take(action.first);
  return isFree;
}

/** @param {Runner} runner @param {Action} action @param {Member} member @param {Turn} turn */
export function nameChoices(runner, action, member, turn) {
  const { scope, fight } = runner;
  const targets = (turn.against ?? []).map((id) => memberValue(memberOf(fight, id)));
  const target = targets[0] ?? NOBODY;
  const names = { me: memberValue(member), targets, target, doing: action.id, whole_cast: !turn.who };
  scope.names = new Map(Object.entries(names));
  runner.chosen = new Map();
  for (const slot of action.inputs) {
    const given = lookUp(turn.inputs ?? {}, slot.id);
    let value = blank(slot);
    if (given !== undefined) value = fromPlain(scope, slot, given);
    else if (slot.start !== null) value = fitted(slot, scope.workOut(slot.start));
    runner.chosen.set(slot.name, value);
    scope.names.set(slot.name, value);
  }
}

/** @param {Runner} runner @param {Member} leaver */
function leave({ fight, rules, scope }, leaver) {
  fight.cast.delete(leaver.id);
  fight.acted = fight.acted.filter((id) => id !== leaver.id);
  for (const member of fight.cast.values()) {
    for (const slot of Object.values(rules.state)) {
      if (slot.type !== "member" && slot.type !== "members") continue;
      const staying = asItems(stateValue(member, slot.name)).filter((other) => !equal(other, memberValue(leaver)));
      scope.change(member, slot.name, fitted(slot, staying));
    }
  }
}

/** After any turn: a limit may have moved, and the game may have something to settle. @param {Runner} runner */
function tidy(runner) {
  const { fight, rules, scope } = runner;
  for (const member of [...fight.cast.values()]) {
    for (const slot of Object.values(rules.state)) {
      if (slot.type !== "number") continue;
      const number = whole(stateValue(member, slot.name));
      const nearest = withinLimits(scope, member, slot, number);
      if (nearest !== number) scope.change(member, slot.name, nearest);
    }
    runner.happen(AFTERWARDS, member);
  }
}

/** State that the page never shows is the rules' own bookkeeping, and is left out. @param {Runner} runner @param {Fight} earlierFight */
function changesOf({ fight, rules, scope }, earlierFight) {
  /** @type {StateChange[]} */
  const changes = [];
  for (const member of fight.cast.values()) {
    const earlier = earlierFight.cast.get(member.id);
    if (!earlier) continue;
    for (const slot of Object.values(rules.state)) {
      const was = stateValue(earlier, slot.name);
      const now = stateValue(member, slot.name);
      if (slot.shown_when === false || isSame(was, now)) continue;
      const { id: field, label } = slot;
      const [before, after] = [was, now].map((value) => inWords(scope, member, slot, value));
      changes.push({ member: member.id, field, label, before, after });
    }
  }
  return changes;
}

/** @param {Fight} fight @returns {Record<string, Record<string, Plain>>} */
export function stateOf(fight) {
  const plainState = (/** @type {Member} */ { state }) =>
    Object.fromEntries([...state].map(([name, value]) => [name, asPlain(value)]));
  return Object.fromEntries([...fight.cast.values()].map((member) => [member.id, plainState(member)]));
}

/** A turn that brings in one more, numbered if it is not the first. @param {Fight} fight @param {CastMember} member @param {string} name @returns {Turn} */
export function newMember(fight, member, name) {
  const words = name.toLowerCase().match(/[a-z][a-z0-9]*/g) ?? ["member"];
  const { id } = unusedId(fight, words.join("-"));
  const taken = [...fight.cast.values()].map((other) => other.name);
  let numbered = name;
  for (let copy = 2; taken.includes(numbered); copy += 1) numbered = `${name} ${copy}`;
  return { join: { [id]: { ...member, name: numbered } } };
}

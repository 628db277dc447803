// What a page shows and offers: each member's standing, the actions open to them, and the choices of one action.
// Whether something is allowed is found by trying it on a copy of the fight, so the rules are stated only once.

import { EntryValue, RunError, whole } from "../engine/expression.js";
import { Machine, RefusedError } from "../engine/machine.js";
import { chancesOf } from "../engine/odds.js";
import { Dice, makePool } from "../engine/pools.js";
import { asValue } from "../engine/sides.js";
import { account, asText } from "../engine/wording.js";
import { asItems, asPlain, copyOf, isMember, lookUp, memberOf, memberValue, stateValue } from "./fight.js";
import { TurnScope } from "./scope.js";
import { fitted, inWords, isSame } from "./slots.js";
import { Runner } from "./steps.js";
import { act, actionOf, begin, nameChoices } from "./turns.js";

/** @import { Inputs, Pool, Procedure, Value, Words } from "../engine/program.js" */
/** @import { Control, Form, MemberView, Offer, Option, Plain, Source, Turn } from "./api.js" */
/** @import { Action, Fight, Member, Rules, Slot } from "./rules.js" */

/** Stops a trial at its first roll. */
class RollReached extends Error {
  /** @param {Machine} machine @param {Inputs} inputs @param {Pool} pool */
  constructor(machine, inputs, pool) {
    super();
    this.machine = machine;
    this.inputs = inputs;
    this.pool = pool;
  }
}

/** @param {Rules} rules @returns {Source[]} */
export function sourcesOf(rules) {
  const groupOf = (/** @type {string} */ kind) => rules.members[kind].label;
  /** @type {Source[]} */
  const sources = [];
  for (const [build, made] of Object.entries(rules.builds)) {
    sources.push({ name: made.name, group: groupOf(made.rules), link: "", member: { build } });
  }
  for (const [entry, made] of Object.entries(rules.entries)) {
    sources.push({ name: made.name, group: groupOf(made.rules), link: entry, member: { entry } });
  }
  if (rules.plain) sources.push({ name: rules.plain, group: rules.plain, link: "", member: {} });
  return sources;
}

/** @param {Rules} rules @param {Fight} fight @returns {MemberView[]} */
export function viewOf(rules, fight) {
  const scope = new TurnScope(rules, fight);
  return [...fight.cast.values()].map((member) => {
    const { id, name, side } = member;
    const shown = Object.values(rules.state).filter((slot) => scope.holdsFor(member, slot.shown_when));
    const state = shown.map((slot) => controlFor(scope, member, slot, stateValue(member, slot.name)));
    const status = rules.status.filter(([, tree]) => scope.holdsFor(member, tree)).map(([words]) => words);
    const keys = asItems(scope.ofMember(member, "holds")).map((entry) => String(asPlain(entry)));
    const holds = [...new Set(keys)].map((key) => {
      return { key, name: rules.program.entries[key].name, copies: keys.filter((each) => each === key).length };
    });
    const out = scope.holdsFor(member, ["name", "me.out"]);
    return { id, name, side, acted: fight.acted.includes(id), out, status, state, holds };
  });
}

/** @param {Rules} rules @param {Fight} fight @param {string} who @returns {Offer[]} */
export function actionsFor(rules, fight, who) {
  const scope = new TurnScope(rules, fight);
  const offers = [];
  for (const action of Object.values(rules.actions)) {
    const { id, label, link, folded } = action;
    if (!who) {
      const isOffered = [...fight.cast.values()].some((member) => scope.holdsFor(member, action.offered));
      if (action.whole_cast && isOffered) offers.push({ id, label, link, folded, refusal: null });
    } else if (scope.holdsFor(memberOf(fight, who), action.offered)) {
      const runner = trialRunner(rules, fight);
      const refusal = refusalOf(() => begin(runner, action, memberOf(runner.fight, who), { who, do: id }));
      offers.push({ id, label, link, folded, refusal });
    }
  }
  return offers;
}

/** @param {Rules} rules @param {Fight} fight @param {Turn} draft @returns {Form} */
export function formFor(rules, fight, draft) {
  const action = actionOf(rules, draft);
  const runner = trialRunner(rules, fight);
  const { scope } = runner;
  const member = draft.who ? memberOf(runner.fight, draft.who) : [...runner.fight.cast.values()][0];
  if (!member) return { turn: draft, targets: null, controls: [], refusal: null, roll: null };
  // The choices are offered as things stand once the turn has started. A refusal is met again in the trial below.
  refusalOf(() => begin(runner, action, member, draft));

  const turn = withSuggestions(runner, action, member, draft);
  const controls = [];
  for (const slot of action.inputs) {
    if (!scope.holds(slot.shown_when)) continue;
    const control = controlFor(scope, member, slot, runner.chosen.get(slot.name) ?? 0);
    if (slot.type === "entries") explainOptions(rules, fight, turn, control);
    controls.push(control);
  }
  const { refusal, reached } = trial(rules, fight, turn);
  return { turn, targets: targetsOf(scope, action), controls, refusal, roll: reached && rollOf(rules, reached) };
}

/**
 * Each suggestion can see those before it, and the targets come last. An input that is not shown is left out.
 * @param {Runner} runner @param {Action} action @param {Member} member @param {Turn} draft
 */
function withSuggestions(runner, action, member, draft) {
  const { scope } = runner;
  /** @type {Record<string, Plain>} */
  const inputs = { ...draft.inputs };
  /** @type {Turn} */
  const turn = { ...draft, inputs };
  for (const slot of action.inputs) {
    if (!scope.holds(slot.shown_when)) {
      delete inputs[slot.id];
    } else if (slot.suggest !== null && lookUp(inputs, slot.id) === undefined) {
      inputs[slot.id] = asPlain(fitted(slot, scope.workOut(slot.suggest)));
    }
    nameChoices(runner, action, member, turn);
  }
  if (action.targets) {
    const offered = scope.membersIn(scope.workOut(action.targets.among)).map(({ id }) => id);
    const wanted = draft.against ?? scope.membersIn(scope.workOut(action.targets.suggest)).map(({ id }) => id);
    const most = whole(scope.workOut(action.targets.most));
    turn.against = wanted.filter((id) => offered.includes(id)).slice(0, most);
    nameChoices(runner, action, member, turn);
  }
  return turn;
}

/** @param {TurnScope} scope @param {Action} action */
function targetsOf(scope, { targets }) {
  if (!targets) return null;
  const options = asItems(scope.workOut(targets.among)).map(optionFor);
  const most = whole(scope.workOut(targets.most));
  return options.length && most ? { label: targets.label, most, options } : null;
}

/** @param {TurnScope} scope @param {Member} member @param {Slot} slot @param {Value} value @returns {Control} */
function controlFor(scope, member, slot, value) {
  const limit = (/** @type {Slot["max"]} */ tree) => (tree === null ? null : whole(scope.forMember(member, tree)));
  const { id, label, type, folded } = slot;
  const options = optionsFor(scope, member, slot);
  const [min, max] = [limit(slot.min), limit(slot.up_to ?? slot.max)];
  return {
    id,
    label,
    type,
    value: asPlain(value),
    text: inWords(scope, member, slot, value),
    min,
    max,
    options,
    folded,
  };
}

/** @param {TurnScope} scope @param {Member} member @param {Slot} slot @returns {Option[] | null} */
function optionsFor(scope, member, slot) {
  if (slot.type === "choice") return slot.choices.map(([value, label]) => ({ value, label, link: "", refusal: null }));
  if (slot.among !== null) {
    const items = asItems(scope.forMember(member, slot.among));
    const distinct = items.filter((item, index) => items.findIndex((each) => isSame(each, item)) === index);
    return distinct.map((item) => ({ ...optionFor(item), label: inWords(scope, member, slot, item) }));
  }
  if (slot.type === "entries") return slot.keys.map((key) => optionFor(asValue(scope.rules.program.entries[key])));
  if (slot.type === "number" || slot.type === "flag") return null;
  return slot.type === "numbers" ? [] : [...scope.fight.cast.values()].map(memberValue).map(optionFor);
}

/** @param {Value} item @returns {Option} */
function optionFor(item) {
  const link = item instanceof EntryValue && !isMember(item) ? item.key : "";
  return { value: /** @type {string | number} */ (asPlain(item)), label: asText(item), link, refusal: null };
}

/**
 * Says why an entry cannot be added, if the reason is its own: one that names it, or that the turn lacks without it.
 * @param {Rules} rules @param {Fight} fight @param {Turn} turn @param {Control} control
 */
function explainOptions(rules, fight, turn, control) {
  const chosen = /** @type {string[]} */ (control.value);
  const isAllowedNow = !trial(rules, fight, turn).refusal;
  for (const option of control.options ?? []) {
    if (chosen.includes(String(option.value))) continue;
    const { refusal } = trial(rules, fight, {
      ...turn,
      inputs: { ...turn.inputs, [control.id]: [...chosen, option.value] },
    });
    if (isAllowedNow || refusal?.some(({ link }) => link === option.value)) option.refusal = refusal;
  }
}

/** Plays a turn as far as its first roll. @param {Rules} rules @param {Fight} fight @param {Turn} turn */
function trial(rules, fight, turn) {
  const runner = trialRunner(rules, fight);
  try {
    return { refusal: refusalOf(() => act(runner, turn)), reached: null };
  } catch (error) {
    if (error instanceof RollReached) return { refusal: null, reached: error };
    throw error;
  }
}

/** @param {Rules} rules @param {Fight} fight */
function trialRunner(rules, fight) {
  const runner = new Runner(rules, copyOf(fight), new Dice([]));
  runner.beforeRun = (procedure, inputs) => {
    if (!procedure.steps.some((step) => step.roll)) return;
    const machine = new Machine(rules.program, procedure, inputs, true);
    const values = new Map(machine.start);
    const step = procedure.steps[machine.advance(0, values)];
    if (step?.roll) throw new RollReached(machine, inputs, makePool(rules.program, step, step.roll, values));
  };
  return runner;
}

/** @param {() => unknown} work @returns {Words[] | null} */
function refusalOf(work) {
  try {
    work();
    return null;
  } catch (error) {
    if (error instanceof RefusedError) return error.refusals[0];
    if (error instanceof RunError) return [{ text: error.message }];
    throw error;
  }
}

/** @param {Rules} rules @param {RollReached} reached @returns {Form["roll"]} */
function rollOf(rules, { machine, inputs, pool }) {
  const { procedure, events } = machine;
  const lines = account(rules.program, events);
  const faces = [...new Set(pool.faces.map(({ value }) => value))];
  return { procedure, odds: oddsOf(rules, procedure, inputs), count: pool.count, faces, lines };
}

/** Empty if there are none, or they are too much work. The roll can still be made. @param {Rules} rules @param {Procedure} procedure @param {Inputs} inputs */
function oddsOf(rules, procedure, inputs) {
  if (procedure.result === null && !procedure.outcomes.length) return new Map();
  try {
    return chancesOf(rules.program, procedure, inputs).outcomes;
  } catch (error) {
    if (error instanceof RunError) return new Map();
    throw error;
  }
}

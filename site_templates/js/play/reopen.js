/**
 * Opens a stored fight under today's rules. If its turns still lead to where it stood, it keeps them all. If they do
 * not, it starts again from where it stood, with whatever of that the rules still have.
 */

import { lookUp, memberOf } from "../encounters/fight.js";
import { viewOf } from "../encounters/offers.js";
import { snapshotOf } from "../encounters/saved.js";
import { start, stateOf, take } from "../encounters/turns.js";
import { phrase } from "../phrases.js";
import { allowed, Session } from "./session.js";

/** @import { CastMember, Fight, Plain, Rules, Script } from "../encounters/api.js" */
/** @import { ReadyMade } from "../encounters/rules.js" */
/** @import { StoredFight, Values } from "./types.js" */

const RULES_CHANGED = phrase(
  "The rules have changed since this fight was played. It is as it stood, but its earlier steps can no longer be undone.",
);

/** @param {Rules} rules @param {StoredFight} stored @returns {{session: Session, notice: string}} */
export function reopen(rules, stored) {
  const replayed = allowed(() => new Session(rules, stored.script));
  if (replayed && standsAs(rules, replayed.fight, stored.standing)) {
    replayed.earlier = stored.told.slice(0, stored.toldBefore);
    replayed.isOwn = stored.isOwn;
    return { session: replayed, notice: "" };
  }
  /** @type {string[]} */
  const losses = [];
  const session = new Session(rules, fitToRules(rules, stored, losses));
  session.earlier = stored.told;
  session.isOwn = true;
  return { session, notice: [RULES_CHANGED, ...losses].join(" ") };
}

/** State that the rules have gained or dropped makes no difference. @param {Rules} rules @param {Fight} fight @param {Script} standing */
function standsAs(rules, fight, standing) {
  const now = stateOf(fight);
  if (Object.keys(now).join() !== Object.keys(standing.cast).join()) return false;
  const todays = (/** @type {unknown} */ item) => lookUp(rules.renamed, String(item)) ?? item;
  for (const [id, { state = {} }] of Object.entries(standing.cast)) {
    for (const [name, before] of Object.entries(state)) {
      const after = lookUp(now[id], name);
      if (after !== undefined && [before].flat().map(todays).join() !== [after].flat().join()) return false;
    }
  }
  return true;
}

/** @param {Rules} rules @param {StoredFight} stored @param {string[]} losses Gains a sentence for each. @returns {Script} */
function fitToRules(rules, { standing, sources }, losses) {
  /** @type {Script["cast"]} */
  const cast = {};
  for (const [id, written] of Object.entries(standing.cast)) {
    /** @type {string[]} */
    const dropped = [];
    const member = fitMember(rules, { ...written, state: {} }, lookUp(sources, id), dropped);
    if (member) cast[id] = member;
    if (!member) losses.push(phrase("{name} can no longer take part.", { name: written.name }));
    else if (dropped.length) {
      losses.push(phrase("{name} no longer has {things}.", { name: written.name, things: dropped.join(", ") }));
    }
  }

  let { fight } = start(rules, cast);
  for (const id of Object.keys(cast)) fight = withState(rules, fight, id, standing.cast[id].state ?? {}, losses);
  // Whoever the rules call up on an arrival is in the stored cast already.
  const fitted = Object.entries(snapshotOf(fight, standing.name).cast).filter(([id]) => Object.hasOwn(cast, id));
  const acted = standing.acted?.filter((id) => Object.hasOwn(cast, id));
  return { ...standing, acted, cast: Object.fromEntries(fitted) };
}

/**
 * A member whose build or entry has gone is made from the copy that was stored with it, or else is a plain one.
 * @param {Rules} rules @param {CastMember} written @param {ReadyMade | undefined} source @param {string[]} dropped
 */
function fitMember(rules, written, source, dropped) {
  const canJoin = (/** @type {CastMember} */ member) => Boolean(allowed(() => start(rules, { trial: member })));
  const { name, side } = written;
  const build = typeof written.build === "object" ? written.build : source;
  /** @type {CastMember} */
  let member = { ...written, with: [] };
  if (!canJoin(member) && build && canJoin({ build: { ...build, choices: {} } })) {
    const choices = whatFits(build.choices, (tried) => canJoin({ build: { ...build, choices: tried } }), dropped);
    member = { name, side, build: { name: build.name, rules: build.rules, choices } };
  }
  if (!canJoin(member)) member = { name, side };
  if (!canJoin(member)) return undefined;
  return { ...member, ...whatFits({ with: written.with ?? [] }, (tried) => canJoin({ ...member, ...tried }), dropped) };
}

/** @param {Rules} rules @param {Fight} before @param {string} who @param {Values} state @param {string[]} losses */
function withState(rules, before, who, state, losses) {
  const whole = allowed(() => take(rules, before, { who, set: state }));
  if (whole) return whole.fight;

  const { name } = memberOf(before, who);
  let fight = before;
  // In the rules' order, since a limit comes before what it limits.
  for (const { id, label } of Object.values(rules.state)) {
    const stored = lookUp(state, id);
    if (stored === undefined) continue;
    const value = withinLimits(rules, fight, who, id, stored);
    if (value !== stored) {
      const blanks = { label, name, before: stored, after: value };
      losses.push(phrase("{label} of {name} was {before}, and can now be only {after}.", blanks));
    }
    /** @type {string[]} */
    const dropped = [];
    const set = whatFits(
      { [id]: value },
      (tried) => Boolean(allowed(() => take(rules, fight, { who, set: tried }))),
      dropped,
    );
    const things = dropped.join(", ");
    if (things) losses.push(phrase("{label} of {name} can no longer hold {things}.", { label, name, things }));
    fight = take(rules, fight, { who, set }).fight;
  }
  return fight;
}

/** @param {Rules} rules @param {Fight} fight @param {string} who @param {string} field @param {Plain} value */
function withinLimits(rules, fight, who, field, value) {
  if (typeof value !== "number") return value;
  const member = viewOf(rules, fight).find(({ id }) => id === who);
  const control = member?.state.find(({ id }) => id === field);
  return Math.max(control?.min ?? -Infinity, Math.min(value, control?.max ?? Infinity));
}

/**
 * Keeps each value, or each item of a list, that is still accepted along with those before it.
 * @param {Values} values @param {(tried: Values) => boolean} isAccepted @param {string[]} dropped Gains the others.
 */
function whatFits(values, isAccepted, dropped) {
  /** @type {Values} */
  const kept = {};
  for (const [name, value] of Object.entries(values)) {
    if (isAccepted({ ...kept, [name]: value })) {
      kept[name] = value;
    } else if (Array.isArray(value)) {
      /** @type {(string | number)[]} */
      const items = [];
      for (const item of value) {
        if (isAccepted({ ...kept, [name]: [...items, item] })) items.push(item);
        else dropped.push(quoted(item));
      }
      if (isAccepted({ ...kept, [name]: items })) kept[name] = items;
    } else {
      dropped.push(quoted(value));
    }
  }
  return kept;
}

/** An entry that has gone has no name left, only the id in its key. @param {Plain} value */
function quoted(value) {
  return phrase("“{words}”", { words: String(value).split(":").pop() });
}

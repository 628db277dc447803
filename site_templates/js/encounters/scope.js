// What the formulas of a turn can see. encounters/scope.py is its twin.

import { EntryValue, evaluate, whole } from "../engine/expression.js";
import { asValue, settle } from "../engine/sides.js";
import { phrase } from "../phrases.js";
import { asItems, asPlain, fail, isMember, lookUp, memberOf, memberValue, NOBODY } from "./fight.js";

/** @import { Value, Values } from "../engine/program.js" */
/** @import { Fight, Member, Rules, Working } from "./rules.js" */

const ROLL_PREFIX = "roll.";
// encounters/scope.py gives the reasons for these limits.
const MAX_DEPTH = 24;
const MAX_WORK = 200_000;
const MAX_ITEMS = 1000;

/** The names of one turn. `a.b` is the state, figure or field `b` of the member or entry `a`. */
export class TurnScope {
  /** @type {Values} */
  names = new Map();
  /** @type {Values} */
  roll = new Map();
  #depth = 0;
  #work = 0;
  /** What follows from the state, by name and member. It is forgotten whenever any state changes. @type {Values} */
  #known = new Map();

  /** @param {Rules} rules @param {Fight} fight */
  constructor(rules, fight) {
    this.rules = rules;
    this.fight = fight;
  }

  /** @param {string} name @returns {Value | undefined} */
  get(name) {
    if (name.startsWith(ROLL_PREFIX)) return this.roll.get(name.slice(ROLL_PREFIX.length));
    const [first, ...fields] = name.split(".");
    let value = this.names.get(first);
    if (first === "cast") value = [...this.fight.cast.values()].map(memberValue);
    if (first === "round") value = this.fight.round;
    if (value === undefined) return undefined;
    for (const field of fields) value = this.#field(value, field);
    return value;
  }

  /**
   * These names have these values during some work, and then what they had before.
   * @template T @param {Record<string, Value>} values @param {() => T} work @returns {T}
   */
  naming(values, work) {
    if (this.#depth >= MAX_DEPTH) fail(phrase("An event or a figure leads back to itself without end."));
    const before = Object.keys(values).map((name) => ({ name, value: this.names.get(name) }));
    for (const [name, value] of Object.entries(values)) this.names.set(name, value);
    this.#depth += 1;
    try {
      return work();
    } finally {
      this.#depth -= 1;
      for (const { name, value } of before) {
        if (value === undefined) this.names.delete(name);
        else this.names.set(name, value);
      }
    }
  }

  /** @param {Working} working @returns {Value} */
  workOut(working) {
    this.#work += 1;
    if (this.#work > MAX_WORK) fail(phrase("This turn takes too many steps."));
    if (typeof working !== "object" || Array.isArray(working)) return evaluate(working, this);
    const items = withinLimit(working.sources.flatMap((source) => asItems(evaluate(source, this))));
    const picked = this.naming({ it: NOBODY }, () =>
      items.filter((item) => {
        this.names.set("it", item);
        return this.holds(working.where);
      }),
    );
    if (working.first === null) return picked;
    return picked.slice(0, Math.max(whole(evaluate(working.first, this)), 0));
  }

  /** @param {Working} working */
  holds(working) {
    return isTruthy(this.workOut(working));
  }

  /** @param {Member} member @param {Working} working */
  forMember(member, working) {
    if (typeof working === "number" || typeof working === "boolean") return working;
    return this.naming({ me: memberValue(member) }, () => this.workOut(working));
  }

  /** @param {Member} member @param {Working} working */
  holdsFor(member, working) {
    return isTruthy(this.forMember(member, working));
  }

  /** @param {Value} value */
  membersIn(value) {
    return asItems(value).map((item) => {
      if (!isMember(item)) fail(phrase("A member of the cast is needed here, not '{value}'.", { value: item }));
      return memberOf(this.fight, String(item));
    });
  }

  /** @param {Member} member @param {string} name @param {Value} value */
  change(member, name, value) {
    member.state.set(name, this.rules.state[name].type === "entries" ? this.#withoutIdleCopies(value) : value);
    this.forget();
  }

  /** An entry that does not stack is listed once. @param {Value} entries */
  #withoutIdleCopies(entries) {
    const keys = /** @type {string[]} */ (asPlain(entries));
    const counts = (/** @type {string} */ key, /** @type {number} */ index) =>
      this.rules.program.entries[key].stacks || keys.indexOf(key) === index;
    return asItems(entries).filter((_, index) => counts(keys[index], index));
  }

  forget() {
    this.#known.clear();
  }

  /** @param {Value} owner @param {string} name @returns {Value} */
  #field(owner, name) {
    if (Array.isArray(owner)) return withinLimit(owner.flatMap((item) => asItems(this.#field(item, name))));
    if (isMember(owner)) return this.ofMember(memberOf(this.fight, String(owner)), name);
    if (owner instanceof EntryValue) return this.#ofEntry(owner, name);
    return owner === NOBODY ? NOBODY : fail(phrase("Only a member or an entry has '{name}'.", { name }));
  }

  /** @param {EntryValue} entry @param {string} name */
  #ofEntry(entry, name) {
    if (name === "id") return entry.id;
    const { entries, blanks } = this.rules.program;
    const fields = lookUp(entries, entry.key)?.fields ?? {};
    return evaluate(lookUp(fields, name) ?? lookUp(blanks, name) ?? 0, this);
  }

  /** A value that only other sorts of member have is 0. @param {Member} member @param {string} name @returns {Value} */
  ofMember(member, name) {
    const inState = member.state.get(name);
    if (inState !== undefined) return inState;
    if (name === "id" || name === "name" || name === "side" || name === "rules") return member[name];
    const key = `${name} ${member.id}`;
    if (!this.#known.has(key)) {
      const figure = lookUp(this.rules.figures, name);
      if (["holds", "in_force", "blocked"].includes(name)) this.#settle(member);
      else if (figure !== undefined) this.#known.set(key, this.forMember(member, figure));
    }
    return this.#known.get(key) ?? member.made.get(name) ?? 0;
  }

  /** @param {Member} member */
  #settle(member) {
    const { entries } = this.rules.program;
    const keys = [...member.keys];
    for (const slot of Object.values(this.rules.state)) {
      if (slot.held === false || !this.holdsFor(member, slot.held)) continue;
      keys.push(.../** @type {string[]} */ (asPlain(member.state.get(slot.name) ?? [])));
    }
    const inForce = settle(entries, "", keys)[0].map((held) => held.entry);
    const valuesOf = (/** @type {string[]} */ some) => some.map((key) => asValue(entries[key]));
    this.#known.set(`holds ${member.id}`, valuesOf(keys));
    this.#known.set(`in_force ${member.id}`, inForce.map(asValue));
    this.#known.set(`blocked ${member.id}`, valuesOf(inForce.flatMap((entry) => entry.blocks)));
  }
}

/** @param {Value} value */
export function isTruthy(value) {
  return Boolean(Array.isArray(value) ? value.length : value);
}

/** @param {Value[]} items */
export function withinLimit(items) {
  return items.length > MAX_ITEMS ? fail(phrase("A list may hold at most {most} things.", { most: MAX_ITEMS })) : items;
}

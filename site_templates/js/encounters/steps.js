// Carries out the steps of actions, events and reactions. encounters/steps.py is its twin.

import { EntryValue, equal, whole } from "../engine/expression.js";
import { RefusedError } from "../engine/machine.js";
import { play } from "../engine/run.js";
import { account, fill } from "../engine/wording.js";
import { phrase } from "../phrases.js";
import { asItems, asPlain, fail, lookUp, MEMBER_PREFIX, memberValue, noteTurn, stateValue, unusedId } from "./fight.js";
import { admit } from "./members.js";
import { TurnScope } from "./scope.js";
import { brokenLimit, fitted, fromPlain, isSame, LIST_TYPES, withinLimits } from "./slots.js";

/** @import { Dice } from "../engine/pools.js" */
/** @import { Inputs, Phrase, Procedure, Value, Values } from "../engine/program.js" */
/** @import { CastMember, Line, Plain } from "./api.js" */
/** @import { Fight, Member, PlayStep, Rules } from "./rules.js" */

// The events that happen without a `do`.
export const ARRIVAL = "arrival";
export const TURN_START = "turn-start";
export const TURN_END = "turn-end";
export const AFTERWARDS = "afterwards";
// An example remarks on each entry that made no difference. In an encounter that would be most of what a member holds.
const SILENT_EVENTS = ["idle", "by_hand", "repeated"];

/** One turn in progress. It changes the fight that it is given. */
export class Runner {
  /** @type {Line[]} */
  lines = [];
  /** The inputs of the action in hand. @type {Values} */
  chosen = new Map();
  /** Called before a procedure is played, for the page to look ahead. @type {(procedure: Procedure, inputs: Inputs) => void} */
  beforeRun = () => {};

  /** @param {Rules} rules @param {Fight} fight @param {Dice} dice */
  constructor(rules, fight, dice) {
    this.rules = rules;
    this.fight = fight;
    this.dice = dice;
    this.scope = new TurnScope(rules, fight);
  }

  /** @param {PlayStep[]} steps */
  take(steps) {
    for (const step of steps) {
      if (step.verb === "for_each") this.#repeat(step);
      else if (this.scope.holds(step.when)) this.#carryOut(step);
    }
  }

  /**
   * The event's own steps, and then the reactions of these entries, or else of those in force.
   * @param {string} event @param {Member} member @param {Value[]} [entries]
   */
  happen(event, member, entries) {
    if (event === TURN_START) noteTurn(this.fight, member);
    this.scope.naming({ me: memberValue(member) }, () => {
      this.take(this.rules.events[event]);
      const reactions = lookUp(this.rules.reactions, event);
      if (!reactions) return;
      for (const entry of entries ?? asItems(this.scope.ofMember(member, "in_force"))) {
        const steps = entry instanceof EntryValue && reactions[entry.key];
        if (steps) this.scope.naming({ entry }, () => this.take(steps));
      }
    });
  }

  /** @param {Record<string, CastMember>} cast */
  join(cast) {
    const arrivals = admit(this.scope, cast);
    for (const { member } of arrivals) this.happen(ARRIVAL, member);
    // What a file states is how the member stands once it has arrived.
    for (const { member, given } of arrivals) this.setByHand(member, given);
  }

  /** @param {Member} member @param {Record<string, Plain>} given */
  setByHand(member, given) {
    const { state } = this.rules;
    for (const [name, plain] of Object.entries(given)) {
      const slot = lookUp(state, name) ?? fail(phrase("No state is called '{id}'.", { id: name }));
      this.scope.change(member, name, fromPlain(this.scope, slot, plain));
    }
    for (const name of Object.keys(given)) {
      const problem = brokenLimit(this.scope, member, state[name], stateValue(member, name));
      if (problem) fail(problem);
    }
  }

  /** @param {PlayStep} step */
  #repeat(step) {
    for (const item of asItems(this.scope.workOut(step.items ?? ""))) {
      this.scope.naming({ [step.subject]: item }, () => {
        if (this.scope.holds(step.when)) this.#carryOut(step);
      });
    }
  }

  /** @param {PlayStep} step */
  #carryOut(step) {
    const { verb } = step;
    if (verb === "refuse") throw new RefusedError([this.#words(step.say)]);
    if (verb === "let") {
      for (const [name, working] of step.values) this.scope.names.set(name, this.scope.workOut(working));
    } else if (verb === "set" || verb === "add" || verb === "remove") {
      for (const [path, working] of step.values) this.#change(verb, path, this.scope.workOut(working));
    } else if (verb === "do") {
      this.#do(step);
    } else if (verb === "run") {
      this.#run(step);
    } else if (verb === "join") {
      this.#callUp(step.subject);
    }
    this.take(step.steps);
    if (!step.say.length) return;
    const line = { words: this.#words(step.say), changes: [], picks: [], asks: verb === "ask" };
    this.lines.push(line.asks && step.subject ? { ...line, offer: this.#offer(step.subject) } : line);
  }

  /** @param {string} id */
  #offer(id) {
    const { label, whole_cast } = this.rules.actions[id];
    return { label, turn: whole_cast ? { do: id } : { who: String(this.scope.get("me")), do: id } };
  }

  /** A member has no page to link to. @param {Phrase} phrase */
  #words(phrase) {
    return fill(phrase, this.scope).map((part) => (part.link?.startsWith(MEMBER_PREFIX) ? { text: part.text } : part));
  }

  /** @param {string} verb @param {string} path @param {Value} amount */
  #change(verb, path, amount) {
    const dot = path.lastIndexOf(".");
    const slot = this.rules.state[path.slice(dot + 1)];
    for (const member of this.scope.membersIn(this.scope.workOut(["name", path.slice(0, dot)]))) {
      const before = stateValue(member, slot.name);
      let after = amount;
      if (verb !== "set" && LIST_TYPES.includes(slot.type)) {
        after = verb === "add" ? [...asItems(before), ...asItems(amount)] : without(asItems(before), asItems(amount));
      } else if (verb !== "set") {
        after = this.scope.workOut([verb === "add" ? "+" : "-", whole(before), whole(amount)]);
      }
      after = fitted(slot, after);
      if (slot.type === "number") after = withinLimits(this.scope, member, slot, whole(after));
      if (!isSame(after, before)) this.scope.change(member, slot.name, after);
    }
  }

  /** @param {PlayStep} step */
  #given(step) {
    return Object.fromEntries(step.values.map(([name, working]) => [name, this.scope.workOut(working)]));
  }

  /** @param {PlayStep} step */
  #do(step) {
    const members = this.scope.membersIn(this.scope.workOut(step.items ?? ["name", "me"]));
    const entries = step.entries === null ? undefined : asItems(this.scope.workOut(step.entries));
    this.scope.naming(this.#given(step), () => {
      for (const member of members) this.happen(step.subject, member, entries);
    });
  }

  /** @param {PlayStep} step */
  #run(step) {
    const { program } = this.rules;
    const procedure = program.procedures[step.subject];
    const inputs = this.#inputsFor(procedure, this.#given(step));
    this.beforeRun(procedure, inputs);
    const { outcome, events, values } = play(program, procedure, inputs, this.dice);
    this.scope.roll = new Map(values).set("outcome", procedure.result === null ? outcome : Number(outcome));
    if (step.quiet) return;
    const told = events.filter((event) => !SILENT_EVENTS.includes(event.kind));
    for (const line of account(program, told)) this.lines.push({ ...line, asks: false });
  }

  /** @param {Procedure} procedure @param {Inputs} given */
  #inputsFor(procedure, given) {
    /** @type {Inputs} */
    const inputs = {};
    for (const spec of procedure.inputs) {
      const value = lookUp(given, spec.name) ?? this.chosen.get(spec.name) ?? spec.default;
      inputs[spec.name] = value;
      if (!spec.side) continue;
      const keys = asItems(value).map((item) => String(asPlain(item)));
      if (!keys.every((key) => lookUp(this.rules.program.entries, key))) {
        fail(phrase("{label} can hold only entries.", { label: spec.label }));
      }
      inputs[spec.name] = keys;
    }
    return inputs;
  }

  /** @param {string} key */
  #callUp(key) {
    const { id, copy } = unusedId(this.fight, key.slice(key.indexOf(":") + 1));
    const { name } = this.rules.entries[key];
    const side = String(this.scope.get("me.side"));
    this.join({ [id]: { entry: key, side, name: copy === 1 ? name : `${name} ${copy}` } });
  }
}

/** One copy goes for each that is named. @param {Value[]} items @param {Value[]} unwanted */
function without(items, unwanted) {
  const left = [...items];
  for (const item of unwanted) {
    const index = left.findIndex((each) => equal(each, item));
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

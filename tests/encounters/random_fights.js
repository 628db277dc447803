// Plays seeded random fights through the code that the page runs, and reports every step for Python to repeat.

import { RunError } from "../engine/expression.js";
import { plain } from "../engine/wording.js";
import { actionsFor, formFor, sourcesOf, viewOf } from "./offers.js";
import { readScript, snapshotOf } from "./saved.js";
import { newMember, replay, start, stateOf, take } from "./turns.js";

// A linear congruential generator, with the constants of Numerical Recipes.
function seeded(seed) {
  let state = seed * 7919;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

class Player {
  constructor(rules, seed) {
    this.rules = rules;
    this.random = seeded(seed);
    const reacting = Object.values(rules.reactions).flatMap(Object.keys);
    this.entries = [...new Set(reacting), ...Object.keys(rules.program.entries)];
  }

  below = (limit) => Math.floor(this.random() * limit);
  oneOf = (items) => items[this.below(items.length)];
  chance = (share) => this.random() < share;
  some = (items, most) => (items.length ? [...new Set(Array.from({ length: most }, () => this.oneOf(items)))] : []);

  member(index) {
    const { member, name } = this.oneOf(sourcesOf(this.rules));
    const side = this.rules.sides[index % 2]?.[0] ?? "";
    return { ...member, name: `${name} ${index}`, side, with: this.some(this.entries, this.below(9)) };
  }

  valueFor({ type, options, min, max }) {
    const values = options?.map(({ value }) => value);
    if (type === "flag") return this.chance(0.5);
    if (["entries", "members", "numbers"].includes(type)) return this.some(values, this.chance(0.8) ? 1 : this.below(4));
    if (values) return this.oneOf(values) ?? (type === "number" ? 0 : "");
    return (min ?? 0) + this.below((max ?? 6) - (min ?? 0) + 1);
  }

  /** Fills the pools that a short fight would leave empty. */
  boost(view) {
    const counters = view.state.filter(({ type, folded }) => type === "number" && !folded && this.chance(0.7));
    const harmless = counters.filter(({ id }) => id !== "wounds");
    return { who: view.id, set: Object.fromEntries(harmless.map(({ id, max }) => [id, max ?? 2 + this.below(6)])) };
  }

  turn(fight) {
    const views = viewOf(this.rules, fight);
    const view = this.oneOf(views);
    if (this.chance(0.06)) {
      const control = this.oneOf(view.state);
      return { who: view.id, set: { [control.id]: this.valueFor(control) } };
    }
    if (this.chance(0.01)) return newMember(fight, this.member(views.length), "Latecomer");
    if (this.chance(0.01) && views.length > 1) return { who: view.id, leave: true };
    const who = this.chance(0.02) ? "" : view.id;
    const offers = actionsFor(this.rules, fight, who);
    const usual = offers.filter(({ folded, refusal }) => !folded && !refusal);
    const offer = this.oneOf(usual.length && this.chance(0.75) ? usual : offers);
    if (!offer) return this.boost(view);
    const draft = { ...(who && { who }), do: offer.id, inputs: {} };
    for (const control of formFor(this.rules, fight, draft).controls) {
      const share = control.type === "entries" ? 0.8 : 0.4;
      if (this.chance(control.folded ? 0.1 : share)) draft.inputs[control.id] = this.valueFor(control);
    }
    const { targets, turn } = formFor(this.rules, fight, draft);
    const ids = this.chance(0.1) ? views.map(({ id }) => id) : targets?.options.map(({ value }) => value);
    return targets ? { ...turn, against: this.some(ids, 1 + this.below(targets.most)) } : turn;
  }
}

function report(played) {
  const lines = played.lines.map(({ words, asks }) => [plain(words), asks]);
  const { turn, title, changes, fight } = played;
  return { turn, title, changes, lines, round: fight.round, state: stateOf(fight) };
}

function fight(rules, seed, turnCount) {
  const player = new Player(rules, seed);
  const size = 2 + player.below(3);
  const cast = Object.fromEntries(Array.from({ length: size }, (_, index) => [`m${index}`, player.member(index)]));
  let played = start(rules, cast);
  const steps = [report(played)];
  const turns = [];
  const boosts = viewOf(rules, played.fight).map((view) => player.boost(view));
  for (let count = 0; count < size + turnCount; count += 1) {
    const turn = boosts[count] ?? player.turn(played.fight);
    const faces = [];
    try {
      const random = () => (faces.push(player.random()), faces.at(-1));
      played = take(rules, played.fight, turn, random);
      steps.push(report(played));
      turns.push(played.turn);
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      steps.push({ turn, faces, refusal: error.refusals ? error.message : "" });
    }
  }
  const saved = JSON.stringify({ name: `Fight ${seed}`, cast, turns });
  const reopened = replay(rules, readScript(saved)).at(-1).fight;
  const resumed = replay(rules, readScript(JSON.stringify(snapshotOf(played.fight, "")))).at(-1).fight;
  return { steps, saved, reopened: stateOf(reopened), resumed: stateOf(resumed) };
}

globalThis.fights = ([data, first, last, turnCount]) => {
  const rules = JSON.parse(data);
  return JSON.stringify(Array.from({ length: last - first }, (_, index) => fight(rules, first + index, turnCount)));
};
globalThis.api = { actionsFor, formFor, readScript, replay, start, stateOf, take, viewOf };

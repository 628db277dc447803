// Plays seeded random fights through the code that the page runs, and reports every step for Python to repeat.

import { RunError } from "../engine/expression.js";
import { Dice } from "../engine/pools.js";
import { plain } from "../engine/wording.js";
import { asItems, asPlain } from "./fight.js";
import { actionsFor, formFor, sourcesOf, viewOf } from "./offers.js";
import { readScript, snapshotOf } from "./saved.js";
import { Runner } from "./steps.js";
import { nameChoices, newMember, replay, start, stateOf, take } from "./turns.js";

const LISTS = ["entries", "members", "numbers"];
// A refused turn is tried again with other choices, and some refusals are kept to compare.
const TRIES = 6;
const REFUSALS_KEPT = 0.15;

// A linear congruential generator, with the constants of Numerical Recipes.
function seeded(seed) {
  let state = Math.imul(seed + 1, 2654435761);
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

class Player {
  constructor(rules, seed) {
    this.rules = rules;
    this.random = seeded(seed);
    this.reacting = [...new Set(Object.values(rules.reactions).flatMap(Object.keys))];
  }

  below = (limit) => Math.floor(this.random() * limit);
  oneOf = (items) => items[this.below(items.length)];
  chance = (share) => this.random() < share;
  some = (items, most) => (items.length ? [...new Set(Array.from({ length: most }, () => this.oneOf(items)))] : []);

  member(index) {
    const sources = sourcesOf(this.rules);
    const { member, name } = this.oneOf(this.chance(0.85) ? sources.slice(0, 4) : sources);
    const extras = [...this.some(this.reacting, 5), ...this.some(Object.keys(this.rules.program.entries), 3)];
    return { ...member, name: `${name} ${index}`, side: this.rules.sides[index % 2]?.[0] ?? "", with: extras };
  }

  valueFor(type, values, min, max) {
    if (type === "flag") return this.chance(0.5);
    if (LISTS.includes(type)) return this.some(values, this.chance(0.8) ? 1 : this.below(4));
    if (values) return this.oneOf(values) ?? (type === "number" ? 0 : "");
    return (min ?? 0) + this.below((max ?? 3) - (min ?? 0) + 1);
  }

  /** Fills the pools that a short fight would leave empty. */
  fullPools(view) {
    const pools = view.state.filter(({ id, type, folded }) => type === "number" && !folded && id !== "wounds");
    return Object.fromEntries(pools.map(({ id, max }) => [id, max ?? 2 + this.below(7)]));
  }

  turn(fight) {
    const members = [...fight.cast.values()];
    const member = this.oneOf(members);
    if (this.chance(0.04)) {
      const { id, type, options, min, max } = this.oneOf(viewOf(this.rules, fight)[members.indexOf(member)].state);
      const values = options?.map(({ value }) => value);
      return { who: member.id, set: { [id]: this.valueFor(type, values, min, max) } };
    }
    if (this.chance(0.01)) return newMember(fight, this.member(members.length), "Latecomer");
    if (this.chance(0.01) && members.length > 1) return { who: member.id, leave: true };
    const runner = new Runner(this.rules, fight, new Dice([]));
    const actions = Object.values(this.rules.actions);
    const offered = actions.filter((action) => runner.scope.holdsFor(member, action.offered));
    const usual = offered.filter((action) => action.targets && !action.folded);
    const action = this.oneOf([usual, usual, usual, usual, offered, offered, actions][this.below(7)]) ?? actions[0];
    const turn = this.choices(runner, action, member);
    return action.whole_cast && this.chance(0.7) ? { do: action.id } : turn;
  }

  choices(runner, action, member) {
    const { scope } = runner;
    const listed = (working) => asItems(scope.workOut(working)).map(asPlain);
    const turn = { who: member.id, do: action.id, inputs: {} };
    nameChoices(runner, action, member, turn);
    for (const slot of action.inputs) {
      const isNeeded = slot.type === "entries" || slot.suggest !== null;
      if (!scope.holds(slot.shown_when) || !this.chance(isNeeded ? 0.85 : slot.folded ? 0.08 : 0.4)) continue;
      let values = slot.among === null ? null : listed(slot.among);
      if (slot.type === "choice") values = slot.choices.map(([value]) => value);
      if (slot.type === "entries") values ??= slot.keys;
      const [min, max] = [slot.min, slot.up_to ?? slot.max].map((tree) => (tree === null ? null : scope.workOut(tree)));
      turn.inputs[slot.id] = this.valueFor(slot.type, values, min, max);
      nameChoices(runner, action, member, turn);
    }
    if (!action.targets) return turn;
    const ids = this.chance(0.1) ? listed(["name", "cast"]) : listed(action.targets.among);
    return { ...turn, against: this.some(ids, scope.workOut(action.targets.most)) };
  }
}

function report(played) {
  const lines = played.lines.map(({ words, asks }) => [plain(words), asks]);
  const { turn, title, changes, fight } = played;
  return { turn, title, changes, lines, round: fight.round, state: stateOf(fight) };
}

function fight(rules, seed, turnCount, isSaved) {
  const player = new Player(rules, seed);
  const size = 2 + player.below(3);
  const cast = Object.fromEntries(Array.from({ length: size }, (_, index) => [`m${index}`, player.member(index)]));
  for (const view of viewOf(rules, start(rules, cast).fight)) cast[view.id].state = player.fullPools(view);
  let played = start(rules, cast);
  const steps = [report(played)];
  const turns = [];
  for (let tries = 0; turns.length < turnCount && tries < TRIES * turnCount; tries += 1) {
    const turn = player.turn(played.fight);
    const faces = [];
    const random = () => faces[faces.push(player.random()) - 1];
    try {
      played = take(rules, played.fight, turn, random);
      steps.push(report(played));
      turns.push(played.turn);
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      if (!error.refusals || player.chance(REFUSALS_KEPT)) steps.push({ turn, faces, refusal: error.message });
    }
  }
  if (!isSaved) return { steps };
  const saved = JSON.stringify({ name: `Fight ${seed}`, cast, turns });
  const stateAfter = (text) => stateOf(replay(rules, readScript(text)).at(-1).fight);
  return { steps, saved, reopened: stateAfter(saved), resumed: stateAfter(JSON.stringify(snapshotOf(played.fight, ""))) };
}

globalThis.fights = ([data, seeds, turnCount, savedEvery]) => {
  const rules = JSON.parse(data);
  return JSON.stringify(seeds.map((seed) => fight(rules, seed, turnCount, seed % savedEvery === 0)));
};
globalThis.api = { actionsFor, formFor, readScript, replay, viewOf };

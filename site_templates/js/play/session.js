/** One fight and its history. The script is all that is kept: the state follows from it, and undoing drops a turn. */

import { RunError } from "../engine/expression.js";
import { readScript } from "../encounters/saved.js";
import { replay, take } from "../encounters/turns.js";
import { phrase } from "../phrases.js";

/** @import { Played, Rules, Script, Turn } from "../encounters/api.js" */
/** @import { ToldTurn } from "./types.js" */

/** As in model/files/encounter.py: a longer fight could not be opened again. */
const MAX_TURNS = 2000;

export class Session {
  /** The start, and then each turn. @type {Played[]} */
  played;
  /** The turn that was undone last comes last. @type {Played[]} */
  undone = [];
  /** Turns from before the rules changed, which can be read and no longer undone. @type {ToldTurn[]} */
  earlier = [];
  /** Whether a step has been taken in this browser. Until then, its link or file holds all of it. */
  isOwn = false;
  #opening;

  /** Throws a RunError that names the turn, if the rules do not allow one. @param {Rules} rules @param {Script} script */
  constructor(rules, script = { name: "", cast: {}, turns: [] }) {
    this.rules = rules;
    this.name = script.name;
    this.#opening = { ...script, turns: [] };
    this.played = replay(rules, this.#opening);
    for (const turn of script.turns) {
      try {
        this.played.push(take(rules, this.fight, turn));
      } catch (error) {
        if (!(error instanceof RunError)) throw error;
        throw new RunError(phrase("Turn {number}: {problem}", { number: this.played.length, problem: error.message }));
      }
    }
  }

  /** From a file or a link. @param {Rules} rules @param {string} text */
  static fromText(rules, text) {
    return new Session(rules, readScript(text));
  }

  get last() {
    return this.played[this.played.length - 1];
  }

  get fight() {
    return this.last.fight;
  }

  get fightBeforeLast() {
    return this.played[this.played.length - 2].fight;
  }

  get canUndo() {
    return this.played.length > 1;
  }

  /** @returns {Script} */
  get script() {
    return { ...this.#opening, name: this.name, turns: this.played.slice(1).map(({ turn }) => turn) };
  }

  /** Dice that the turn does not give are rolled. @param {Turn} turn */
  add(turn) {
    if (this.played.length > MAX_TURNS) {
      throw new RunError(phrase("A fight has at most {most} steps. Start a new one.", { most: MAX_TURNS }));
    }
    this.played.push(take(this.rules, this.fight, turn, Math.random));
    this.undone = [];
  }

  /** @param {Turn} turn */
  replaceLast(turn) {
    this.played[this.played.length - 1] = take(this.rules, this.fightBeforeLast, turn, Math.random);
    this.undone = [];
  }

  undo() {
    if (this.canUndo) this.undone.push(...this.played.splice(-1));
  }

  redo() {
    this.played.push(...this.undone.splice(-1));
  }
}

/** What `work` gives, or nothing if the rules do not allow it. @template T @param {() => T} work */
export function allowed(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof RunError) return undefined;
    throw error;
  }
}

/** The fights that this browser keeps for a game: the one in hand, and a few that were put aside. */

import { lookUp } from "../encounters/fight.js";
import { readScript, snapshotOf } from "../encounters/saved.js";
import { recall, remember } from "../site.js";
import { toldTurn } from "./log.js";
import { allowed } from "./session.js";

/** @import { Session } from "./session.js" */
/** @import { StoredFight } from "./types.js" */

/** Every later release must still open this version. */
const VERSION = 1;
/** These two keep a game's fights well inside the 5 MB or so that a browser gives a whole site. */
const MOST_TURNS_TOLD = 100;
const MOST_PUT_ASIDE = 8;

/** @param {Session} session @returns {StoredFight} */
function asStored(session) {
  const { rules, fight, script, isOwn } = session;
  /** @type {StoredFight["sources"]} */
  const sources = {};
  for (const { id, written } of fight.cast.values()) {
    const build = typeof written.build === "string" ? lookUp(rules.builds, written.build) : undefined;
    const entry = written.entry ?? "";
    const source = build ?? lookUp(rules.entries, lookUp(rules.renamed, entry) ?? entry);
    if (source) sources[id] = source;
  }
  const recent = session.played.slice(1).slice(-MOST_TURNS_TOLD).map(toldTurn);
  const told = [...session.earlier, ...recent].slice(-MOST_TURNS_TOLD);
  const standing = snapshotOf(fight, script.name);
  const toldBefore = told.length - recent.length;
  return { version: VERSION, savedAt: Date.now(), isOwn, script, standing, sources, told, toldBefore };
}

/** @param {any} turn */
function isToldTurn(turn) {
  return Array.isArray(turn?.lines) && [turn.title, ...turn.lines].every((text) => typeof text === "string");
}

/** Nothing, if it is damaged or comes from a later release. @param {string} text @returns {StoredFight | undefined} */
export function readStored(text) {
  try {
    const stored = JSON.parse(text);
    if (stored.version !== VERSION) return undefined;
    const script = readScript(JSON.stringify(stored.script));
    const standing = readScript(JSON.stringify(stored.standing));
    return { ...stored, script, standing, sources: { ...stored.sources }, told: stored.told.filter(isToldTurn) };
  } catch {
    return undefined;
  }
}

export class FightStore {
  /** What this page last read or wrote. @type {string | undefined} */
  #known;
  #isUnreadable = false;

  /** @param {string} game */
  constructor(game) {
    this.key = `fight:${game}`;
    this.asideKey = `fights-aside:${game}`;
  }

  /** Whether another tab has saved since. */
  get hasChanged() {
    return recall(this.key) !== this.#known;
  }

  get isUnreadable() {
    return this.#isUnreadable;
  }

  /** What `open` makes of the fight in hand, if there is one that can be read. @template T @param {(stored: StoredFight) => T} open */
  read(open) {
    this.#known = recall(this.key);
    const stored = readStored(this.#known);
    const opened = stored && allowed(() => open(stored));
    this.#isUnreadable = Boolean(this.#known) && !opened;
    return opened;
  }

  /** @param {Session} session @returns {boolean} False if storage is blocked or full. */
  write(session) {
    // What this release cannot read may still be read by another.
    if (this.#isUnreadable) this.#putAside(this.#known ?? "");
    this.#known = JSON.stringify(asStored(session));
    this.#isUnreadable = false;
    return remember(this.key, this.#known);
  }

  /** The latest comes first. @returns {string[]} */
  aside() {
    try {
      return JSON.parse(recall(this.asideKey)).filter((/** @type {unknown} */ text) => typeof text === "string");
    } catch {
      return [];
    }
  }

  /** Makes room for another fight. Says whether there was anything worth keeping. */
  putPresentAside() {
    const stored = readStored(this.#known ?? "");
    if (!stored?.isOwn || !Object.keys(stored.standing.cast).length) return false;
    this.#putAside(this.#known ?? "");
    return true;
  }

  /** @param {string} text */
  #putAside(text) {
    const others = this.aside().filter((other) => other !== text);
    remember(this.asideKey, JSON.stringify([text, ...others].slice(0, MOST_PUT_ASIDE)));
  }

  /** @param {string} text */
  dropAside(text) {
    remember(this.asideKey, JSON.stringify(this.aside().filter((other) => other !== text)));
  }
}

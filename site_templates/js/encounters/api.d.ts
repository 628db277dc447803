// What a page needs to run an encounter. The functions are in turns.js, offers.js and saved.js, and touch no DOM.
//
// A turn that breaks a rule throws the engine's RefusedError, whose `refusals` are words with links. Anything else that
// cannot be played throws a RunError, whose message is for the reader. No function changes what it is given.

import type { AccountLine, FaceValue, Odds, Procedure, Words } from "../engine/program.js";

export type { Fight, Rules } from "./rules.js";
import type { Fight } from "./rules.js";

/** A value as a file holds it. An entry is its key, such as `kind:id`, and a member is its id, or "" for nobody. */
export type Plain = number | boolean | string | (number | string)[];
export type FieldType = "number" | "flag" | "choice" | "entries" | "member" | "members" | "numbers";

/** As a file in builds/. `choices` are by input id. Creation rules are not applied, so it may be unfinished. */
export type InlineBuild = { name: string; rules: string; choices: Record<string, Plain> };
/** With neither `build` nor `entry`, it is a plain member, if `rules.plain` names such a thing. */
export type CastMember = {
  name?: string;
  side?: string;
  build?: string | InlineBuild;
  entry?: string;
  with?: string[];
  state?: Record<string, Plain>;
};
/** One of: an action (`do`), a change by hand (`who` and `set`), an arrival (`join`), a departure (`who` and `leave`). */
export type Turn = {
  who?: string;
  do?: string;
  against?: string[];
  inputs?: Record<string, Plain>;
  dice?: FaceValue[];
  set?: Record<string, Plain>;
  join?: Record<string, CastMember>;
  leave?: boolean;
};
/** An encounter file. Store this: the state follows from it. As JSON it is a file that `rulebinder play` replays. */
export type Script = {
  name: string;
  cast: Record<string, CastMember>;
  turns: Turn[];
  round?: number;
  acted?: string[];
};

/** `asks` marks a prompt for the GM, and `offer` is a turn that answers it. A link is a key of `rules.links`. */
export type Line = AccountLine & { asks: boolean; offer?: { label: string; turn: Turn } };
export type StateChange = { member: string; field: string; label: string; before: string; after: string };
/**
 * What `start(rules, cast)` and `take(rules, fight, turn, random?)` give; `replay(rules, script)` gives one for the
 * start and one for each turn. `turn` has every face that was used, and is the one to store. Given `dice` are used first
 * and then `random`, so a turn can be taken again with the same faces and another input, such as a reroll.
 */
export type Played = { fight: Fight; turn: Turn; title: string; lines: Line[]; changes: StateChange[] };

export type Option = { value: string | number; label: string; link: string; refusal: Words[] | null };
/**
 * A piece of a member's state, or an input of an action. Every type but `flag` and `number` has `options`, and so does
 * a `number` that is chosen from a list. `entries`, `members` and `numbers` hold a list of their options' values.
 */
export type Control = {
  id: string;
  label: string;
  type: FieldType;
  value: Plain;
  text: string;
  min: number | null;
  max: number | null;
  options: Option[] | null;
  folded: boolean;
};
/** From `viewOf(rules, fight)`. `status` holds words such as "Defeated". `out` members cannot act for now. */
export type MemberView = {
  id: string;
  name: string;
  side: string;
  acted: boolean;
  out: boolean;
  status: string[];
  state: Control[];
  holds: { key: string; name: string; copies: number }[];
};
/** From `actionsFor(rules, fight, who)`; with `who` as "", the actions for the whole cast. */
export type Offer = { id: string; label: string; link: string; folded: boolean; refusal: Words[] | null };
/**
 * From `formFor(rules, fight, draft)`, where the draft has `who`, `do` and only what the player has touched so far.
 * `turn` is the draft with likely values filled in, ready for `take` unless there is a `refusal`. The `lines` of
 * its roll tell how the dice add up.
 */
export type Form = {
  turn: Turn;
  targets: { label: string; most: number; options: Option[] } | null;
  controls: Control[];
  refusal: Words[] | null;
  roll: { procedure: Procedure; odds: Odds; count: number; faces: FaceValue[]; lines: AccountLine[] } | null;
};
/** From `sourcesOf(rules)`: the builds and entries that can join, and a plain member if the game has them. */
export type Source = { name: string; group: string; link: string; member: CastMember };

// Also in turns.js:
//   stateOf(fight): Record<member id, Record<field id, Plain>>, and `fight.round`
//   newMember(fight, member, name): Turn, a `join` with an unused id and a name such as "Wolf 2"
// In saved.js:
//   readScript(text): Script, for a file or a link; it checks the shape, and `replay` checks the rest
//   snapshotOf(fight, name): Script, with no turns, which starts where the fight now stands

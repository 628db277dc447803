// The rules of play, as pipeline/rulebinder/encounters/rules.py describes them, and a fight as fight.py does.

import type { Phrase, Program, Tree, Value } from "../engine/program.js";
import type { CastMember, FieldType, Plain } from "./api.js";

export type Picking = { sources: Tree[]; where: Tree; first: Tree | null };
export type Working = Tree | Picking;
export type PlayStep = {
  verb: string;
  when: Tree;
  subject: string;
  values: [string, Working][];
  items: Working | null;
  entries: Working | null;
  quiet: boolean;
  steps: PlayStep[];
  say: Phrase;
};
export type Slot = {
  id: string;
  name: string;
  type: FieldType;
  label: string;
  start: Working | null;
  min: Tree | null;
  max: Tree | null;
  up_to: Tree | null;
  choices: [string, string][];
  keys: string[];
  among: Working | null;
  option: Phrase;
  suggest: Working | null;
  held: Tree;
  shown_when: Tree;
  folded: boolean;
};
export type Action = {
  id: string;
  label: string;
  link: string;
  free: Tree;
  offered: Tree;
  whole_cast: boolean;
  folded: boolean;
  targets: { label: string; among: Working; most: Tree; suggest: Working } | null;
  inputs: Slot[];
  first: PlayStep[];
  steps: PlayStep[];
};
export type MemberKind = {
  label: string;
  side: string;
  takes: Record<string, string[]>;
  holds: string[];
  values: [string, Tree][];
};
export type ReadyMade = { name: string; rules: string; choices: Record<string, Plain> };
/** `links` lead from the site's root. `renamed` gives today's key for an entry's former one. */
export type Rules = {
  game: string;
  links: Record<string, string>;
  markup: Record<string, string>;
  renamed: Record<string, string>;
  program: Program;
  sides: [id: string, label: string][];
  plain: string;
  members: Record<string, MemberKind>;
  builds: Record<string, ReadyMade>;
  entries: Record<string, ReadyMade>;
  state: Record<string, Slot>;
  figures: Record<string, Working>;
  status: [string, Tree][];
  actions: Record<string, Action>;
  events: Record<string, PlayStep[]>;
  reactions: Record<string, Record<string, PlayStep[]>>;
};

/** `written` is the member as it joined, with today's keys, and without the further entries that went into its state. */
export type Member = {
  id: string;
  name: string;
  side: string;
  rules: string;
  made: Map<string, Value>;
  keys: string[];
  state: Map<string, Value>;
  written: CastMember;
};
export type Fight = { cast: Map<string, Member>; round: number; acted: string[] };

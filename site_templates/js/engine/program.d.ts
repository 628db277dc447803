// The compiled mechanics, as pipeline/rulebinder/engine/program.py describes them, and what a run makes of them.

import type { EntryValue } from "./expression.js";

export type Value = number | boolean | string | EntryValue | Value[];
export type Tree = number | boolean | string | [string, ...Tree[]];
export type Values = Map<string, Value>;
export type Scope = { get(name: string): Value | undefined };
/** By name. A list of entries holds their keys. */
export type Inputs = Record<string, Value>;
export type FaceValue = number | string;

export type Words = { text: string; link?: string };
export type Phrase = (Words | { value: Tree; nouns: string[] })[];

export type Input = {
  id: string;
  name: string;
  type: "number" | "flag" | "choice" | "entries" | "text";
  label: string;
  default: Value;
  min: number | null;
  max: number | null;
  choices: [string, string][];
  offers: string[];
  side: string;
  many: boolean;
  folded: boolean;
  shown_when: Tree;
};
export type Roll = {
  count: Tree;
  sides: Tree | null;
  faces: FaceValue[];
  deck: string;
  reshuffle: boolean;
  reroll: Tree;
  explode: Tree;
  depth: number;
  keep: Tree | null;
  lowest: boolean;
  reads: string[];
  needed: string[];
  traits: Tree[];
};
export type Step = {
  verb: string;
  when: Tree;
  say: Phrase;
  formulas: [string, Tree][];
  side: string;
  penalty: boolean;
  roll: Roll | null;
  steps: Step[];
};
export type Procedure = {
  id: string;
  name: string;
  inputs: Input[];
  steps: Step[];
  outcomes: { id: string; label: string; when: Tree }[];
  result: Tree | null;
  result_label: string;
  result_nouns: string[];
  named: string[];
};
export type Effect = { operation: string; amount: Tree; to: string[]; when: Tree; needs: string[] };
export type CompiledEntry = {
  key: string;
  id: string;
  name: string;
  group: string;
  fields: Record<string, Tree>;
  effects: Effect[];
  brings: string[];
  blocks: string[];
  stacks: boolean;
  by_hand: boolean;
  rule: string;
};
export type Program = {
  procedures: Record<string, Procedure>;
  entries: Record<string, CompiledEntry>;
  blanks: Record<string, Tree>;
  decks: Record<string, [key: string, copies: number][]>;
  remarks: Record<string, Phrase>;
};

// sides.py and pools.py
export type Held = { entry: CompiledEntry; copies: number; side: string };
export type PoolFace = {
  value: FaceValue;
  scores: (number | boolean)[];
  copies: number;
  rank: number;
  rerolls: boolean;
  explodes: boolean;
  traits: string;
};
export type Pool = { roll: Roll; count: number; faces: PoolFace[]; keep: number | null };
export type Pick = { face: PoolFace; was: FaceValue | null; added: boolean };
export type Throw = { pool: Pool; chains: Pick[][]; kept: number[] };

// events.py, run.py and wording.py
export type EffectChange = { held: Held; name: string; operation: string; amount: Value };
export type RunEvent = {
  kind: string;
  values: Values;
  step?: Step;
  held?: Held;
  changes?: EffectChange[];
  throw?: Throw;
};
export type Play = { outcome: string; events: RunEvent[]; values: Values };
export type WordedPick = {
  face: Words;
  look: string;
  was: string;
  added: boolean;
  kept: boolean;
  marks: number | null;
};
export type AccountLine = { words: Words[]; changes: { entry: Words; amount: string }[]; picks: WordedPick[] };

// distributions.py and odds.py
export type Fall = { tallies: number[]; weight: bigint; isAtDepthLimit: boolean; drawn: number[] };
export type Fraction = { top: bigint; bottom: bigint };
export type Odds = Map<string, Fraction>;
export type Chances = { outcomes: Odds; atDepthLimit: Fraction };

// site/browser/examples_data.py and site/content/examples.py
/** `markup` has the HTML, escaped by the build, of each text that holds a symbol or differs between notations. */
export type Mechanics = {
  game: string;
  program: Program;
  links: Record<string, string>;
  markup: Record<string, string>;
};
export type State = { inputs: Inputs; dice: FaceValue[] };
/** `pinned` names the inputs that stay in view whatever their `shown_when` says. */
export type Start = State & { game: string; procedure: string; compare: string; pinned: string[] };

declare global {
  var rulebinderMechanics: Map<string, Mechanics> | undefined;
}

// The compiled mechanics, as pipeline/rulebinder/engine/program.py describes them.

export type Value = number | boolean | string | Value[];
export type Tree = number | boolean | string | [string, ...Tree[]];
export type Values = Map<string, Value>;
export type Scope = { get(name: string): Value | undefined };
export type Inputs = Record<string, Value>;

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
  rule: Phrase;
  choices: [string, string][];
  offers: string[];
  side: string;
  many: boolean;
  folded: boolean;
  shown_when: Tree;
};
export type Roll = { dice: Tree; sides: Tree; reroll: Tree; keep: Tree | null; lowest: boolean };
export type Step = {
  verb: string;
  when: Tree;
  say: Phrase;
  formulas: [string, Tree][];
  side: string;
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
};
export type Program = {
  procedures: Record<string, Procedure>;
  entries: Record<string, CompiledEntry>;
  blanks: Record<string, Tree>;
};

export type Held = { entry: CompiledEntry; copies: number };
export type DicePool = {
  count: number;
  scores: (number | boolean)[][];
  rerolls: boolean[];
  keep: number | null;
  lowest: boolean;
};
export type Die = { face: number; sides: number; was: number; kept: boolean; marks: number | null };
export type Line = { words: Words[]; changes: { entry: Words; amount: string }[]; dice: Die[] };
export type Play = { outcome: string; lines: Line[] };
export type Fraction = { top: bigint; bottom: bigint };
export type Odds = Map<string, Fraction>;

export type Mechanics = { program: Program; links: Record<string, string> };
export type State = { inputs: Inputs; dice: number[] };
export type Start = State & { game: string; procedure: string; compare: string };

declare global {
  var rulebinderMechanics: Map<string, Mechanics> | undefined;
}

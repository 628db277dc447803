// What site/browser/builder_data.py writes, and what the builder makes of it.

import type { Input, Mechanics, Tree, Values, Words } from "../engine/program.js";
import type { Build } from "../store/builds.js";

export type Curve = { label: string; columns: { words: string; keys: string[] }[] };
export type InputAids = {
  accepts: string[];
  budgets: { label: string; spent: Tree; limit: Tree }[];
  suggestions: string[];
  curve: Curve | null;
  hand: number | null;
};
/** `inputs` are by their names in formulas. A sample's id is that of a build, or the key of an entry. */
export type BuilderData = {
  sheet: [name: string, label: string][];
  inputs: Record<string, InputAids>;
  samples: { id: string; build: Build }[];
};
/** `renamed` gives today's key for an entry's former one. */
export type Creation = Mechanics & {
  renamed: Record<string, string>;
  builders: Record<string, BuilderData>;
};

/** How much of something an input has used. A count has no label. `least` is 0 and `most` Infinity if unbounded. */
export type Spending = { label: string; spent: number; least: number; most: number };
/**
 * A rule that a build does not meet. It `isPending` if the build only lacks something so far. `id` is the same for the
 * same rule and entry, whatever figures the words hold.
 */
export type Objection = { id: string; words: Words[]; input?: Input; entry: string; isPending: boolean };
/** A build is legal if it has no objections. */
export type Verdict = { values: Values; objections: Objection[] };

declare global {
  var rulebinderCreation: Creation | undefined;
}

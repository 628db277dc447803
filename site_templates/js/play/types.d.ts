// What the modules of the play page pass to each other.

import type { Child } from "../dom.js";
import type { Plain, Rules, Script } from "../encounters/api.js";
import type { ReadyMade } from "../encounters/rules.js";

/** What the dock shows. `body` scrolls, and `foot` stays under the thumb. */
export type PanelView = { title: string; body: Child[]; foot: Child[] };
/** `who` is the member that it is about, and `back` leaves it. It keeps its own state, and is drawn after every tap. */
export type Panel = { who?: string; back?: () => void; draw: () => PanelView };

/** A turn in plain words, which need no rules to be shown. */
export type ToldTurn = { title: string; lines: string[] };

/**
 * A fight as the browser keeps it. `script` is enough while the rules stay the same. `standing` (a script with no
 * turns), `sources` (what each member was made from) and `told` let it open as it stood once they have changed.
 * The first `toldBefore` of `told` come from before the script's start. `isOwn` is false until a step is taken here.
 */
export type StoredFight = {
  version: number;
  savedAt: number;
  isOwn: boolean;
  script: Script;
  standing: Script;
  sources: Record<string, ReadyMade>;
  told: ToldTurn[];
  toldBefore: number;
};

export type Values = Record<string, Plain>;

declare global {
  var rulebinderPlay: Rules | undefined;
}

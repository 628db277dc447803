/** For the printed sheet: a place to mark each thing that the game says a member of a fight keeps track of. */

/** @import { Control, Rules } from "../encounters/api.js" */
/** @import { Build } from "../store/builds.js" */
import { element } from "../dom.js";
import { viewOf } from "../encounters/offers.js";
import { start } from "../encounters/turns.js";
import { RunError } from "../engine/expression.js";

/** Past this many, it is quicker to write a figure or a name than to find the box. */
const MOST_BOXES = 24;

function box() {
  return element("i", { class: "rb-bd-box" });
}

/** @param {Control} control */
function marksFor({ type, min, max, options }) {
  if (type === "flag") return [box()];
  const isCounter = type === "number" && max !== null && max > 0 && max <= MOST_BOXES && (min ?? 0) >= 0;
  if (isCounter) return Array.from({ length: max }, box);
  const namesOthers = type === "member" || type === "members";
  if (!namesOthers && options?.length && options.length <= MOST_BOXES) {
    return options.map(({ label }) => element("span", {}, box(), ` ${label}`));
  }
  return [element("i", { class: "rb-bd-blank" })];
}

/** What the play page would show of the build as a fight starts. @param {Rules} rules @param {Build} build */
function stateOf(rules, build) {
  try {
    const [member] = viewOf(rules, start(rules, { only: { build } }).fight);
    return member.state.filter((control) => !control.folded);
  } catch (error) {
    // The build is too unfinished to have its figures.
    if (error instanceof RunError) return [];
    throw error;
  }
}

/** @param {Rules} rules @param {Build} build */
export function boxesFor(rules, build) {
  const rows = stateOf(rules, build).map((control) => {
    return element("div", {}, element("b", {}, control.label), ...marksFor(control));
  });
  return rows.length > 0 && element("div", { class: "rb-bd-printed rb-bd-boxes" }, ...rows);
}

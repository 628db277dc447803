/** The entries of a filtered list, as elements. */

/** @import { Item } from "../types.js" */
/** @import { Group } from "./selection.js" */
import { button, element } from "../dom.js";
import { entryView } from "../entry-view.js";
import { phrase } from "../phrases.js";

const ROWS_AT_ONCE = 100;

/** @param {Item[]} entries */
function stackOf(entries) {
  const stack = element("div", { class: "rb-stack" });
  const pager = element("div", { class: "rb-pager" });

  function addRows() {
    const shown = stack.childElementCount;
    const rows = entries.slice(shown, shown + ROWS_AT_ONCE).map((entry) => entryView(entry));
    stack.append(...rows);
    pager.hidden = stack.childElementCount === entries.length;
    return rows;
  }

  function showMore() {
    const [first] = addRows();
    first.querySelector("a")?.focus({ preventScroll: true });
  }

  pager.append(button({ class: "rb-button" }, showMore, phrase("Show more")));
  addRows();
  return [stack, pager];
}

/** @param {Group} group */
export function groupView({ heading, entries }) {
  const title = element("h2", { class: !heading && "rb-unseen", tabindex: "-1" }, heading || phrase("Results"));
  return element("section", {}, title, ...stackOf(entries));
}

/** A group that is closed until it is asked for. @param {Group} group */
export function foldedGroupView({ heading, entries }) {
  const view = element("details", {}, element("summary", {}, `${heading} (${entries.length})`));
  view.addEventListener("toggle", () => view.append(...stackOf(entries)), { once: true });
  return view;
}

/** The panel of results. Each shows enough of its rule to need no click. */

/** @import { Item } from "../types.js" */
/** @import { Result } from "./finder.js" */
/** @import { SearchIndex } from "./rank.js" */
import { all, element, one } from "../dom.js";
import { bodyOf, labelOf, nameOf } from "../entry-view.js";
import { pinButton } from "../hand/pins.js";
import { ROOT } from "../site.js";

const RESULTS_AT_ONCE = 7;
const NEAR_THE_END_PX = 400;

/** A result is one control, so nothing in it may be another. @param {HTMLElement} view */
function removeControls(view) {
  for (const link of all("a", view)) link.replaceWith(element("span", {}, ...link.childNodes));
  for (const button of all("button", view)) button.remove();
  for (const table of all("[tabindex]", view)) table.removeAttribute("tabindex");
}

/** A section may be long, so it is shown from the paragraph that answers the query. @param {HTMLElement} view @param {(texts: string[]) => number} bestOf */
function startAtBestParagraph(view, bestOf) {
  const paragraphs = all(".rb-rule > *", view);
  const best = bestOf(paragraphs.map((paragraph) => paragraph.textContent ?? ""));
  for (const paragraph of paragraphs.slice(0, Math.max(0, best))) paragraph.remove();
}

export class ResultsPanel {
  /** @type {Result[]} */
  results = [];
  chosen = 0;
  /** @type {(item: Item, texts: string[]) => number} */
  #bestParagraph = () => 0;

  /** @param {HTMLElement} drop */
  constructor(drop) {
    this.drop = drop;
    this.list = one("[role=listbox]", drop);
    // A list of options may hold nothing else, so the pins stand apart, and the style puts each over its result.
    this.pins = one(".rb-result-pins", drop);
    drop.addEventListener("scroll", () => {
      if (drop.scrollHeight - drop.scrollTop - drop.clientHeight < NEAR_THE_END_PX) this.#showMore();
    });
  }

  get chosenView() {
    return /** @type {HTMLAnchorElement | undefined} */ (this.list.children[this.chosen]);
  }

  /** @param {Result[]} results @param {SearchIndex} index @param {string} query */
  show(results, index, query) {
    this.results = results;
    this.#bestParagraph = (item, texts) => index.bestParagraph(item, texts, query);
    this.drop.scrollTop = 0;
    this.list.replaceChildren();
    this.pins.replaceChildren();
    this.list.hidden = !results.length;
    if (results.length) this.choose(0);
    // Further results come on scrolling, so there must be something to scroll.
    if (this.drop.scrollHeight <= this.drop.clientHeight) this.#showMore();
  }

  /** Tab goes from the box to the pin of the chosen result. @param {number} wanted */
  choose(wanted) {
    const position = Math.max(0, Math.min(wanted, this.results.length - 1));
    while (position >= this.list.childElementCount) this.#showMore();
    this.chosenView?.setAttribute("aria-selected", "false");
    this.chosen = position;
    this.chosenView?.setAttribute("aria-selected", "true");
    const { url } = this.results[position].item;
    for (const pin of all(".rb-pin", this.pins)) pin.tabIndex = pin.dataset.url === url ? 0 : -1;
  }

  #showMore() {
    const end = Math.min(this.list.childElementCount + RESULTS_AT_ONCE, this.results.length);
    for (let position = this.list.childElementCount; position < end; position++) {
      const { item } = this.results[position];
      const placed = { "data-kind": item.look, style: `grid-row: ${position + 1}` };
      this.list.append(this.#viewOf(position, placed));
      if (!item.kind) continue;
      const pin = pinButton(item.url, item.name);
      pin.tabIndex = -1;
      this.pins.append(element("div", placed, pin));
    }
  }

  /** @param {number} position @param {Record<string, string>} placed */
  #viewOf(position, placed) {
    const { item, remark } = this.results[position];
    const label = labelOf(item, true);
    if (remark) label.append(" ", element("span", { class: "rb-notice" }, remark));
    const option = { role: "option", id: `rb_result_${position}`, tabindex: "-1", "aria-selected": "false" };
    const view = element("a", { class: "rb-result", href: ROOT + item.url, ...option, ...placed });
    view.append(element("div", { class: "rb-result-name" }, nameOf(item)), "\n", label, "\n", bodyOf(item));
    removeControls(view);
    if (item.look === "chapter") startAtBestParagraph(view, (texts) => this.#bestParagraph(item, texts));
    return view;
  }
}

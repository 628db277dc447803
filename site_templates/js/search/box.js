/** The search box: a combobox whose results show enough of each rule to need no click. */

/** @import { Game, Item } from "../types.js" */
import { all, element, one } from "../dom.js";
import { bodyOf, labelOf } from "../entry-view.js";
import { FilterError, hasField, select } from "../filters.js";
import { loadLibrary, loadScript } from "../library.js";
import { CURRENT_GAME, IS_SMALL, ROOT } from "../site.js";
import { SearchIndex } from "./rank.js";

const RESULTS_AT_ONCE = 7;
const NEAR_THE_END_PX = 400;
/** Indexing stops for breath this often, so that the page never sticks. */
const WORK_SLICE_MS = 30;
/** Indexing waits this long, so that a page that is only passed through costs no battery. */
const SETTLING_MS = 1500;

/** @typedef {{index: SearchIndex, games: Game[]}} Prepared */

function loadSources() {
  return Promise.all([loadLibrary(), loadScript("assets/lunr.js")]);
}

/** @returns {Promise<Prepared>} */
async function prepare() {
  const [{ games }] = await loadSources();
  const index = new SearchIndex();
  let sliceEnd = performance.now() + WORK_SLICE_MS;
  for (const item of games.flatMap((game) => game.items)) {
    index.add(item);
    if (performance.now() > sliceEnd) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + WORK_SLICE_MS;
    }
  }
  return { index, games: games.toSorted((a, b) => Number(b.id === CURRENT_GAME) - Number(a.id === CURRENT_GAME)) };
}

/** A query with a `field:value` term is a filter, unless it is something's name. @param {Prepared} prepared @param {string} query */
function find({ index, games }, query) {
  const ranked = index.search(query, CURRENT_GAME);
  if (!hasField(query) || ranked[0]?.name.toLowerCase() === query.toLowerCase()) return { items: ranked, error: "" };
  /** @type {string[]} */
  const errors = [];
  const items = games.flatMap((game) => {
    try {
      return select(game, query);
    } catch (error) {
      if (!(error instanceof FilterError)) throw error;
      errors.push(error.message);
      return [];
    }
  });
  return errors.length === games.length ? { items: ranked, error: errors[0] } : { items, error: "" };
}

/** @param {Item} item @param {number} position */
function resultView(item, position) {
  const body = bodyOf(item);
  // A result is one control, so nothing in it may be another.
  for (const link of all("a", body)) link.replaceWith(element("span", {}, ...link.childNodes));
  for (const table of all("[tabindex]", body)) table.removeAttribute("tabindex");
  const attributes = { class: "rb-result", role: "option", id: `rb_result_${position}`, tabindex: "-1" };
  const view = element("a", { ...attributes, href: ROOT + item.url, "data-kind": item.look, "aria-selected": "false" });
  view.append(element("div", { class: "rb-result-name" }, item.name), "\n", labelOf(item, true), "\n", body);
  return view;
}

export function startSearch() {
  const box = one(".rb-search");
  const input = /** @type {HTMLInputElement} */ (one("input", box));
  const [drop, list, status] = [one(".rb-drop", box), one("[role=listbox]", box), one(".rb-status", box)];
  /** @type {Promise<Prepared> | undefined} */
  let preparing;
  /** @type {Prepared | undefined} */
  let prepared;
  /** @type {Item[]} */
  let items = [];
  let chosen = 0;

  async function getReady() {
    try {
      prepared = await (preparing ??= prepare());
    } catch {
      preparing = undefined;
      status.textContent = "Search could not be loaded. Try again when you have a signal.";
    }
  }

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    drop.hidden = !isOpen;
    list.hidden = !items.length;
    input.setAttribute("aria-expanded", String(isOpen && items.length > 0));
    if (!isOpen || !items.length) input.removeAttribute("aria-activedescendant");
  }

  function showMore() {
    const shown = list.childElementCount;
    list.append(...items.slice(shown, shown + RESULTS_AT_ONCE).map((item, at) => resultView(item, shown + at)));
  }

  /** @param {number} position */
  function choose(position) {
    if (position >= list.childElementCount) showMore();
    list.children[chosen]?.setAttribute("aria-selected", "false");
    chosen = Math.max(0, Math.min(position, list.childElementCount - 1));
    list.children[chosen].setAttribute("aria-selected", "true");
    input.setAttribute("aria-activedescendant", list.children[chosen].id);
  }

  async function update() {
    if (!prepared) {
      status.textContent = "Loading…";
      setOpen(Boolean(input.value.trim()));
      await getReady();
      if (!prepared) return;
    }
    const query = input.value.trim();
    const found = query ? find(prepared, query) : { items: [], error: "" };
    items = found.items;
    drop.scrollTop = 0;
    list.replaceChildren();
    if (items.length) choose(0);
    const count = items.length === 1 ? "1 result" : `${items.length} results`;
    status.textContent = found.error || (items.length ? count : "Nothing matches. Try fewer words, or other ones.");
    setOpen(Boolean(query));
    // Further results come on scrolling, so there must be something to scroll.
    if (drop.scrollHeight <= drop.clientHeight) showMore();
  }

  function clear() {
    input.value = "";
    setOpen(false);
  }

  input.addEventListener("input", update);
  input.addEventListener("focus", () => (input.value ? update() : getReady()));
  input.addEventListener("keydown", async (event) => {
    if (event.isComposing) return;
    if (event.key === "Escape") return input.value ? clear() : input.blur();
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    if (!prepared || drop.hidden) await update();
    if (!items.length) return;
    choose(chosen + step);
    const result = /** @type {HTMLElement} */ (list.children[chosen]);
    if (step) result.scrollIntoView({ block: "nearest" });
    else result.click();
  });
  drop.addEventListener("scroll", () => {
    if (drop.scrollHeight - drop.scrollTop - drop.clientHeight < NEAR_THE_END_PX) showMore();
  });
  // A thumb on the results puts the keyboard away, which uncovers half of them.
  drop.addEventListener("touchmove", () => input.blur(), { passive: true });
  list.addEventListener("click", (event) => event.ctrlKey || event.metaKey || setOpen(false));
  one(".rb-clear", box).addEventListener("click", clear);
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => box.contains(/** @type {Node} */ (event.target)) || setOpen(false));
  }
  document.addEventListener("keydown", (event) => {
    const isTyping = document.activeElement?.matches(
      "textarea, input:not([type=checkbox], [type=radio], [type=range])",
    );
    if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
  if (input.value) update();
  // Fetched at once, while there is a signal. A failure shows, and is tried again, when the box is used.
  else if (IS_SMALL)
    loadSources().then(
      () => setTimeout(getReady, SETTLING_MS),
      () => {},
    );
}

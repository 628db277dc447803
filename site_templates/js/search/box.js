/** The search box: a combobox over a panel of results. */

/** @import { Finder } from "./finder.js" */
/** @import { Search } from "./history.js" */
import { closestTo, one } from "../dom.js";
import { countedPhrase, phrase } from "../phrases.js";
import { IS_SMALL } from "../site.js";
import { swallowTap } from "../taps.js";
import { loadFinder, loadSources } from "./finder.js";
import { SearchHistory } from "./history.js";
import { ResultsPanel } from "./results.js";

/** Indexing waits this long, so that a page that is only passed through costs no battery. */
const SETTLING_MS = 1500;
const TYPED_INTO = "textarea, input:not([type=checkbox], [type=radio], [type=range])";

/** @param {number} count */
function describe(count) {
  if (!count) return phrase("Nothing matches. Try fewer words, or other ones.");
  return countedPhrase(count, "{count} result", "{count} results");
}

class SearchBox {
  /** @type {Promise<Finder> | undefined} */
  #loading;
  /** @type {Finder | undefined} */
  #finder;

  /** @param {HTMLElement} box */
  constructor(box) {
    this.input = /** @type {HTMLInputElement} */ (one("input", box));
    this.drop = one(".rb-drop", box);
    this.status = one(".rb-status", box);
    this.panel = new ResultsPanel(this.drop);
    this.history = new SearchHistory((search) => this.restore(search));
  }

  get query() {
    return this.input.value.trim();
  }

  async getReady() {
    try {
      this.#loading ??= loadFinder();
      this.#finder = await this.#loading;
    } catch {
      this.#loading = undefined;
      this.status.textContent = phrase("Search could not be loaded. Try again when you have a signal.");
    }
  }

  /** Shows the results for what is in the box. @param {number} chosen */
  async open(chosen = 0) {
    if (!this.query) return this.close();
    this.drop.hidden = false;
    this.history.opened({ query: this.input.value, chosen });
    if (!this.#finder) {
      this.status.textContent = phrase("Loading…");
      await this.getReady();
    }
    if (!this.#finder || this.drop.hidden) return;
    const { results, advice } = this.#finder.find(this.query);
    this.panel.show(results, this.#finder.index, this.query);
    this.status.textContent = advice || describe(results.length);
    this.status.classList.toggle("rb-first", Boolean(advice));
    this.input.setAttribute("aria-expanded", String(results.length > 0));
    this.choose(chosen);
  }

  /** @param {number} position */
  choose(position) {
    if (!this.panel.results.length) return this.input.removeAttribute("aria-activedescendant");
    const hasMoved = position !== this.panel.chosen;
    this.panel.choose(position);
    this.input.setAttribute("aria-activedescendant", this.panel.chosenView?.id ?? "");
    if (hasMoved) this.panel.chosenView?.scrollIntoView({ block: "nearest" });
  }

  #hide() {
    this.drop.hidden = true;
    this.input.setAttribute("aria-expanded", "false");
    this.input.removeAttribute("aria-activedescendant");
  }

  close() {
    this.#hide();
    this.history.closed();
  }

  clear() {
    this.input.value = "";
    this.close();
  }

  /** @param {Search | undefined} search */
  restore(search) {
    if (search) {
      this.input.value = search.query;
      this.open(search.chosen);
    } else if (!this.drop.hidden) {
      this.#hide();
      this.input.blur();
    }
  }

  /** Its entry in the history keeps the search, for Back. @param {HTMLAnchorElement} result @param {Event} event */
  leaveFor(result, event) {
    if (result.href === location.href) {
      event.preventDefault();
      this.close();
      document.getElementById(decodeURIComponent(result.hash.slice(1)))?.scrollIntoView();
      return;
    }
    this.history.opened({ query: this.input.value, chosen: [...this.panel.list.children].indexOf(result) });
    this.#hide();
  }

  /** The keys work wherever the focus is in the box or its panel. @param {KeyboardEvent} event */
  async onKey(event) {
    const isOnButton = Boolean(closestTo(event, "button"));
    if (event.isComposing) return;
    if (event.key === "Escape") {
      if (this.input.value) this.clear();
      else return this.input.blur();
      this.input.focus();
      return;
    }
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined || (event.key === "Enter" && isOnButton)) return;
    event.preventDefault();
    if (!this.#finder || this.drop.hidden) await this.open();
    if (this.drop.hidden) return;
    if (event.key === "Enter") return this.panel.chosenView?.click();
    this.input.focus();
    this.choose(this.panel.chosen + step);
  }
}

/** @param {HTMLElement} box @param {SearchBox} search */
function closeOnLeaving(box, search) {
  /** @param {Event} event */
  const isOutside = (event) => !search.drop.hidden && !closestTo(event, ".rb-search, .rb-banner");
  document.addEventListener("pointerdown", (event) => {
    if (!isOutside(event)) return;
    // The header is never beneath the results.
    if (event.pointerType === "touch" && !closestTo(event, ".rb-header")) swallowTap();
    search.close();
  });
  document.addEventListener("focusin", (event) => {
    if (isOutside(event)) search.close();
  });
  one(".rb-clear", box).addEventListener("click", () => search.clear());
}

/** @param {HTMLInputElement} input */
function focusOnSlash(input) {
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || document.activeElement?.matches(TYPED_INTO)) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
}

/** The data is fetched at once, while there is a signal. @param {SearchBox} search */
async function prepareWhileIdle(search) {
  try {
    await loadSources();
    setTimeout(() => search.getReady(), SETTLING_MS);
  } catch {
    // It is tried again, and the failure shown, when the box is used.
  }
}

export function startSearch() {
  const box = one(".rb-search");
  const search = new SearchBox(box);
  const { input, drop } = search;
  input.addEventListener("input", () => search.open());
  input.addEventListener("focus", () => {
    if (!input.value) search.getReady();
    else if (drop.hidden) search.open();
  });
  box.addEventListener("keydown", (event) => search.onKey(event));
  // A thumb on the results puts the keyboard away, which uncovers half of them.
  drop.addEventListener("touchmove", () => input.blur(), { passive: true });
  drop.addEventListener("click", (event) => {
    const result = closestTo(event, ".rb-result");
    const isForNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (result && !isForNewTab) search.leaveFor(/** @type {HTMLAnchorElement} */ (result), event);
  });
  closeOnLeaving(box, search);
  focusOnSlash(input);
  // A page that the browser kept whole is not started again.
  addEventListener("pageshow", (event) => event.persisted && search.restore(search.history.current));

  if (search.history.current) search.restore(search.history.current);
  else if (input.value) search.open();
  else if (IS_SMALL) prepareWhileIdle(search);
}

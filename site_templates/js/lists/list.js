/** A list's filter box, chips and sorting. The typed filter is the one state: chips edit it, and the URL holds it. */

/** @import { Term } from "../filters.js" */
/** @import { Game, Item } from "../types.js" */
/** @import { Group } from "./selection.js" */
import { button, closestTo, element, one, setPressed } from "../dom.js";
import { passing } from "../filters.js";
import { showPins } from "../hand/pins.js";
import { loadGame } from "../library.js";
import { phrase } from "../phrases.js";
import { CURRENT_GAME, ROOT } from "../site.js";
import { bringPressedIntoView, nextSort, showChips, showSort, toggled } from "./chips.js";
import { foldedGroupView, groupView } from "./rows.js";
import { selectFrom, sortInGroups } from "./selection.js";
import { readTyped } from "./typed-filter.js";

/** @param {string} message @param {HTMLElement[]} actions */
function adviceView(message, actions) {
  return element("div", {}, message && element("p", {}, message), ...actions);
}

/** @param {Game} game @param {string} kind Empty for every kind. */
function entriesOf(game, kind) {
  return game.items.filter((item) => item.kind && (!kind || item.kind === kind));
}

class EntryList {
  /** @param {HTMLElement} list */
  constructor(list) {
    this.list = list;
    this.kind = list.dataset.list ?? "";
    this.input = /** @type {HTMLInputElement} */ (one(".rb-filter", list));
    this.count = one(".rb-sort p", list);
    this.onTyping = one(".rb-on-typing", list);
    this.onResults = one(".rb-on-results", list);
    this.rows = one(".rb-rows", list);
    this.undecided = list.appendChild(element("div", { class: "rb-undecided" }));
    this.asBuilt = { rows: [...this.rows.childNodes], count: this.count.textContent ?? "" };
    this.sort = "";
    this.excludes = false;
    /** @type {Game | undefined} */
    this.game = undefined;
  }

  get filter() {
    return this.input.value.trim();
  }

  async showAddress() {
    const address = new URLSearchParams(location.search);
    this.sort = address.get("sort") ?? "";
    const filter = address.get("q") ?? "";
    if (filter || this.sort) await this.setFilter(filter);
  }

  /** @param {string} filter */
  async setFilter(filter) {
    // Setting the same text would move the caret to its end.
    if (this.input.value !== filter) this.input.value = filter;
    await this.update();
    bringPressedIntoView(this.list);
  }

  /** @param {HTMLButtonElement} chip */
  async press(chip) {
    const field = chip.closest(".rb-facet")?.getAttribute("data-field");
    if (field) {
      const game = await this.#loadGame();
      if (!game) return;
      const { terms } = readTyped(game, this.filter, this.kind);
      this.input.value = toggled(terms, field, chip.value, this.excludes);
    } else {
      this.sort = nextSort(this.sort, chip.value);
    }
    await this.update();
    chip.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  async update() {
    this.#saveInAddress();
    showSort(this.list, this.sort);
    const game = this.filter || this.sort ? await this.#loadGame() : undefined;
    // The filter may have been cleared while the data was on its way.
    if (!this.filter && !this.sort) this.#showAsBuilt();
    else if (game) this.#showFiltered(game);
  }

  #saveInAddress() {
    const address = new URL(location.href);
    for (const [name, value] of Object.entries({ q: this.filter, sort: this.sort })) {
      if (value) address.searchParams.set(name, value);
      else address.searchParams.delete(name);
    }
    if (address.href !== location.href) history.replaceState(history.state, "", address);
  }

  /** No rows are shown meanwhile, as they would seem to be those that pass the filter. */
  async #loadGame() {
    if (!this.game) this.#show({ count: phrase("Loading…") });
    try {
      this.game ??= await loadGame(CURRENT_GAME);
    } catch {
      const retry = button({ class: "rb-button" }, () => this.update(), phrase("Try again"));
      const showAll = button({ class: "rb-button" }, () => this.#showAll(), phrase("Show the whole list"));
      const message = phrase("The list cannot be filtered or sorted, because its data could not be loaded.");
      this.#show({ count: phrase("Not loaded"), onResults: [adviceView(message, [retry, showAll])] });
    }
    return this.game;
  }

  #showAll() {
    this.sort = "";
    this.setFilter("");
  }

  /**
   * What is left out is emptied. Advice on what was typed stands under the box, where a phone's keyboard cannot hide it.
   * @param {{count: string, onTyping?: Node[], onResults?: Node[], rows?: Node[], undecided?: Node[]}} parts
   */
  #show({ count, onTyping = [], onResults = [], rows = [], undecided = [] }) {
    const hadFocus = document.activeElement?.closest(".rb-advice");
    this.count.textContent = count;
    this.input.setAttribute("aria-invalid", String(onTyping.length > 0));
    this.onTyping.replaceChildren(...onTyping);
    this.onResults.replaceChildren(...onResults);
    this.rows.replaceChildren(...rows);
    this.undecided.replaceChildren(...undecided);
    // Not the box, which would bring up a phone's keyboard.
    if (hadFocus) this.count.focus();
  }

  #showAsBuilt() {
    showChips(this.list, []);
    this.#show(this.asBuilt);
    showPins();
  }

  /** @param {Game} game */
  #showFiltered(game) {
    const entries = entriesOf(game, this.kind);
    const { terms, advice, isReadable } = readTyped(game, this.filter, this.kind);
    const onTyping = advice.map(({ message, fixes }) => {
      const buttons = fixes.map(({ words, filter }) => this.#filterButton(words, filter));
      return adviceView(message, buttons);
    });
    showChips(this.list, terms);
    if (!isReadable) {
      const onResults = [adviceView("", [this.#filterButton(phrase("Clear the filter"), "")])];
      this.#show({ count: phrase("Not understood"), onTyping, onResults });
      return;
    }

    const { matches, varying, blank } = selectFrom(entries, terms);
    const count = this.filter
      ? phrase("{count} of {total}", { count: matches.length, total: entries.length })
      : this.asBuilt.count;
    const varyingViews = varying.map(groupView);
    const undecided = [...varyingViews, ...blank.map(foldedGroupView)];
    if (matches.length) {
      const onResults = varying.map((group, position) => pointerTo(group, varyingViews[position]));
      this.#show({ count, onTyping, onResults, rows: sortInGroups(matches, this.sort).map(groupView), undecided });
    } else {
      this.#show({ count, onTyping, onResults: [this.#waysOut(game, entries, terms)], undecided });
    }
  }

  /** @param {string} words @param {string} filter */
  #filterButton(words, filter) {
    return button({ class: "rb-button" }, () => this.setFilter(filter), words);
  }

  /** For a list that is empty: each term without which it would not be, and other places to look. @param {Game} game @param {Item[]} entries @param {Term[]} terms */
  #waysOut(game, entries, terms) {
    /** @type {HTMLElement[]} */
    const actions = [];
    for (const term of terms) {
      const others = terms.filter((other) => other !== term);
      const count = others.length && passing(entries, others).length;
      const filter = others.map(({ source }) => source).join(" ");
      const words = phrase("Drop “{term}” ({count})", { term: term.source, count });
      if (count) actions.push(this.#filterButton(words, filter));
    }
    const elsewhere = this.kind ? passing(entriesOf(game, ""), terms).length : 0;
    if (elsewhere) {
      const href = `${ROOT}${game.listUrl}?${new URLSearchParams({ q: this.filter })}`;
      const words = phrase("Look in the other lists ({count})", { count: elsewhere });
      actions.push(element("a", { class: "rb-button", href }, words));
    }
    actions.push(this.#filterButton(phrase("Clear the filter"), ""));
    return adviceView(phrase("Nothing matches."), actions);
  }
}

/** Says, above the matches, that more follow them. @param {Group} group @param {HTMLElement} view */
function pointerTo({ heading, entries }, view) {
  function go() {
    view.scrollIntoView();
    one("h2", view).focus({ preventScroll: true });
  }
  const words = phrase("{heading} for {count} more, shown below", { heading, count: entries.length });
  return adviceView("", [button({ class: "rb-pointer" }, go, words)]);
}

/** @param {HTMLElement} container */
export function startList(container) {
  const list = new EntryList(container);
  list.input.addEventListener("input", () => list.setFilter(list.input.value));
  const exclude = one(".rb-exclude", container);
  exclude.addEventListener("click", () => {
    list.excludes = !list.excludes;
    setPressed(exclude, list.excludes);
  });
  one(".rb-controls", container).addEventListener("click", (event) => {
    const chip = closestTo(event, ".rb-chip");
    if (chip) list.press(/** @type {HTMLButtonElement} */ (chip));
  });
  list.showAddress();
}

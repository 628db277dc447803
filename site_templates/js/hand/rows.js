/** The rows of the hand's page. One that is unpinned keeps its place, so that nothing moves under a finger. */

/** @import { Library } from "../library.js" */
import { button, element } from "../dom.js";
import { entryView } from "../entry-view.js";
import { phrase } from "../phrases.js";
import { entryAt, pinned, setPinned, togglePin } from "./pins.js";

/** An entry that is gone is known only by its address. @param {Library} library @param {string} url */
function describeLost({ games }, url) {
  const [gameId, kindId = "", id = ""] = url
    .replace(/\.html$/, "")
    .replaceAll("~", "")
    .split("/");
  const game = games.find((each) => each.id === gameId);
  const words = (id || kindId).replaceAll("-", " ");
  const name = words.charAt(0).toUpperCase() + words.slice(1);
  const kind = game?.kinds[kindId]?.label;
  return `${name} (${[kind, game?.title ?? gameId].filter(Boolean).join(", ")})`;
}

export class HandRows {
  #stack;
  #library;
  /** By URL, in the order that they are shown. @type {Map<string, {view: HTMLElement, isHeld: boolean}>} */
  #rows = new Map();

  /** @param {HTMLElement} stack @param {Library} library */
  constructor(stack, library) {
    this.#stack = stack;
    this.#library = library;
  }

  clear() {
    this.#rows.clear();
    this.#stack.replaceChildren();
    this.#stack.style.minHeight = "";
  }

  /** Only the rows that differ are drawn again. @param {string[]} urls @param {boolean} isOwn */
  show(urls, isOwn) {
    for (const url of new Set([...this.#rows.keys(), ...urls])) {
      const old = this.#rows.get(url);
      const isHeld = urls.includes(url);
      if (old?.isHeld === isHeld) continue;
      const view = isHeld ? this.#heldView(url, isOwn) : this.#unpinnedView(url);
      this.#rows.set(url, { view, isHeld });
      if (old) this.#replace(old.view, view);
      else this.#stack.append(view);
    }
  }

  /** @param {HTMLElement} old @param {HTMLElement} view */
  #replace(old, view) {
    // If the page grew shorter while scrolled to its end, the rows above would slide down.
    this.#stack.style.minHeight = `${this.#stack.offsetHeight}px`;
    const hadFocus = old.contains(document.activeElement);
    old.replaceWith(view);
    if (hadFocus) view.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {string} url @param {boolean} isOwn */
  #heldView(url, isOwn) {
    const entry = entryAt(this.#library, url);
    if (entry) return entryView(entry, this.#library.games.length > 1);
    const name = describeLost(this.#library, url);
    const remove = button(
      { class: "rb-button", "aria-label": phrase("Remove {name}", { name }) },
      () => togglePin(url),
      phrase("Remove"),
    );
    return element(
      "div",
      { class: "rb-gap" },
      element("p", {}, phrase("{name} is no longer on this site.", { name })),
      isOwn && remove,
    );
  }

  /** Undo stands at the start of the row, far from where the pin was. @param {string} url */
  #unpinnedView(url) {
    const name = entryAt(this.#library, url)?.name ?? describeLost(this.#library, url);
    const undo = button(
      { class: "rb-button", "aria-label": phrase("Undo unpinning {name}", { name }) },
      () => this.#restore(url),
      phrase("Undo"),
    );
    const row = element("div", { class: "rb-gap" }, undo, element("p", {}, phrase("{name} is unpinned.", { name })));
    // The second half of a double tap lands here, and would take the focus from Undo.
    row.addEventListener("mousedown", (event) => event.preventDefault());
    return row;
  }

  /** Back to its old place in the hand. @param {string} url */
  #restore(url) {
    const held = pinned();
    const inOrder = [...this.#rows.keys()].filter((each) => each === url || held.includes(each));
    setPinned([...inOrder, ...held]);
  }
}

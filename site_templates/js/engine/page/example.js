// One live example: its controls, its state, and what follows from them.

import { button, element, fill, one } from "../../dom.js";
import { phrase, phraseParts } from "../../phrases.js";
import { equal, RunError } from "../expression.js";
import { RefusedError } from "../machine.js";
import { readState, writeState } from "./address.js";
import { control } from "./controls.js";
import { ResultView } from "./result.js";
import { shownInputs, workOut } from "./work.js";

/** @import { Input, Mechanics, Start, State, Value } from "../program.js" */

// Like controls stand together, which is tidier than the order in which shared steps bring them.
const FOLDED_ORDER = ["entries", "flag", "choice", "number", "text"];

export class LiveExample {
  /** @type {Map<Input, HTMLElement>} */
  #controls = new Map();
  /** The inputs whose boxes hold something that is not a whole number. @type {Set<Input>} */
  #unreadable = new Set();
  #resetButton = button({ class: "rb-ex-reset" }, () => this.#reset(), phrase("Reset"));

  /** @param {HTMLElement} root @param {Mechanics} mechanics @param {Start} start @param {string} prefix */
  constructor(root, mechanics, start, prefix) {
    this.root = root;
    this.mechanics = mechanics;
    this.start = start;
    this.prefix = prefix;
    this.procedure = mechanics.program.procedures[start.procedure];
    this.panel = one(".rb-example-controls", root);
    this.verdict = one(".rb-example-verdict", root);
    this.state = readState(prefix, this.procedure, start);
    const compared = start.compare && mechanics.program.entries[start.compare].name;
    this.view = new ResultView(mechanics, this.procedure, compared, () => this.#roll());
  }

  begin() {
    this.panel.before(this.#resetButton);
    // It is drawn first and put in the page after, so that its starting odds are not announced as news.
    this.#showState(this.state);
    fill(this.verdict, ...this.view.verdictNodes);
    fill(one(".rb-example-result", this.root), ...this.view.resultNodes);
    addEventListener("popstate", () => this.#followAddress());
    addEventListener("scroll", () => this.#followScroll());
    document.addEventListener("rb-notation-changed", () => this.#showState(this.state));
  }

  /** Back and Forward can lead to an address of this same page that holds another state. */
  #followAddress() {
    const inAddress = readState(this.prefix, this.procedure, this.start);
    const sameInputs = equal(Object.values(inAddress.inputs), Object.values(this.state.inputs));
    if (!sameInputs || !equal(inAddress.dice, this.state.dice) || this.#unreadable.size) this.#showState(inAddress);
  }

  #reset() {
    this.#showState({ inputs: { ...this.start.inputs }, dice: this.start.dice });
    writeState(this.prefix, this.procedure, this.start, this.state);
    one("button, input, summary", this.panel)?.focus();
  }

  #roll() {
    this.state.dice = [];
    this.#update(true);
  }

  /** @param {Input} spec @param {Value | undefined} value Undefined if its box cannot be read. */
  #setInput(spec, value) {
    if (value === undefined) {
      this.#unreadable.add(spec);
    } else {
      this.#unreadable.delete(spec);
      this.state.inputs[spec.name] = value;
    }
    this.#update(false);
    this.verdict.classList.add("rb-ex-in-use");
    this.#keepVerdictOff(this.#controls.get(spec));
  }

  /**
   * The verdict sticks to the foot of the screen. If it covers the control in use, it moves above that.
   * @param {HTMLElement} [inUse]
   */
  #keepVerdictOff(inUse) {
    const control = inUse?.getBoundingClientRect();
    const verdict = this.verdict.getBoundingClientRect();
    if (!control || verdict.top >= control.bottom || verdict.bottom <= control.top) return;
    this.verdict.style.translate = `0 ${control.top - verdict.bottom}px`;
  }

  /** A phone scrolls by itself as its keyboard opens, so a box that is being typed in must still be kept clear. */
  #followScroll() {
    if (!this.verdict.classList.contains("rb-ex-in-use")) return;
    this.verdict.style.translate = "";
    const typedIn = [...this.#controls.values()].find((made) => made.querySelector("input:focus"));
    this.#keepVerdictOff(typedIn);
  }

  /** @param {State} state */
  #showState(state) {
    this.state = state;
    this.#unreadable.clear();
    this.#drawControls();
    this.#drawResult(false);
  }

  /** @param {boolean} thrown */
  #update(thrown) {
    // Near the foot of a page, a shorter example would make the page scroll, and move a button from under a finger.
    const { top, height } = this.root.getBoundingClientRect();
    const pageBelowView = document.documentElement.scrollHeight - scrollY - innerHeight;
    this.root.style.minHeight = top < innerHeight && scrollY > 0 ? `${Math.max(0, height - pageBelowView)}px` : "";
    this.#drawResult(thrown);
    writeState(this.prefix, this.procedure, this.start, this.state);
  }

  #drawControls() {
    const { inputs } = this.state;
    // A list with nothing in it and nothing to add would be an empty control.
    const usable = this.procedure.inputs.filter(
      (spec) => !spec.side || spec.offers.length || String(inputs[spec.name]),
    );
    this.#controls.clear();
    for (const spec of usable) {
      const made = control(this.mechanics, spec, inputs[spec.name], (value) => this.#setInput(spec, value));
      this.#controls.set(spec, made);
    }
    const folded = usable.filter((spec) => spec.folded && equal(inputs[spec.name], spec.default));
    folded.sort((a, b) => FOLDED_ORDER.indexOf(a.type) - FOLDED_ORDER.indexOf(b.type));
    const inView = usable.filter((spec) => !folded.includes(spec));
    /** @param {Input[]} specs */
    const row = (specs) =>
      element("div", { class: "rb-ex-controls" }, ...specs.map((spec) => this.#controls.get(spec)));
    const more = element(
      "details",
      { class: "rb-ex-fold" },
      element("summary", {}, phrase("More options")),
      row(folded),
    );
    fill(this.panel, inView.length > 0 && row(inView), folded.length > 0 && more);
  }

  /** @param {boolean} thrown */
  #drawResult(thrown) {
    const { program } = this.mechanics;
    const { start, state } = this;
    this.verdict.style.translate = "";
    const isAtStart = equal(Object.values(state.inputs), Object.values(start.inputs));
    this.#resetButton.hidden = isAtStart && !this.#unreadable.size;
    try {
      const shown = shownInputs(program, start, state.inputs);
      for (const [spec, made] of this.#controls) made.hidden = !shown.includes(spec);
      const unreadable = shown.filter((spec) => this.#unreadable.has(spec));
      if (unreadable.length) {
        const reasons = unreadable.map(({ label }) => {
          return phraseParts("{label}: type a whole number, such as 3.", { label }).map((text) => ({ text }));
        });
        this.view.refuse(phrase("No odds yet"), reasons);
        return;
      }
      const worked = workOut(program, start, state);
      state.dice = worked.dice;
      this.view.show(worked, thrown);
    } catch (error) {
      if (error instanceof RefusedError) this.view.refuse(phrase("Not allowed"), error.refusals);
      else if (error instanceof RunError) this.view.refuse(phrase("No odds"), [[{ text: error.message }]]);
      else throw error;
    }
  }
}

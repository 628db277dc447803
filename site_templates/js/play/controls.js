/** The controls for a piece of state or an input, sized for a thumb. */

import { element } from "../dom.js";
import { RunError } from "../engine/expression.js";
import { linked, marked, spoken } from "../engine/page/text.js";
import { phrase } from "../phrases.js";
import { keyedButton, keyedInput } from "./screen.js";

/** @import { Attributes, Child } from "../dom.js" */
/** @import { Control, Option, Plain, Rules } from "../encounters/api.js" */
/** @typedef {(value: Plain) => void} Change */

/** More options than this would push everything else off a phone's screen, so they are folded away. */
const MOST_OPTIONS_IN_VIEW = 10;
/** A longer list has a box to search it, and shows this many. */
const MOST_OPTIONS_LISTED = 24;

/** Whatever its capitals and accents. @param {string} text @param {string} query */
export function matches(text, query) {
  const simple = (/** @type {string} */ words) => words.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return simple(query)
    .split(/\s+/)
    .every((word) => simple(text).includes(word));
}

/** The controls of one panel. It remembers which folds are open and what has been searched for. */
export class Controls {
  /** @type {Set<string>} */
  openFolds = new Set();
  /** @type {Map<string, string>} */
  #queries = new Map();

  /** `canRepeat` lets a list hold a thing twice. @param {Rules} rules */
  constructor(rules, canRepeat = false) {
    this.rules = rules;
    this.canRepeat = canRepeat;
  }

  /** @param {string} key @param {string} label @param {() => Child[]} content */
  fold(key, label, content) {
    const toggle = this.#toggle(key, "rb-play-fold", label);
    return element("div", {}, toggle, ...(this.openFolds.has(key) ? content() : []));
  }

  /** @param {string} key @param {string} className @param {Child[]} label */
  #toggle(key, className, ...label) {
    const isOpen = this.openFolds.has(key);
    const toggle = () => (isOpen ? this.openFolds.delete(key) : this.openFolds.add(key));
    return keyedButton(`fold:${key}`, { class: className, "aria-expanded": String(isOpen) }, toggle, ...label);
  }

  /** @param {Control[]} controls @param {(id: string, value: Plain) => void} change */
  group(controls, change) {
    const drawn = controls.map((control) => this.one(control, (value) => change(control.id, value)));
    return element("div", { class: "rb-play-controls" }, ...drawn);
  }

  /** @param {Control} control @param {Change} change */
  one(control, change) {
    const { id, type, value, options } = control;
    const label = marked(this.rules, control.label);
    if (type === "flag") {
      const attributes = { class: "rb-play-flag", role: "switch", "aria-checked": String(value) };
      return keyedButton(`flag:${id}`, attributes, () => change(!value), element("span", {}, label));
    }
    let content;
    if (!options) content = [this.#stepper(control, change)];
    else if (!Array.isArray(value)) content = this.#choice(control, options, change);
    else if (this.canRepeat && type !== "members") content = this.#heldList(control, value, options, change);
    else if (options.length > MOST_OPTIONS_IN_VIEW) content = this.#heldList(control, value, options, change);
    else content = this.#toggles(control, value, options, change);
    const attributes = {
      class: options ? "rb-play-control rb-play-wide" : "rb-play-control",
      role: "group",
      "aria-label": spoken(this.rules, control.label),
    };
    return element("div", attributes, element("span", { class: "rb-ex-control-label" }, label), ...content);
  }

  /** @param {Control} control @param {Change} change */
  #stepper({ id, label, value, min, max }, change) {
    const name = spoken(this.rules, label);
    const number = Number(value);
    /** @param {string} sign @param {"less" | "more"} word @param {number} step @param {boolean} isAtLimit */
    const stepButton = (sign, word, step, isAtLimit) => {
      const spokenName = word === "less" ? phrase("{name}: less", { name }) : phrase("{name}: more", { name });
      const attributes = { "aria-label": spokenName, "aria-disabled": isAtLimit && "true" };
      return keyedButton(`${word}:${id}`, attributes, () => change(number + step), sign);
    };
    /** @type {Attributes} */
    const attributes = { type: "number", value: number, min: min ?? false, max: max ?? false, "aria-label": name };
    return element(
      "div",
      { class: "rb-ex-stepper" },
      stepButton("−", "less", -1, min !== null && number <= min),
      keyedInput(`number:${id}`, attributes, (typed) => change(wholeNumber(name, typed))),
      stepButton("+", "more", 1, max !== null && number >= max),
    );
  }

  /** A second tap on a member chooses nobody. @param {Control} control @param {Option[]} options @param {Change} change */
  #choice({ id, type, value }, options, change) {
    const chips = options.map((option) => {
      const isChosen = option.value === value;
      return this.#chip(id, option, isChosen, () => change(isChosen && type === "member" ? "" : option.value));
    });
    return [chipRow(chips)];
  }

  /** @param {Control} control @param {(string | number)[]} chosen @param {Option[]} options @param {Change} change */
  #toggles({ id }, chosen, options, change) {
    const chips = options.map((option) => {
      const isChosen = chosen.includes(option.value);
      const others = chosen.filter((item) => item !== option.value);
      return this.#chip(id, option, isChosen, () => change(isChosen ? others : [...chosen, option.value]));
    });
    return [chipRow(chips), ...this.#notes(options, chosen)];
  }

  /** @param {string} id @param {Option} option @param {boolean} isChosen @param {() => void} action */
  #chip(id, option, isChosen, action) {
    const attributes = { class: "rb-chip", "aria-pressed": String(isChosen), "data-refused": !!option.refusal && "" };
    return keyedButton(`option:${id}:${option.value}`, attributes, action, marked(this.rules, option.label));
  }

  /** Why an option cannot be had, and the rules of those chosen. @param {Option[]} options @param {(string | number)[]} chosen */
  #notes(options, chosen) {
    const notes = [];
    for (const { value, label, link, refusal } of options) {
      const name = linked(this.rules, [{ text: label, link }]);
      if (refusal) notes.push(element("p", { class: "rb-play-note" }, ...name, ": ", ...linked(this.rules, refusal)));
      else if (link && chosen.includes(value)) {
        notes.push(element("p", { class: "rb-play-note" }, phrase("Rule:"), " ", ...name));
      }
    }
    return notes;
  }

  /**
   * What the list holds, each with a cross, and the options behind “Add”.
   * @param {Control} control @param {(string | number)[]} held @param {Option[]} options @param {Change} change
   */
  #heldList(control, held, options, change) {
    const { id } = control;
    const chips = held.map((item, index) => {
      const label = options.find(({ value }) => value === item)?.label ?? String(item);
      const attributes = {
        class: "rb-chip rb-ex-held",
        "aria-label": phrase("Remove {name}", { name: spoken(this.rules, label) }),
      };
      const others = held.filter((_, position) => position !== index);
      return keyedButton(`held:${id}:${index}`, attributes, () => change(others), marked(this.rules, label));
    });
    const row = chipRow([...chips, this.#toggle(id, "rb-chip rb-ex-add", phrase("Add"))]);
    if (!this.openFolds.has(id)) return [row];

    const add = (/** @type {string | number} */ item) => {
      this.openFolds.delete(id);
      this.#queries.delete(id);
      change([...held, item]);
    };
    const offered = options.filter(({ value }) => this.canRepeat || !held.includes(value));
    return [row, element("div", { class: "rb-ex-offers" }, ...this.#offers(control, offered, add))];
  }

  /** @param {Control} control @param {Option[]} options @param {(item: string | number) => void} add */
  #offers({ id, type, label }, options, add) {
    if (type === "numbers" && !options.length) {
      const attributes = { type: "number", class: "rb-filter", "aria-label": phrase("Number to add"), value: "" };
      return [keyedInput(`new:${id}`, attributes, (typed) => add(wholeNumber(label, typed)))];
    }
    const query = this.#queries.get(id) ?? "";
    const attributes = {
      value: query,
      placeholder: phrase("Search"),
      "aria-label": phrase("Search {label}", { label: spoken(this.rules, label) }),
    };
    const box = keyedInput(`search:${id}`, attributes, (typed) => this.#queries.set(id, typed));
    const found = options.filter((option) => matches(option.label, query));
    const listed = found.slice(0, MOST_OPTIONS_LISTED);
    const chips = listed.map((option) => {
      const chip = { class: "rb-chip", "data-refused": !!option.refusal && "" };
      return keyedButton(`add:${id}:${option.value}`, chip, () => add(option.value), marked(this.rules, option.label));
    });
    const rest = found.length - listed.length;
    return [
      options.length > MOST_OPTIONS_LISTED && box,
      chipRow(chips),
      ...this.#notes(listed, []),
      rest > 0 && element("p", { class: "rb-play-note" }, phrase("Search to see the other {count}.", { count: rest })),
      !found.length && element("p", { class: "rb-play-note" }, phrase("There is nothing to add.")),
    ];
  }
}

/** @param {Child[]} chips */
export function chipRow(chips) {
  return element("div", { class: "rb-ex-chips" }, ...chips);
}

/** A control of the page's own, with options. @param {Pick<Control, "id" | "label" | "type" | "value" | "options">} parts @returns {Control} */
export function listControl(parts) {
  return { text: "", min: null, max: null, folded: false, ...parts };
}

/** @param {string} label @param {string} typed */
function wholeNumber(label, typed) {
  if (!typed.trim() || !Number.isInteger(Number(typed))) {
    throw new RunError(phrase("{label} must be a whole number.", { label }));
  }
  return Number(typed);
}

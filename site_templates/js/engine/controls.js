// A labelled control for each sort of input.

import { button, element, fill, setPressed } from "../dom.js";

/** @import { Input, Program, Value } from "./program.js" */
/** @typedef {(value: Value) => void} Setter */
/** @typedef {(spec: Input, start: Value, change: Setter, program: Program) => HTMLElement} Control */

const LONGEST_UNSEARCHED_LIST = 12;
export const WHOLE_NUMBER = /^[-+]?\d{1,9}$/;
const MAX_ITEMS = 200;

/** @type {Control} */
export const control = (spec, ...rest) => {
  const make = { number: stepper, flag: toggle, choice: chooser, entries: picker, text: textBox }[spec.type];
  return make(spec, ...rest);
};

/** @param {Input} spec @param {Node[]} children */
function group({ type, label }, ...children) {
  const attributes = { class: `rb-ex-control rb-ex-control-${type}`, role: "group", "aria-label": label };
  return element("div", attributes, element("span", { class: "rb-ex-control-label" }, label), ...children);
}

/**
 * The buttons stop at the limits. A number past them can still be typed, and the rule is then quoted.
 * @type {Control}
 */
function stepper(spec, start, change) {
  const [min, max] = [spec.min ?? -Infinity, spec.max ?? Infinity];
  /** @type {Record<string, number | false>} */
  const limits = { min: spec.min ?? false, max: spec.max ?? false };
  const box = element("input", { type: "number", "aria-label": spec.label, value: String(start), ...limits });
  let value = Number(start);
  /** @param {number} next */
  const set = (next) => {
    value = next;
    less.ariaDisabled = String(value <= min);
    more.ariaDisabled = String(value >= max);
  };
  /** @param {number} by */
  const step = (by) => () => {
    set(Math.max(min, Math.min(max, value + by)));
    box.value = String(value);
    change(value);
  };
  const less = button({ "aria-label": `Decrease ${spec.label}` }, step(-1), "−");
  const more = button({ "aria-label": `Increase ${spec.label}` }, step(1), "+");
  box.addEventListener("input", () => {
    if (!WHOLE_NUMBER.test(box.value)) return;
    set(Number(box.value));
    change(value);
  });
  box.addEventListener("blur", () => (box.value = String(value)));
  set(value);
  const label = element("span", { class: "rb-ex-control-label" }, spec.label);
  return element(
    "div",
    { class: "rb-ex-control" },
    label,
    element("span", { class: "rb-ex-stepper" }, less, box, more),
  );
}

/** @type {Control} */
function toggle(spec, start, change) {
  const box = element("input", { type: "checkbox", checked: Boolean(start) && "" });
  box.addEventListener("change", () => change(box.checked));
  return element("label", { class: "rb-ex-control rb-ex-control-flag" }, box, spec.label);
}

/** @type {Control} */
function chooser(spec, start, change) {
  const chips = spec.choices.map(([value, label]) => {
    const choose = () => {
      for (const each of chips) setPressed(each, each === chip);
      change(value);
    };
    /** @type {HTMLButtonElement} */
    const chip = button({ class: "rb-chip", "aria-pressed": String(value === start) }, choose, label);
    return chip;
  });
  return group(spec, element("span", { class: "rb-ex-chips" }, ...chips));
}

/** @type {Control} */
function textBox(spec, start, change) {
  const box = element("input", { type: "text", value: String(start) });
  box.addEventListener("input", () => change(readText(spec, box.value)));
  return element(
    "label",
    { class: "rb-ex-control" },
    element("span", { class: "rb-ex-control-label" }, spec.label),
    box,
  );
}

/** @param {Input} spec @param {string} text */
export function readText(spec, text) {
  return spec.many
    ? text
        .split(",")
        .flatMap((item) => item.trim() || [])
        .slice(0, MAX_ITEMS)
    : text.trim();
}

/** Chips for what is held, and a folded menu of what can be added. @type {Control} */
function picker(spec, start, change, { entries }) {
  let keys = /** @type {string[]} */ (start);
  const chips = element("span", { class: "rb-ex-chips" });
  const menu = element("div", { class: "rb-ex-offers", hidden: "" });
  /** @param {boolean} open */
  const unfold = (open) => {
    if (open)
      fill(
        menu,
        ...offers(
          spec.offers.map((key) => entries[key]),
          (key) => set([...keys, key]),
        ),
      );
    menu.hidden = !open;
    adder.ariaExpanded = String(open);
  };
  const adder = button({ class: "rb-chip rb-ex-add", "aria-expanded": "false" }, () => unfold(menu.hidden), "+ Add");
  const draw = () => {
    const held = [...new Set(keys)].map((key) => {
      const copies = keys.filter((each) => each === key).length;
      const words = entries[key].name + (copies > 1 ? ` ×${copies}` : "");
      const remove = () => set(keys.toSpliced(keys.lastIndexOf(key), 1));
      return button({ class: "rb-chip rb-ex-held", "aria-label": `Remove ${words}` }, remove, words);
    });
    fill(chips, ...held, spec.offers.length > 0 && adder);
  };
  /** @param {string[]} next */
  const set = (next) => {
    keys = next.slice(0, MAX_ITEMS);
    draw();
    unfold(false);
    adder.focus();
    change(keys);
  };
  menu.addEventListener("keydown", (event) => event.key === "Escape" && set(keys));
  draw();
  return group(spec, chips, menu);
}

/** @param {Program["entries"][string][]} entries @param {(key: string) => void} add */
function offers(entries, add) {
  const list = element("div", { class: "rb-ex-offer-list" });
  /** @param {string} typed */
  const draw = (typed) => {
    const found = entries.filter(({ name }) => name.toLowerCase().includes(typed.trim().toLowerCase()));
    const sections = [...new Set(found.map((entry) => entry.group))].map((heading) => {
      const members = found.filter((entry) => entry.group === heading).sort((a, b) => a.name.localeCompare(b.name));
      const chips = members.map(({ key, name }) => button({ class: "rb-chip" }, () => add(key), name));
      return {
        size: chips.length,
        nodes: [element("p", { class: "rb-ex-caption" }, heading), element("span", { class: "rb-ex-chips" }, ...chips)],
      };
    });
    const nodes = sections.sort((a, b) => b.size - a.size).flatMap((section) => section.nodes);
    fill(list, ...nodes, !found.length && element("p", { class: "rb-ex-aside" }, "Nothing of that name changes this."));
  };
  draw("");
  if (entries.length <= LONGEST_UNSEARCHED_LIST) return [list];
  const box = element("input", { type: "text", "aria-label": "Find by name", placeholder: "Find by name" });
  box.addEventListener("input", () => draw(box.value));
  return [box, list];
}

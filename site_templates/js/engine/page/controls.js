// A labelled control for each sort of input.

import { button, element, fill, setPressed } from "../../dom.js";
import { phrase } from "../../phrases.js";
import { marked, spoken } from "./text.js";

/** @import { CompiledEntry, Input, Mechanics, Value } from "../program.js" */
/**
 * `change` is given each new value, or undefined while a box cannot be read.
 * @typedef {(mechanics: Mechanics, spec: Input, start: Value, change: (value?: Value) => void) => HTMLElement} Control
 */

export const WHOLE_NUMBER = /^[-+]?\d{1,9}$/;
const LONGEST_UNSEARCHED_LIST = 12;
export const MAX_ITEMS = 200;

/** @type {Control} */
export const control = (mechanics, spec, start, change) => {
  const make = { number: stepper, flag: toggle, choice: chooser, entries: picker, text: textBox }[spec.type];
  return make(mechanics, spec, start, change);
};

/** @param {Mechanics} mechanics @param {Input} spec */
function labelFor(mechanics, spec) {
  return element("span", { class: "rb-ex-control-label" }, marked(mechanics, spec.label));
}

/** @param {Mechanics} mechanics @param {Input} spec @param {Node[]} children */
function group(mechanics, spec, ...children) {
  const name = spoken(mechanics, spec.label);
  const attributes = { class: `rb-ex-control rb-ex-control-${spec.type}`, role: "group", "aria-label": name };
  return element("div", attributes, labelFor(mechanics, spec), ...children);
}

/**
 * The buttons stop at the limits. A number past them can still be typed, and the rule is then quoted.
 * @type {Control}
 */
function stepper(mechanics, spec, start, change) {
  const min = spec.min ?? -Infinity;
  const max = spec.max ?? Infinity;
  const name = spoken(mechanics, spec.label);
  let value = Number(start);
  const box = element("input", {
    type: "number",
    "aria-label": name,
    // Otherwise a browser puts back what was typed before Back or a reload, whatever the address says.
    autocomplete: "off",
    min: spec.min ?? false,
    max: spec.max ?? false,
    value,
  });
  const less = button({ "aria-label": phrase("Decrease {name}", { name }) }, () => step(-1), "−");
  const more = button({ "aria-label": phrase("Increase {name}", { name }) }, () => step(1), "+");

  function showLimits() {
    less.setAttribute("aria-disabled", String(value <= min));
    more.setAttribute("aria-disabled", String(value >= max));
  }
  function read() {
    const isReadable = WHOLE_NUMBER.test(box.value);
    if (isReadable) box.removeAttribute("aria-invalid");
    else box.setAttribute("aria-invalid", "true");
    if (isReadable) value = Number(box.value);
    showLimits();
    change(isReadable ? value : undefined);
  }
  /** @param {number} by */
  function step(by) {
    box.value = String(Math.max(min, Math.min(max, value + by)));
    read();
  }

  box.addEventListener("input", read);
  showLimits();
  const parts = element("span", { class: "rb-ex-stepper" }, less, box, more);
  return element("div", { class: "rb-ex-control" }, labelFor(mechanics, spec), parts);
}

/** @type {Control} */
function toggle(mechanics, spec, start, change) {
  const box = element("input", { type: "checkbox", autocomplete: "off", checked: Boolean(start) && "" });
  box.addEventListener("change", () => change(box.checked));
  const words = element("span", {}, marked(mechanics, spec.label));
  return element("label", { class: "rb-ex-control rb-ex-control-flag" }, box, words);
}

/** @type {Control} */
function chooser(mechanics, spec, start, change) {
  const chips = element("span", { class: "rb-ex-chips" });
  for (const [value, label] of spec.choices) {
    const attributes = { class: "rb-chip", "aria-pressed": String(value === start) };
    const choose = () => {
      for (const each of chips.children) setPressed(each, each === chip);
      change(value);
    };
    const chip = button(attributes, choose, element("span", {}, marked(mechanics, label)));
    chips.append(chip);
  }
  return group(mechanics, spec, chips);
}

/** @type {Control} */
function textBox(mechanics, spec, start, change) {
  const box = element("input", { type: "text", autocomplete: "off", value: String(start) });
  box.addEventListener("input", () => change(readText(spec, box.value)));
  return element("label", { class: "rb-ex-control" }, labelFor(mechanics, spec), box);
}

/** @param {Input} spec @param {string} text */
export function readText(spec, text) {
  if (!spec.many) return text.trim();
  const items = text.split(",").map((item) => item.trim());
  return items.filter(Boolean).slice(0, MAX_ITEMS);
}

/** Chips for what is held, and a folded menu of what can be added. @type {Control} */
function picker(mechanics, spec, start, change) {
  const { entries } = mechanics.program;
  let keys = /** @type {string[]} */ (start);
  const chips = element("span", { class: "rb-ex-chips" });
  const menu = element("div", { class: "rb-ex-offers", hidden: "" });
  const adder = button(
    { class: "rb-chip rb-ex-add", "aria-expanded": "false" },
    () => unfold(menu.hidden),
    `+ ${phrase("Add")}`,
  );

  /** @param {boolean} open */
  function unfold(open) {
    if (open) {
      const offered = spec.offers.map((key) => entries[key]);
      fill(menu, ...offerMenu(offered, (key) => setKeys([...keys, key])));
    }
    menu.hidden = !open;
    adder.setAttribute("aria-expanded", String(open));
  }
  /** @param {string} key */
  function heldChip(key) {
    const copies = keys.filter((each) => each === key).length;
    const words = entries[key].name + (copies > 1 ? ` ×${copies}` : "");
    const removeOne = () => setKeys(keys.filter((_, index) => index !== keys.lastIndexOf(key)));
    return button(
      { class: "rb-chip rb-ex-held", "aria-label": phrase("Remove {name}", { name: words }) },
      removeOne,
      words,
    );
  }
  function drawChips() {
    fill(chips, ...[...new Set(keys)].map(heldChip), spec.offers.length > 0 && adder);
  }
  /** @param {string[]} next */
  function setKeys(next) {
    keys = next.slice(0, MAX_ITEMS);
    drawChips();
    unfold(false);
    adder.focus();
    change(keys);
  }

  menu.addEventListener("keydown", (event) => {
    if (event.key === "Escape") setKeys(keys);
  });
  drawChips();
  return group(mechanics, spec, chips, menu);
}

/** @param {CompiledEntry[]} entries @param {(key: string) => void} add */
function offerMenu(entries, add) {
  const list = element("div", { class: "rb-ex-offer-list" });
  drawOffers(list, entries, add);
  if (entries.length <= LONGEST_UNSEARCHED_LIST) return [list];
  const box = element("input", {
    type: "text",
    "aria-label": phrase("Find by name"),
    placeholder: phrase("Find by name"),
  });
  box.addEventListener("input", () => {
    const typed = box.value.trim().toLowerCase();
    const found = entries.filter(({ name }) => name.toLowerCase().includes(typed));
    drawOffers(list, found, add);
  });
  return [box, list];
}

/** Group by group, the largest first. @param {Element} list @param {CompiledEntry[]} entries @param {(key: string) => void} add */
function drawOffers(list, entries, add) {
  const headings = new Set(entries.map((entry) => entry.group));
  const groups = [...headings].map((heading) => entries.filter((entry) => entry.group === heading));
  groups.sort((a, b) => b.length - a.length);
  fill(list, !entries.length && element("p", { class: "rb-ex-aside" }, phrase("Nothing of that name changes this.")));
  for (const members of groups) {
    members.sort((a, b) => a.name.localeCompare(b.name, document.documentElement.lang));
    const chips = members.map(({ key, name }) => button({ class: "rb-chip" }, () => add(key), name));
    list.append(element("p", { class: "rb-ex-caption" }, members[0].group));
    list.append(element("span", { class: "rb-ex-chips" }, ...chips));
  }
}

/** Pieces that the form, the picker and the sheet share. They have no listeners, so that `patch` can redraw them. */

/** @import { Input } from "../engine/program.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Creation, Objection, Spending } from "./types.js" */
import { closestTo, element } from "../dom.js";
import { linked } from "../engine/page/text.js";
import { phrase } from "../phrases.js";

/** @param {Spending} spending */
export function spendingInWords(spending) {
  return spending.label ? `${spending.label}: ${amountInWords(spending)}` : amountInWords(spending);
}

/** @param {Spending} spending */
function amountInWords({ spent, least, most }) {
  if (spent > most) return phrase("{spent} of {most}, {over} over", { spent, most, over: spent - most });
  if (most === Infinity && spent < least) return phrase("{spent} of at least {least}", { spent, least });
  if (most === Infinity) return phrase("{count} chosen", { count: spent });
  const range = least > 0 && least < most ? phrase("{least} to {most}", { least, most }) : most;
  if (spent < most) return phrase("{spent} of {range}, {left} left", { spent, range, left: most - spent });
  return phrase("{count} of {total}", { count: spent, total: range });
}

/** What an input has spent, and what is left. @param {Draft} draft @param {Input} spec */
export function spendingBadges(draft, spec) {
  const bounded = draft.spendingOf(spec).filter(({ least, most }) => least > 0 || most < Infinity);
  return bounded.map((spending) => {
    let state = "within";
    if (spending.spent > spending.most) state = "over";
    else if (spending.spent < spending.least) state = "short";
    return element("span", { class: "rb-bd-spending", "data-state": state }, spendingInWords(spending));
  });
}

/** Rules in their own words. @param {Creation} creation @param {Objection[]} objections */
export function objectionLines(creation, objections) {
  return objections.map(({ words, isPending }) => {
    return element("p", { class: isPending ? "rb-bd-pending" : "rb-bd-broken" }, ...linked(creation, words));
  });
}

/** @param {Creation} creation @param {string} key */
export function entryLink(creation, key) {
  return element("span", {}, ...linked(creation, [{ text: creation.program.entries[key].name, link: key }]));
}

/**
 * A button that `onAction` answers.
 * @param {string} action @param {string} key @param {Record<string, string | false>} attributes @param {string} words
 */
export function actionButton(action, key, attributes, words) {
  return element("button", { type: "button", "data-action": action, "data-key": key, ...attributes }, words);
}

/**
 * The second tap of a double tap is dropped if another button has moved under the finger since the first.
 * @param {HTMLElement} parent @param {(action: string, key: string, pressed: HTMLElement) => void} act
 */
export function onAction(parent, act) {
  let lastPressed = "";
  parent.addEventListener("click", (event) => {
    const pressed = closestTo(event, "[data-action]");
    if (!pressed || pressed.getAttribute("aria-disabled") === "true") return;
    const { action = "", key = "" } = pressed.dataset;
    if (event.detail > 1 && lastPressed !== `${action} ${key}`) return;
    lastPressed = `${action} ${key}`;
    act(action, key, pressed);
  });
}

/** Fewer, the number of copies, and more. @param {string} key @param {string} name @param {number} copies @param {boolean} canAdd */
export function copiesStepper(key, name, copies, canAdd) {
  return element(
    "span",
    { class: "rb-ex-stepper" },
    actionButton(
      "remove",
      key,
      { "aria-label": phrase("Remove {name}", { name }), "aria-disabled": String(!copies) },
      "−",
    ),
    element("b", {}, String(copies), element("span", { class: "rb-unseen" }, ` ${phrase("chosen")}`)),
    actionButton("add", key, { "aria-label": phrase("Add {name}", { name }), "aria-disabled": String(!canAdd) }, "+"),
  );
}

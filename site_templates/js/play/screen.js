/**
 * Buttons and boxes for a page that is redrawn in place after every tap. Nodes are reused, so none has a listener of
 * its own: each has a key, by which its action is found and the focus is kept.
 */

import { all, closestTo, element } from "../dom.js";
import { patch } from "../engine/page/patch.js";

/** @import { Attributes, Child } from "../dom.js" */

/** @type {Map<string, (typed: string) => void>} */
const actions = new Map();

/** @param {string} key @param {Attributes} attributes @param {() => void} action @param {Child[]} children */
export function keyedButton(key, attributes, action, ...children) {
  actions.set(key, action);
  return element("button", { type: "button", "data-key": key, ...attributes }, ...children);
}

/** @param {string} label @param {() => void} action @param {boolean} [isEnabled] */
export function plainButton(label, action, isEnabled = true) {
  return keyedButton(label, { class: "rb-button", "aria-disabled": !isEnabled && "true" }, action, label);
}

/** The one that a panel leads to. @param {string} label @param {() => void} action @param {boolean} [isEnabled] */
export function mainButton(label, action, isEnabled = true) {
  const attributes = { class: "rb-button rb-primary", "aria-disabled": !isEnabled && "true" };
  return keyedButton("main", attributes, action, element("span", {}, label));
}

/**
 * A text box acts on each keystroke, and a number box once it is left.
 * @param {string} key @param {Attributes} attributes @param {(typed: string) => void} action
 */
export function keyedInput(key, attributes, action) {
  actions.set(key, action);
  return element("input", { type: "text", autocomplete: "off", "data-key": key, ...attributes });
}

/**
 * `run` is given the action of whatever was used, and says whether another panel has opened.
 * @param {HTMLElement} root @param {(action: () => void) => boolean} run
 */
export function listen(root, run) {
  let hasPanelChanged = false;
  root.addEventListener("click", (event) => {
    const button = closestTo(event, "button[data-key]");
    if (!button || button.getAttribute("aria-disabled") === "true") return;
    // The second half of a double tap would press whatever has just appeared under the finger.
    if (event.detail > 1 && hasPanelChanged) return;
    hasPanelChanged = run(() => actions.get(button.dataset.key ?? "")?.(""));
  });

  /** @param {Event} event @param {string} type */
  function onTyping(event, type) {
    const box = /** @type {HTMLInputElement | null} */ (closestTo(event, `input[data-key][type=${type}]`));
    if (box) run(() => actions.get(box.dataset.key ?? "")?.(box.value));
  }
  root.addEventListener("input", (event) => onTyping(event, "text"));
  root.addEventListener("change", (event) => onTyping(event, "number"));
}

/** @param {HTMLElement} parent @param {Child[]} children */
export function redraw(parent, ...children) {
  patch(parent, ...children);
  for (const box of /** @type {HTMLInputElement[]} */ (all("input[data-key]", parent))) {
    if (box.value !== box.defaultValue) box.value = box.defaultValue;
  }
}

/**
 * Runs `draw`, and leaves the focus on the same control, or on `fallback` if that has gone.
 * @param {HTMLElement} root @param {HTMLElement} fallback @param {() => void} draw
 */
export function keepingFocus(root, fallback, draw) {
  const key = document.activeElement?.getAttribute("data-key");
  actions.clear();
  draw();
  if (!key || document.activeElement?.getAttribute("data-key") === key) return;
  const same = all("[data-key]", root).find((control) => control.dataset.key === key);
  (same ?? fallback).focus({ preventScroll: true });
}

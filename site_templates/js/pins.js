/** Which entries are in the hand, and the buttons that pin them. */

import { all, closestTo, element, one, setPressed } from "./dom.js";
import { pathOf, recall, remember } from "./site.js";

export const HAND_CHANGED = "rb-hand-changed";

/** The pinned entries' URLs, in the order that they were pinned. */
export function pinned() {
  return recall("hand").split(" ").filter(Boolean);
}

/** @param {string[]} urls */
export function setPinned(urls) {
  remember("hand", [...new Set(urls)].join(" "));
  showPins();
}

/** @param {string} url @param {string} name */
export function pinButton(url, name) {
  const button = element("button", { class: "rb-pin", type: "button", "data-url": url, title: "Pin to my hand" });
  button.setAttribute("aria-label", `Pin ${name} to my hand`);
  setPressed(button, pinned().includes(url));
  return button;
}

export function showPins() {
  const urls = new Set(pinned());
  for (const button of all(".rb-pin")) setPressed(button, urls.has(button.dataset.url ?? ""));
  one(".rb-hand-count").textContent = urls.size ? String(urls.size) : "";
  document.dispatchEvent(new Event(HAND_CHANGED));
}

export function startPins() {
  for (const entry of all(".rb-entry")) {
    const heading = one("h1, h3", entry);
    const url = entry.dataset.url ?? pathOf(heading.querySelector("a")?.href ?? "");
    heading.after(pinButton(url, heading.textContent ?? ""));
  }
  document.addEventListener("click", (event) => {
    const url = closestTo(event, ".rb-pin")?.dataset.url;
    if (url) setPinned(pinned().includes(url) ? pinned().filter((other) => other !== url) : [...pinned(), url]);
  });
  // Another tab, or a page further on in the history, may have changed the hand.
  addEventListener("storage", showPins);
  addEventListener("pageshow", showPins);
  showPins();
}

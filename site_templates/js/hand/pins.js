/** Which entries are in the hand, and the buttons that pin them. */

/** @import { Library } from "../library.js" */
import { showBanner } from "../banner.js";
import { all, closestTo, element, one, setPressed } from "../dom.js";
import { slug } from "../filters.js";
import { LIBRARY_LOADED } from "../library.js";
import { phrase } from "../phrases.js";
import { pathOf, recall, remember } from "../site.js";
import { handLink } from "./links.js";

export const HAND_CHANGED = "rb-hand-changed";
export const NOT_KEPT = phrase(
  "This browser is not letting the site save anything, so pins last only until you leave the page.",
);

/** @param {string} key */
function recallUrls(key) {
  return [...new Set(recall(key).split(" ").filter(Boolean))];
}

/** The pinned entries' URLs, in the order that they were pinned. */
export function pinned() {
  return recallUrls("hand");
}

/** @param {string[]} urls */
export function setPinned(urls) {
  const isKept = remember("hand", [...new Set(urls)].join(" "));
  showPins();
  if (isKept) return;
  const asLink = element("a", { class: "rb-button", href: handLink(urls) }, phrase("Keep as a link"));
  showBanner(element("span", {}, NOT_KEPT), urls.length ? asLink : "");
}

/**
 * The entry that an address leads to now: through a former id, or else through a former name that it has as an alias.
 * @param {Library} library @param {string} url
 */
export function entryAt({ games, byUrl }, url) {
  const item = byUrl.get(url);
  if (item) return item.kind ? item : undefined;
  const [, folder, id] = /^(.*\/)(.*)\.html$/.exec(url) ?? [];
  const ofKind = games.flatMap((game) => game.items).filter((each) => each.kind && each.url.startsWith(folder));
  const renamed = ofKind.filter((each) => each.aliases?.some((alias) => slug(alias) === id));
  return renamed.length === 1 ? renamed[0] : undefined;
}

/**
 * Moves each pin on a renamed entry to its new address. A pin on a deleted one is kept, since the entry may come
 * back, but is noted so that no page counts it.
 * @param {Library} library
 */
function followEntries(library) {
  const urls = pinned().map((url) => entryAt(library, url)?.url ?? url);
  const lost = urls.filter((url) => !entryAt(library, url));
  if (urls.join(" ") !== pinned().join(" ")) remember("hand", urls.join(" "));
  if (lost.join(" ") !== recall("lost")) remember("lost", lost.join(" "));
  showPins();
}

/** @param {string} url @param {string} name */
export function pinButton(url, name) {
  const button = element("button", {
    class: "rb-pin",
    type: "button",
    "data-url": url,
    title: phrase("Pin to my hand"),
  });
  button.setAttribute("aria-label", phrase("Pin {name} to my hand", { name }));
  setPressed(button, pinned().includes(url));
  return button;
}

export function showPins() {
  const urls = new Set(pinned());
  for (const button of all(".rb-pin")) setPressed(button, urls.has(button.dataset.url ?? ""));
  for (const url of recallUrls("lost")) urls.delete(url);
  one(".rb-hand-count").textContent = urls.size ? String(urls.size) : "";
  document.dispatchEvent(new Event(HAND_CHANGED));
}

/** @param {string} url */
export function togglePin(url) {
  const urls = pinned();
  setPinned(urls.includes(url) ? urls.filter((other) => other !== url) : [...urls, url]);
}

/** @param {Promise<void>} storeReady */
export function startPins(storeReady) {
  for (const entry of all(".rb-entry")) {
    const heading = one("h1, h3", entry);
    const url = entry.dataset.url ?? pathOf(heading.querySelector("a")?.href ?? "");
    heading.after(pinButton(url, heading.textContent ?? ""));
  }
  document.addEventListener("click", (event) => {
    const url = closestTo(event, ".rb-pin")?.dataset.url;
    if (url) togglePin(url);
  });
  document.addEventListener(LIBRARY_LOADED, async (event) => {
    await storeReady;
    followEntries(/** @type {CustomEvent<Library>} */ (event).detail);
  });
  // Another tab, or a page further on in the history, may have changed the hand.
  addEventListener("storage", showPins);
  addEventListener("pageshow", showPins);
  showPins();
}

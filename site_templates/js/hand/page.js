/** The hand's page: one's own pins, or a hand that came as a link. */

/** @import { Library } from "../library.js" */
/** @import { Item } from "../types.js" */
import { closestTo, one } from "../dom.js";
import { loadLibrary } from "../library.js";
import { countedPhrase, phrase } from "../phrases.js";
import { NOTATION_CHANGED } from "../preferences.js";
import { canRemember } from "../site.js";
import { cardOf, fitCards } from "./cards.js";
import { handLink, urlsIn, urlsInMessage } from "./links.js";
import { entryAt, HAND_CHANGED, NOT_KEPT, pinned, setPinned } from "./pins.js";
import { HandRows } from "./rows.js";
import { share } from "./share.js";

const OWN_TITLE = phrase("My hand");
const SHARED_TITLE = phrase("A shared hand");

class HandPage {
  /** @type {Item[]} */
  entries = [];
  /** The URLs in the page's address. @type {string[]} */
  shared = [];
  /** What "Unpin all" took away. @type {string[]} */
  emptied = [];

  /** @param {HTMLElement} hand @param {Library} library */
  constructor(hand, library) {
    this.hand = hand;
    this.library = library;
    this.rows = new HandRows(one(".rb-stack", hand), library);
    this.cards = one(".rb-cards", hand);
    this.isKept = canRemember();
  }

  /** @param {string} selector */
  part(selector) {
    return one(selector, this.hand);
  }

  showAddress() {
    this.shared = urlsIn(location.hash);
    const title = this.shared.length ? SHARED_TITLE : OWN_TITLE;
    const heading = one("h1");
    document.title = document.title.replace(heading.textContent ?? "", title);
    heading.textContent = title;
    this.part(".rb-sharing").hidden = true;
    this.rows.clear();
    this.show();
  }

  show() {
    const isShared = this.shared.length > 0;
    const listed = isShared ? this.shared : pinned();
    const urls = [...new Set(listed.map((url) => entryAt(this.library, url)?.url ?? url))];
    const entries = urls.map((url) => entryAt(this.library, url)).filter((entry) => entry !== undefined);
    const hasChanged =
      entries.length !== this.entries.length || entries.some((entry, at) => entry !== this.entries[at]);
    this.entries = entries;
    this.rows.show(urls, !isShared);
    if (hasChanged) {
      this.part(".rb-sharing").hidden = true;
      this.cards.replaceChildren(...entries.map(cardOf));
      fitCards(this.cards);
    }

    this.part(".rb-lead").textContent = isShared ? this.#describeShared() : this.#describeOwn();
    this.part(".rb-actions").hidden = false;
    this.part(".rb-keep").hidden = !isShared || !entries.length;
    this.part(".rb-own").hidden = !isShared;
    this.part(".rb-share").hidden = !entries.length;
    this.part(".rb-print").hidden = !entries.length;
    this.part(".rb-empty").hidden = isShared || !urls.length;
    this.part(".rb-undo").hidden = urls.length > 0 || !this.emptied.length;
  }

  #describeOwn() {
    if (!this.isKept) return `${NOT_KEPT} ${phrase("Allow this site to store data, or keep a hand as a link.")}`;
    if (!this.entries.length) return phrase("Nothing is pinned yet. Press the pin on any entry.");
    return countedPhrase(
      this.entries.length,
      "{count} entry, kept in this browser.",
      "{count} entries, kept in this browser.",
    );
  }

  #describeShared() {
    const held = this.entries.filter((entry) => pinned().includes(entry.url)).length;
    const counts = countedPhrase(
      this.entries.length,
      "{count} entry, with {held} in your own hand.",
      "{count} entries, with {held} in your own hand.",
      { held },
    );
    return `${counts} ${phrase("The pins here add to yours, or take from it.")}`;
  }

  keep() {
    const urls = [...pinned(), ...this.entries.map((entry) => entry.url)];
    setPinned(urls);
    // Where nothing can be saved, the link is all that holds this hand.
    if (this.isKept) {
      history.replaceState(history.state, "", location.pathname);
      this.showAddress();
      this.part(".rb-lead").focus();
    }
  }

  empty() {
    this.emptied = pinned();
    this.rows.clear();
    setPinned([]);
    this.part(".rb-undo").focus();
  }

  undoEmptying() {
    setPinned(this.emptied);
    this.emptied = [];
    this.part(".rb-lead").focus();
  }
}

/** @param {HTMLElement} hand */
function acceptPastedHands(hand) {
  const box = /** @type {HTMLTextAreaElement} */ (one(".rb-paste textarea", hand));
  box.addEventListener("input", () => {
    const urls = urlsInMessage(box.value);
    one(".rb-paste p", hand).textContent = box.value && !urls.length ? phrase("There is no hand in that.") : "";
    if (!urls.length) return;
    box.value = "";
    box.closest("details")?.removeAttribute("open");
    location.hash = new URL(handLink(urls)).hash;
    one(".rb-lead", hand).focus();
  });
}

/** The fragment holds a shared hand, so a link to a part of this page must not replace it. @param {Event} event */
function jumpWithoutFragment(event) {
  const fragment = closestTo(event, "a[href^='#']")?.getAttribute("href");
  const target = fragment && document.getElementById(fragment.slice(1));
  if (!target) return;
  event.preventDefault();
  target.tabIndex = -1;
  target.focus();
}

/** @param {HTMLElement} hand @param {Promise<void>} storeReady */
export async function startHand(hand, storeReady) {
  document.addEventListener("click", jumpWithoutFragment);
  const library = await loadLibrary().catch(() => null);
  if (!library) {
    one(".rb-lead", hand).textContent = phrase(
      "The rules could not be loaded. Your pins are safe: reload when you have a signal.",
    );
    return;
  }
  await storeReady;

  const page = new HandPage(hand, library);
  page.part(".rb-keep").onclick = () => page.keep();
  page.part(".rb-empty").onclick = () => page.empty();
  page.part(".rb-undo").onclick = () => page.undoEmptying();
  page.part(".rb-share").onclick = () => share(page.part(".rb-sharing"), page.entries);
  acceptPastedHands(hand);
  addEventListener("hashchange", () => page.showAddress());
  document.addEventListener(HAND_CHANGED, () => page.show());
  document.addEventListener(NOTATION_CHANGED, () => fitCards(page.cards));
  // Pictures may have arrived since the cards were made.
  addEventListener("beforeprint", () => fitCards(page.cards));
  page.showAddress();
}

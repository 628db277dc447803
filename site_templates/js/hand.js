/** The hand's page: one's own pins, or a hand that came as a link. */

/** @import { Item } from "./types.js" */
import { all, element, one } from "./dom.js";
import { entryView } from "./entry-view.js";
import { loadLibrary } from "./library.js";
import { fitText } from "./paper.js";
import { HAND_CHANGED, pinned, setPinned } from "./pins.js";
import { ROOT } from "./site.js";

const CARD_HEIGHT_MM = 88.2;
const CARD_POINTS = { largest: 10, smallest: 6.5 };

/** The link's fragment lists entries as game/kind/id. @param {Item[]} items */
function linkTo(items) {
  return `${ROOT}hand.html#${items.map((item) => encodeURI(item.url.replace(/\.html$/, ""))).join(",")}`;
}

function sharedUrls() {
  // URLSearchParams decodes a link that was cut short without throwing.
  const listed = new URLSearchParams(`hand=${location.hash.slice(1)}`).get("hand") ?? "";
  return listed.split(",").flatMap((key) => (key ? `${key}.html` : []));
}

/** @param {number} count @param {number} missing @param {boolean} isShared */
function describe(count, missing, isShared) {
  const entries = `${count} ${count === 1 ? "entry" : "entries"}`;
  const lost = missing ? ` ${missing} more ${missing === 1 ? "is" : "are"} no longer on this site.` : "";
  if (isShared) return `A shared hand of ${entries}.${lost} Your own pins are unchanged.`;
  return (count ? `${entries}, kept in this browser.` : "Nothing is pinned yet. Press the pin on any entry.") + lost;
}

/** @param {Item} item */
function cardOf(item) {
  const card = entryView(item);
  card.append(element("small", {}, `${item.game.title}. ${item.game.credit}`));
  return card;
}

/** A rule that is too long for one card gets one of twice the width, to fold; or else a whole row. @param {HTMLElement} card */
function fitCard(card) {
  if (fitText(card, CARD_HEIGHT_MM, CARD_POINTS)) return;
  card.classList.add("rb-double");
  if (!fitText(card, CARD_HEIGHT_MM, CARD_POINTS)) card.classList.replace("rb-double", "rb-full-width");
}

/** @param {HTMLElement} hand */
export async function startHand(hand) {
  const { games, byUrl } = await loadLibrary();
  const status = one("[role=status]", hand);
  const address = /** @type {HTMLInputElement} */ (one(".rb-address", hand));
  const cards = hand.appendChild(element("div", { class: "rb-cards" }));
  /** @type {Item[]} */
  let items = [];
  /** @type {string[]} */
  let unpinned = [];

  function show() {
    const isShared = sharedUrls().length > 0;
    const found = (isShared ? sharedUrls() : pinned()).map((url) => byUrl.get(url));
    items = [...new Set(found.flatMap((item) => (item?.kind ? item : [])))];
    status.textContent = describe(items.length, found.filter((item) => !item).length, isShared);
    one(".rb-stack", hand).replaceChildren(...items.map((item) => entryView(item, games.length > 1)));
    cards.replaceChildren(...items.map(cardOf));
    all(".rb-entry", cards).forEach(fitCard);
    one(".rb-actions", hand).hidden = false;
    one(".rb-keep", hand).hidden = !isShared || !items.length;
    one(".rb-share", hand).hidden = one(".rb-print", hand).hidden = !items.length;
    one(".rb-empty", hand).hidden = isShared || !found.length;
    one(".rb-undo", hand).hidden = found.length > 0 || !unpinned.length;
    address.hidden = true;
  }

  one(".rb-keep", hand).onclick = () => {
    history.replaceState(null, "", location.pathname);
    setPinned([...pinned(), ...items.map((item) => item.url)]);
  };
  one(".rb-empty", hand).onclick = () => {
    unpinned = pinned();
    setPinned([]);
  };
  one(".rb-undo", hand).onclick = () => setPinned(unpinned);
  one(".rb-share", hand).onclick = async () => {
    address.value = linkTo(items);
    address.hidden = false;
    address.select();
    try {
      await navigator.clipboard.writeText(address.value);
      status.textContent = "The link is copied.";
    } catch {
      status.textContent = "Copy this link.";
    }
  };
  addEventListener("hashchange", show);
  document.addEventListener(HAND_CHANGED, show);
  // A pin on an entry that has since been renamed moves to its new address.
  setPinned(pinned().map((url) => byUrl.get(url)?.url ?? url));
}

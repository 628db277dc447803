/** The hand as cards to print. They are laid out off screen, so that each one's text can be fitted beforehand. */

/** @import { Item } from "../types.js" */
import { all, element } from "../dom.js";
import { entryView } from "../entry-view.js";
import { fitText, squeezeTables } from "../paper.js";

/** A poker card's 88 mm, and its border. */
const CARD_HEIGHT_MM = 88.2;
const CARD_POINTS = { largest: 10, smallest: 6.5 };

/** @param {Item} entry */
export function cardOf(entry) {
  const card = entryView(entry);
  card.append(element("small", {}, `${entry.game.title}. ${entry.game.credit}`));
  return card;
}

/** A rule that is too long or too wide for one card gets one of twice the width, to fold; or else a whole row. @param {HTMLElement} card */
function fitCard(card) {
  card.classList.remove("rb-double", "rb-full-width", "rb-squeezed");
  if (fitText(card, CARD_HEIGHT_MM, CARD_POINTS)) return;
  card.classList.add("rb-double");
  if (fitText(card, CARD_HEIGHT_MM, CARD_POINTS)) return;
  card.classList.replace("rb-double", "rb-full-width");
  squeezeTables(card);
}

/** @param {HTMLElement} cards */
export function fitCards(cards) {
  all(".rb-entry", cards).forEach(fitCard);
}

/** What a list of entries shows when it is a deck: its curve, and a sample hand. */

/** @import { Creation, Curve } from "./types.js" */
import { element } from "../dom.js";
import { phrase } from "../phrases.js";
import { actionButton, entryLink } from "./parts.js";

/** @param {Curve} curve @param {string[]} keys */
export function curveChart({ label, columns }, keys) {
  const bars = columns.map((column) => {
    return { words: column.words, count: keys.filter((key) => column.keys.includes(key)).length };
  });
  const without = keys.length - bars.reduce((total, { count }) => total + count, 0);
  if (without) bars.push({ words: phrase("None"), count: without });
  const tallest = Math.max(1, ...bars.map(({ count }) => count));
  const chart = element("dl", { class: "rb-bd-curve" });
  for (const { words, count } of bars) {
    const bar = element("dd", { style: `--share: ${count / tallest}` }, String(count));
    chart.append(element("div", {}, element("dt", {}, words), bar));
  }
  return element("div", {}, element("h3", {}, phrase("{label} curve", { label })), chart);
}

/** Cards from the top of a shuffled deck. @param {string[]} keys @param {number} size */
export function drawHand(keys, size) {
  const deck = [...keys];
  const hand = [];
  while (deck.length && hand.length < size) hand.push(...deck.splice(Math.floor(Math.random() * deck.length), 1));
  return hand;
}

/** @param {Creation} creation @param {string} name The input's. @param {string[]} hand Empty until one is drawn. */
export function sampleHand(creation, name, hand) {
  const words = hand.length ? phrase("Draw another") : phrase("Draw a sample hand");
  const draw = actionButton("draw", name, { class: "rb-button" }, words);
  const cards = hand.map((key) => element("li", {}, entryLink(creation, key)));
  const list = element("div", { "aria-live": "polite" }, hand.length > 0 && element("ul", {}, ...cards));
  return element("div", { class: "rb-bd-hand" }, element("h3", {}, phrase("Sample hand")), draw, list);
}

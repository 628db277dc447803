// The dice or cards of one roll, and its account. example.html has the same markup.

import { element } from "../../dom.js";
import { phrase } from "../../phrases.js";
import { linked, spoken } from "./text.js";

/** @import { AccountLine, Mechanics, WordedPick } from "../program.js" */

// A die is lit if it meets one yes-or-no tally, and gold if it meets two or more.
const MOST_MARKS = 2;

/** @param {Mechanics} mechanics @param {AccountLine[]} lines @param {boolean} thrown Whether they have just been rolled. */
export function tray(mechanics, lines, thrown) {
  const shown = element("div", { class: thrown ? "rb-ex-tray rb-ex-thrown" : "rb-ex-tray" });
  for (const { picks } of lines) {
    const pieces = picks.map((pick) => dieOrCard(mechanics, pick));
    if (pieces.length) shown.append(element("span", { class: "rb-ex-dice" }, ...pieces));
  }
  return shown;
}

/** @param {Mechanics} mechanics @param {WordedPick} pick */
function dieOrCard(mechanics, { face, look, was, added, kept, marks }) {
  let lit = marks !== null && Math.min(marks, MOST_MARKS);
  if (!kept) lit = 0;
  const content = linked(mechanics, [face]);
  if (look === "card") return element("span", { class: "rb-ex-card", "data-marks": lit }, ...content);
  const label = [spoken(mechanics, face.text) || phrase("blank")];
  if (was) label.push(phrase("rerolled from {face}", { face: spoken(mechanics, was) }));
  if (added) label.push(phrase("added by exploding"));
  if (!kept) label.push(phrase("not kept"));
  const attributes = {
    class: "rb-ex-die",
    role: "img",
    "aria-label": label.join(", "),
    "data-look": look,
    "data-face": face.text,
    "data-marks": lit,
    "data-was": Boolean(was) && spoken(mechanics, was),
    "data-added": added && "",
  };
  return element("span", attributes, ...content);
}

/** @param {Mechanics} mechanics @param {AccountLine[]} lines */
export function accountList(mechanics, lines) {
  const list = element("ol", { class: "rb-ex-account" });
  for (const { words, changes } of lines) {
    if (!words.length && !changes.length) continue;
    const item = element("li", {}, ...linked(mechanics, words));
    for (const { entry, amount } of changes) {
      item.append(" ", element("span", { class: "rb-ex-change" }, ...linked(mechanics, [entry]), ` ${amount}`));
    }
    list.append(item);
  }
  return list;
}

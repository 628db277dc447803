/** A Roll button for a table whose first column is a die's range. site/content/table_rolls.py marks those tables. */

import { all, button, element, fill } from "./dom.js";
import { phrase } from "./phrases.js";

/**
 * `limits` has the highest total for each row.
 * @typedef {{name: string, count: number, faces: number[], limits: number[]}} TableDice
 */

/** @param {HTMLElement} wrapper The element that scrolls around the table. */
export function startTableRoll(wrapper) {
  /** @type {TableDice} */
  const { name, count, faces, limits } = JSON.parse(wrapper.dataset.roll ?? "");
  const result = element("p", { role: "status" });

  function roll() {
    const rolled = Array.from({ length: count }, () => faces[Math.floor(Math.random() * faces.length)]);
    const total = rolled.reduce((sum, face) => sum + face);
    const rows = all("tbody tr", wrapper);
    const chosen = rows[limits.findIndex((limit) => total <= limit)];
    for (const row of rows) row.classList.toggle("rb-rolled", row === chosen);
    // The row is repeated beside the button, since a long table may have it off the screen.
    const cells = [...chosen.children].slice(1).filter((cell) => cell.hasChildNodes());
    const copies = cells.map((cell) => element("span", {}, " ", ...cell.cloneNode(true).childNodes));
    const dice = count > 1 && element("small", {}, ` (${rolled.join(", ")})`);
    fill(result, element("b", {}, String(total)), dice, ...copies);
  }

  const roller = button({ class: "rb-button" }, roll, phrase("Roll {name}", { name }));
  wrapper.before(element("div", { class: "rb-table-roll" }, roller, result));
}

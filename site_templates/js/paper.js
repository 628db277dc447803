/** Fitting text to paper. */

import { all } from "./dom.js";

const PIXELS_PER_MM = 96 / 25.4;
const POINT_STEP = 0.25;
/** What is left of US Letter paper, which is shorter than A4, under the title and above the credit. */
const PAPER_HEIGHT_MM = 238;
const PAPER_POINTS = { largest: 10, smallest: 5.5 };
const SMALLEST_FOR_A_TABLE_POINTS = 7;

/** Whether a table in the box is wider than its room, and so would lose its last columns. @param {HTMLElement} box */
function hasCutTable(box) {
  return all(".rb-scroll", box).some((frame) => frame.scrollWidth > frame.clientWidth);
}

/** As a last resort, lets the words in a table be broken. @param {HTMLElement} box */
export function squeezeTables(box) {
  box.classList.toggle("rb-squeezed", hasCutTable(box));
}

/**
 * Sets the largest type at which a box is no taller than wanted and its tables are whole. What cannot fit runs long.
 * @returns {boolean} Whether it fits.
 * @param {HTMLElement} box
 * @param {number} heightMm
 * @param {{largest: number, smallest: number}} points
 */
export function fitText(box, heightMm, points) {
  for (let size = points.largest; size >= points.smallest; size -= POINT_STEP) {
    box.style.setProperty("--fitted", `${size}pt`);
    if (box.offsetHeight <= heightMm * PIXELS_PER_MM && !hasCutTable(box)) return true;
  }
  return false;
}

/** A section with a table that needs small type to fit one column goes across them all. @param {HTMLElement} reference */
function fitQuickReference(reference) {
  reference.classList.add("rb-measured");
  reference.style.setProperty("--fitted", `${SMALLEST_FOR_A_TABLE_POINTS}pt`);
  for (const section of all(":scope > section", reference)) {
    section.classList.remove("rb-across", "rb-squeezed");
    section.classList.toggle("rb-across", hasCutTable(section));
    squeezeTables(section);
  }
  fitText(reference, PAPER_HEIGHT_MM, PAPER_POINTS);
  reference.classList.remove("rb-measured");
}

export function startPaper() {
  for (const button of all(".rb-print")) button.addEventListener("click", () => print());
  addEventListener("beforeprint", () => all(".rb-quick").forEach(fitQuickReference));
}

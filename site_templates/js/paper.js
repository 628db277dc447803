/** Fitting text to paper. */

import { all } from "./dom.js";

const PIXELS_PER_MM = 96 / 25.4;
const POINT_STEP = 0.25;
/** What is left of a US Letter sheet, which is shorter than A4, under the title and above the credit. */
const SHEET_HEIGHT_MM = 238;
const SHEET_POINTS = { largest: 10, smallest: 5.5 };

/**
 * Sets the largest type at which a box is no taller than wanted. What cannot fit runs long, and is never cut off.
 * @returns {boolean} Whether it fits.
 * @param {HTMLElement} box
 * @param {number} heightMm
 * @param {{largest: number, smallest: number}} points
 */
export function fitText(box, heightMm, points) {
  for (let size = points.largest; size >= points.smallest; size -= POINT_STEP) {
    box.style.setProperty("--fitted", `${size}pt`);
    if (box.offsetHeight <= heightMm * PIXELS_PER_MM) return true;
  }
  return false;
}

export function startPaper() {
  for (const button of all(".rb-print")) button.addEventListener("click", () => print());
  addEventListener("beforeprint", () => {
    for (const sheet of all(".rb-quick")) {
      sheet.classList.add("rb-measured");
      fitText(sheet, SHEET_HEIGHT_MM, SHEET_POINTS);
      sheet.classList.remove("rb-measured");
    }
  });
}

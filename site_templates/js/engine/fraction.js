// Exact fractions, and the figures that a reader sees. Halves round up.

/** @import { Fraction } from "./program.js" */

export const ZERO = { top: 0n, bottom: 1n };

/** @param {Fraction} a @param {Fraction} b @returns {Fraction} */
export function plus(a, b) {
  // The branches of one roll share a denominator, so reducing can wait until the end.
  if (a.bottom === b.bottom || !a.top) return { top: a.top + b.top, bottom: b.bottom };
  return reduced({ top: a.top * b.bottom + b.top * a.bottom, bottom: a.bottom * b.bottom });
}

/** @param {Fraction} a @param {bigint} top @param {bigint} [bottom] @returns {Fraction} */
export function scaled(a, top, bottom = 1n) {
  return { top: a.top * top, bottom: a.bottom * bottom };
}

/** @param {Fraction} a @param {Fraction} b */
export function isSame(a, b) {
  return a.top * b.bottom === b.top * a.bottom;
}

/** @param {Fraction} fraction */
export function exact(fraction) {
  const { top, bottom } = reduced(fraction);
  return bottom === 1n ? `${top}` : `${top}/${bottom}`;
}

/** @param {Fraction} fraction @param {number} places */
export function decimal({ top, bottom }, places) {
  const rounded = (2n * magnitude(top) * 10n ** BigInt(places) + bottom) / (2n * bottom);
  const digits = String(rounded).padStart(places + 1, "0");
  return `${top < 0n && rounded ? "−" : ""}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

/** Never 0% for what can happen, nor 100% for what can fail. @param {Fraction} chance */
export function percent(chance) {
  if (!chance.top || chance.top === chance.bottom) return chance.top ? "100%" : "0%";
  const figure = decimal(scaled(chance, 100n), 1);
  return `${figure === "0.0" ? "<0.1" : figure === "100.0" ? ">99.9" : figure}%`;
}

/** @param {Fraction} fraction */
function reduced({ top, bottom }) {
  let [divisor, rest] = [bottom, magnitude(top)];
  while (rest) [divisor, rest] = [rest, divisor % rest];
  return { top: top / divisor, bottom: bottom / divisor };
}

/** @param {bigint} number */
function magnitude(number) {
  return number < 0n ? -number : number;
}

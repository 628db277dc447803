// Exact fractions, and the figures that a reader sees. Halves round up.

/** @import { Fraction } from "./program.js" */

export const ZERO = { top: 0n, bottom: 1n };

/** @param {Fraction} a @param {Fraction} b @returns {Fraction} */
export function plus(a, b) {
  // The outcomes of one roll share a denominator, so reducing can wait until a fraction is shown.
  if (!a.top) return b;
  if (!b.top) return a;
  if (a.bottom === b.bottom) return { top: a.top + b.top, bottom: a.bottom };
  return reduced({ top: a.top * b.bottom + b.top * a.bottom, bottom: a.bottom * b.bottom });
}

/** @param {Fraction} fraction @param {bigint} factor @returns {Fraction} */
export function times({ top, bottom }, factor) {
  return { top: top * factor, bottom };
}

/** @param {Fraction} a @param {Fraction} b */
export function isBelow(a, b) {
  return a.top * b.bottom < b.top * a.bottom;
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
  // Whole-number division rounds down, so half the denominator is added first.
  const rounded = (2n * magnitude(top) * 10n ** BigInt(places) + bottom) / (2n * bottom);
  const digits = String(rounded).padStart(places + 1, "0");
  const sign = top < 0n && rounded ? "−" : "";
  return `${sign}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

/** Never 0% for what can happen, nor 100% for what can fail. @param {Fraction} chance */
export function percent(chance) {
  if (!chance.top) return "0%";
  if (chance.top === chance.bottom) return "100%";
  const figure = decimal(times(chance, 100n), 1);
  if (figure === "0.0") return "<0.1%";
  return figure === "100.0" ? ">99.9%" : `${figure}%`;
}

/** By Euclid's algorithm. @param {bigint} a @param {bigint} b */
export function greatestCommonDivisor(a, b) {
  while (b) [a, b] = [b, a % b];
  return a;
}

/** @param {Fraction} fraction */
function reduced({ top, bottom }) {
  const divisor = greatestCommonDivisor(bottom, magnitude(top));
  return { top: top / divisor, bottom: bottom / divisor };
}

/** @param {bigint} number */
function magnitude(number) {
  return number < 0n ? -number : number;
}

// Odds as a reader sees them: a leading figure, bars and a table. engine/chart.py and example.html do the same.

import { element } from "../../dom.js";
import { phrase, phraseParts } from "../../phrases.js";
import { decimal, exact, isBelow, percent, plus, times, ZERO } from "../fraction.js";
import { inOrder } from "../odds.js";
import { marked } from "./text.js";

/** @import { Fraction, Mechanics, Odds, Procedure } from "../program.js" */
/** @typedef {{chance: Fraction, orMore: Fraction}} Bar */
/** @typedef {{outcome: string, bars: Bar[], isRare: boolean}} ChartRow */

const FULL_WIDTH = 1000n;
// Exploding dice have a long tail of results. Those that are together rarer than this get no bar.
const RARE = { top: 1n, bottom: 2000n };
const FEWEST_BARS_TO_CUT = 12;

/** @param {Procedure} procedure @param {string} outcome */
export function labelOf(procedure, outcome) {
  return procedure.outcomes.find(({ id }) => id === outcome)?.label ?? outcome.replace("-", "−");
}

/** A row for each outcome, with a bar for each series. @param {Procedure} procedure @param {Odds[]} series */
export function chartRows(procedure, series) {
  const possible = series.flatMap((odds) => [...odds.keys()]);
  const orMore = series.map(() => ZERO);
  /** @type {ChartRow[]} */
  const rows = [];
  const order = inOrder(procedure, possible);
  for (let index = order.length - 1; index >= 0; index -= 1) {
    const bars = series.map((odds, n) => {
      const chance = odds.get(order[index]) ?? ZERO;
      orMore[n] = plus(orMore[n], chance);
      return { chance, orMore: orMore[n] };
    });
    const inTail = procedure.result !== null && index >= FEWEST_BARS_TO_CUT;
    rows.push({ outcome: order[index], bars, isRare: inTail && bars.every((bar) => isBelow(bar.orMore, RARE)) });
  }
  return rows.reverse();
}

/**
 * For a number that can be nothing, the chance of at least 1. For any other, its average.
 * @param {Mechanics} mechanics @param {Procedure} procedure @param {Odds[]} series @param {string} compared
 */
export function lead(mechanics, procedure, series, compared) {
  const canBeNothing = series.some((odds) => [...odds.keys()].some((result) => Number(result) < 1));
  const [figure, without] = series.map(canBeNothing ? chanceOfAny : average);
  return element(
    "p",
    { class: "rb-ex-lead" },
    element("b", {}, figure),
    " ",
    element("span", {}, ...leadWords(mechanics, procedure, canBeNothing)),
    without && " ",
    without && element("small", {}, phrase("{figure} without {name}", { figure: without, name: compared })),
  );
}

/** @param {Mechanics} mechanics @param {Procedure} procedure @param {boolean} canBeNothing */
function leadWords(mechanics, { result_label, result_nouns }, canBeNothing) {
  const label = marked(mechanics, result_label);
  const [noun, nouns] = result_nouns.map((text) => marked(mechanics, text));
  if (canBeNothing && noun) return phraseParts("at least 1 {noun}", { noun });
  if (canBeNothing) return phraseParts("{label}: at least 1", { label });
  if (nouns) return phraseParts("{nouns} on average", { nouns });
  return phraseParts("{label}, on average", { label });
}

/**
 * @param {Mechanics} mechanics @param {Procedure} procedure @param {ChartRow[]} rows
 * @param {string} compared @param {string} rolled
 */
export function bars(mechanics, procedure, rows, compared, rolled) {
  const isNumber = procedure.result !== null;
  let longest = ZERO;
  for (const { chance } of rows.flatMap((row) => row.bars)) {
    if (isBelow(longest, chance)) longest = chance;
  }
  const items = [];
  for (const row of rows) {
    if (row.isRare && row.outcome !== rolled) continue;
    const label = element("span", {}, marked(mechanics, labelOf(procedure, row.outcome)));
    const item = element("li", { class: row.outcome === rolled && "rb-ex-rolled" }, label);
    for (const { chance, orMore } of row.bars) {
      const width = (chance.top * longest.bottom * FULL_WIDTH) / (chance.bottom * longest.top);
      item.append(" ", element("span", { class: "rb-ex-bar", style: `--width: ${width}` }, percent(chance)));
      if (isNumber) item.append(" ", element("span", { class: "rb-ex-or-more" }, percent(orMore)));
    }
    items.push(item);
  }
  const label = marked(mechanics, procedure.result_label || phrase("Outcome"));
  const title = element("span", {}, ...phraseParts("{label}: exact odds", { label }));
  const isPaired = rows[0].bars.length > 1;
  const legend = [
    element("span", {}, phrase("With {name}", { name: compared })),
    " ",
    element("span", {}, phrase("Without")),
  ];
  return [
    element("p", { class: "rb-ex-caption" }, title, " ", isNumber && element("span", {}, phrase("Or more"))),
    isPaired && element("p", { class: "rb-ex-legend" }, ...legend),
    element("ul", { class: "rb-ex-bars" }, ...items),
  ];
}

/**
 * When it compares, like stands beside like: each figure is followed by the same figure without the entry.
 * @param {Mechanics} mechanics @param {Procedure} procedure @param {ChartRow[]} rows
 */
export function table(mechanics, procedure, rows) {
  const isNumber = procedure.result !== null;
  const isPaired = rows[0].bars.length > 1;
  const headings = [procedure.result_label || phrase("Outcome")];
  for (const heading of isNumber ? [phrase("Or more"), phrase("Exactly")] : [phrase("Chance")]) {
    headings.push(heading);
    if (isPaired) headings.push(phrase("{heading}, without", { heading }));
  }
  headings.push(phrase("As a fraction"));
  const body = rows.map((row) => {
    const cells = isNumber ? row.bars.map((bar) => percent(bar.orMore)) : [];
    cells.push(...row.bars.map((bar) => percent(bar.chance)), exact(row.bars[0].chance));
    const label = element("th", { scope: "row" }, marked(mechanics, labelOf(procedure, row.outcome)));
    return element("tr", {}, label, ...cells.map((cell) => element("td", {}, cell)));
  });
  const head = headings.map((heading) => element("th", { scope: "col" }, marked(mechanics, heading)));
  return element(
    "table",
    { class: "rb-table" },
    element("thead", {}, element("tr", {}, ...head)),
    element("tbody", {}, ...body),
  );
}

/** @param {Odds} odds */
export function average(odds) {
  let mean = ZERO;
  for (const [result, chance] of odds) mean = plus(mean, times(chance, BigInt(result)));
  return decimal(mean, 2);
}

/** @param {Odds} odds */
function chanceOfAny(odds) {
  let total = ZERO;
  for (const [result, chance] of odds) {
    if (Number(result) >= 1) total = plus(total, chance);
  }
  return percent(total);
}

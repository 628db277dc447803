// Odds as a bar chart, with a table behind it.

import { element } from "../dom.js";
import { decimal, exact, percent, plus, scaled, ZERO } from "./fraction.js";
import { inOrder } from "./run.js";

/** @import { Odds, Procedure } from "./program.js" */

const FULL_WIDTH = 1000;

/** @param {Procedure} procedure @param {string} outcome */
export function labelOf(procedure, outcome) {
  return procedure.outcomes.find(({ id }) => id === outcome)?.label ?? outcome.replace("-", "−");
}

/**
 * @param {Procedure} procedure @param {Odds[]} series The odds, then perhaps those without `compared`.
 * @param {string} compared @param {string} rolled
 */
export function chart(procedure, series, compared, rolled) {
  const counted = procedure.result !== null;
  const longest = Math.max(...series.flatMap((odds) => [...odds.keys()].map((each) => share(odds, each))));
  const rows = outcomesOf(procedure, series).map((outcome) => {
    const bars = series.flatMap((odds) => {
      const style = `--width: ${Math.floor((share(odds, outcome) / longest) * FULL_WIDTH)}`;
      return [" ", element("span", { class: "rb-ex-bar", style }, percent(odds.get(outcome) ?? ZERO))];
    });
    return element(
      "li",
      { class: outcome === rolled && "rb-ex-rolled" },
      element("span", {}, labelOf(procedure, outcome)),
      ...bars,
    );
  });
  return [
    element("p", { class: "rb-ex-caption" }, `${procedure.result_label || "Outcome"}: exact odds`),
    series.length > 1 &&
      element(
        "p",
        { class: "rb-ex-legend" },
        element("span", {}, `With ${compared}`),
        " ",
        element("span", {}, "Without"),
      ),
    element("ul", { class: "rb-ex-bars" }, ...rows),
    counted && element("p", { class: "rb-ex-aside" }, `Average ${series.map(average).join(", and without it ")}`),
  ];
}

/** @param {Procedure} procedure @param {Odds[]} series */
export function table(procedure, series) {
  const [odds, without] = series;
  /** @type {[string, (outcome: string) => string][]} */
  const columns = [["Chance", (outcome) => percent(odds.get(outcome) ?? ZERO)]];
  if (procedure.result !== null) columns.push(["Or more", (outcome) => percent(atLeast(odds, outcome))]);
  if (without) columns.push(["Without", (outcome) => percent(without.get(outcome) ?? ZERO)]);
  columns.push(["Exactly", (outcome) => exact(odds.get(outcome) ?? ZERO)]);
  const headings = [procedure.result_label || "Outcome", ...columns.map(([heading]) => heading)];
  const rows = outcomesOf(procedure, series).map((outcome) => {
    const cells = columns.map(([, cell]) => element("td", {}, cell(outcome)));
    return element("tr", {}, element("th", { scope: "row" }, labelOf(procedure, outcome)), ...cells);
  });
  const head = element("tr", {}, ...headings.map((heading) => element("th", { scope: "col" }, heading)));
  return element("table", { class: "rb-table" }, element("thead", {}, head), element("tbody", {}, ...rows));
}

/** @param {Procedure} procedure @param {Odds[]} series */
function outcomesOf(procedure, series) {
  return inOrder(
    procedure,
    series.flatMap((odds) => [...odds.keys()]),
  );
}

/** Close enough for the length of a bar. @param {Odds} odds @param {string} outcome */
function share(odds, outcome) {
  const { top, bottom } = odds.get(outcome) ?? ZERO;
  return Number((top << 32n) / bottom) / 2 ** 32;
}

/** @param {Odds} odds */
function average(odds) {
  return decimal([...odds].map(([result, chance]) => scaled(chance, BigInt(result))).reduce(plus, ZERO), 2);
}

/** @param {Odds} odds @param {string} lowest */
function atLeast(odds, lowest) {
  return [...odds].flatMap(([result, chance]) => (Number(result) >= Number(lowest) ? [chance] : [])).reduce(plus, ZERO);
}

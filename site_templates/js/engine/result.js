// The lower half of an example: odds, dice and the account. examples/example.html has the same markup.

import { button, element } from "../dom.js";
import { chart, labelOf, table } from "./chart.js";
import { patch } from "./patch.js";

/** @import { Die, Line, Mechanics, Odds, Play, Procedure, Words } from "./program.js" */
/** @typedef {{ played: Play, series: Odds[], needed: boolean }} Worked */

/**
 * The button, the status and the folded table stay in place, so that focus and state outlive each change.
 * @param {Mechanics} mechanics @param {Procedure} procedure @param {string} compared @param {() => void} roll
 */
export function resultView(mechanics, procedure, compared, roll) {
  const rollsDice = procedure.steps.some((step) => step.roll);
  const refusal = element("div", { role: "alert" });
  const bars = element("div", {});
  const figures = element("div", { class: "rb-scroll", tabindex: 0 });
  const fold = element("details", { class: "rb-ex-fold" }, element("summary", {}, "Table"), figures);
  const odds = element("div", { class: "rb-ex-odds" }, bars, fold);
  const outcome = element("p", { class: "rb-ex-outcome", role: "status" });
  const story = element("div", {});
  const thrower = rollsDice && button({ class: "rb-button rb-primary" }, roll, "Roll");
  const play = element(
    "div",
    { class: "rb-ex-play" },
    element("div", { class: "rb-ex-throw" }, thrower, outcome),
    story,
  );

  /** @type {Odds[]} */
  let shownSeries = [];
  // Reducing each fraction is slow, so the table is drawn only while it can be seen.
  const drawTable = () => fold.open && patch(figures, table(procedure, shownSeries));
  fold.addEventListener("toggle", drawTable);

  return {
    nodes: [refusal, rollsDice && odds, play],

    /** @param {Words[][]} reasons */
    refuse(reasons) {
      odds.hidden = play.hidden = true;
      const told = reasons.map((words) => element("p", {}, ...linked(mechanics, words)));
      patch(
        refusal,
        element("div", { class: "rb-ex-refusal" }, element("p", { class: "rb-ex-caption" }, "Not allowed"), ...told),
      );
    },

    /** @param {Worked} worked @param {boolean} thrown Whether the dice have just left the hand. */
    show({ played, series, needed }, thrown) {
      odds.hidden = play.hidden = false;
      patch(refusal);
      // Only new dice tumble.
      if (thrown) patch(story);
      patch(bars, ...chart(procedure, series, compared, played.outcome));
      shownSeries = series;
      drawTable();
      const caption = procedure.result_label ? [element("span", {}, procedure.result_label), " "] : [];
      patch(outcome, ...caption, element("b", {}, labelOf(procedure, played.outcome)));
      const without = !rollsDice && series.length > 1 && labelOf(procedure, [...series[1].keys()][0]);
      const aside = needed
        ? `Without ${compared}, this is not allowed.`
        : without && `Without ${compared}: ${without}.`;
      patch(
        story,
        rollsDice && tray(played.lines, thrown),
        account(mechanics, played.lines),
        aside ? element("p", { class: "rb-ex-aside" }, aside) : false,
      );
    },
  };
}

/** @param {Line[]} lines @param {boolean} thrown */
function tray(lines, thrown) {
  const pools = lines.filter(({ dice }) => dice.length).map(({ dice }) => dice.map(die));
  const classes = thrown ? "rb-ex-tray rb-ex-thrown" : "rb-ex-tray";
  return element("div", { class: classes }, ...pools.map((dice) => element("span", { class: "rb-ex-dice" }, ...dice)));
}

/** @param {Die} die */
function die({ face, sides, was, kept, marks }) {
  const attributes = {
    class: "rb-ex-die",
    role: "img",
    "aria-label": `${face}${was ? `, rerolled from ${was}` : ""}${kept ? "" : ", not kept"}`,
    "data-sides": sides,
    "data-face": face,
    "data-marks": kept ? marks !== null && Math.min(marks, 2) : 0,
    "data-was": was > 0 && was,
  };
  return element("span", attributes, String(face));
}

/** @param {Mechanics} mechanics @param {Line[]} lines */
function account(mechanics, lines) {
  const items = lines
    .filter(({ words, changes }) => words.length || changes.length)
    .map(({ words, changes }) => {
      const told = changes.flatMap(({ entry, amount }) => [
        " ",
        element("span", { class: "rb-ex-change" }, ...linked(mechanics, [entry]), ` ${amount}`),
      ]);
      return element("li", {}, ...linked(mechanics, words), ...told);
    });
  return element("ol", { class: "rb-ex-account" }, ...items);
}

/** @param {Mechanics} mechanics @param {Words[]} words */
function linked({ links }, words) {
  const root = document.documentElement.dataset.root ?? "";
  return words.map(({ text, link }) =>
    link && Object.hasOwn(links, link) ? element("a", { class: "rb-term", href: root + links[link] }, text) : text,
  );
}

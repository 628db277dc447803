// The lower half of an example: its verdict, its odds, and one roll. example.html has the same markup.

import { button, element } from "../../dom.js";
import { phrase } from "../../phrases.js";
import { percent } from "../fraction.js";
import { average, bars, chartRows, labelOf, lead, table } from "./chart.js";
import { patch } from "./patch.js";
import { accountList, tray } from "./story.js";
import { linked, marked, spoken } from "./text.js";

/** @import { Mechanics, Procedure, Words } from "../program.js" */
/** @import { ChartRow } from "./chart.js" */
/** @import { Worked } from "./work.js" */

// More outcomes than this would be tedious to hear after each tap.
const MOST_OUTCOMES_ANNOUNCED = 6;

/** The button, the live regions and the folded table stay in place, so that focus and state outlive each change. */
export class ResultView {
  #refusal = element("div", { role: "alert" });
  #lead = element("div", { role: "status" });
  #bars = element("div", {});
  #figures = element("div", { class: "rb-scroll", tabindex: 0 });
  #fold = element("details", { class: "rb-ex-fold" }, element("summary", {}, phrase("Table")), this.#figures);
  #odds = element("div", { class: "rb-ex-odds" }, this.#bars, this.#fold);
  #outcome = element("p", { class: "rb-ex-outcome", role: "status" });
  #story = element("div", {});
  #play = element("div", { class: "rb-ex-play" });
  /** @type {ChartRow[]} */
  #rows = [];

  /**
   * @param {Mechanics} mechanics @param {Procedure} procedure @param {string} compared The name of that entry.
   * @param {() => void} roll
   */
  constructor(mechanics, procedure, compared, roll) {
    this.mechanics = mechanics;
    this.procedure = procedure;
    this.compared = compared;
    const rolls = procedure.steps.flatMap((step) => step.roll ?? []);
    this.rollsDice = rolls.length > 0;
    const verb = rolls.every(({ deck }) => deck) ? phrase("Draw") : phrase("Roll");
    const thrower = this.rollsDice && button({ class: "rb-button rb-primary" }, roll, verb);
    this.#play.append(element("div", { class: "rb-ex-throw" }, thrower, this.#outcome), this.#story);
    this.#fold.addEventListener("toggle", () => this.#drawTable());
    this.verdictNodes = [this.#refusal, this.#lead];
    this.resultNodes = [this.rollsDice && this.#odds, this.#play];
  }

  /** @param {string} caption @param {Words[][]} reasons */
  refuse(caption, reasons) {
    this.#odds.hidden = true;
    this.#play.hidden = true;
    patch(this.#lead);
    const told = reasons.map((words) => element("p", {}, ...linked(this.mechanics, words)));
    const heading = element("p", { class: "rb-ex-caption" }, caption);
    patch(this.#refusal, element("div", { class: "rb-ex-refusal" }, heading, ...told));
  }

  /** @param {Worked} worked @param {boolean} thrown Whether the dice have just left the hand. */
  show(worked, thrown) {
    this.#odds.hidden = false;
    this.#play.hidden = false;
    patch(this.#refusal);
    if (this.rollsDice) this.#showOdds(worked);
    this.#showPlay(worked, thrown);
  }

  /** @param {Worked} worked */
  #showOdds({ series, outcome, atDepthLimit }) {
    const { mechanics, procedure, compared } = this;
    const isNumber = procedure.result !== null;
    this.#rows = chartRows(procedure, series);
    patch(this.#lead, isNumber ? lead(mechanics, procedure, series, compared) : this.#announcement());
    const asides = [];
    if (isNumber) asides.push(averagesInWords(series));
    if (this.#rows.some((row) => row.isRare)) asides.push(phrase("Rarer results are in the table."));
    if (atDepthLimit.top) {
      asides.push(
        phrase("In {percent} of rolls a die explodes to its limit, and the last counts as it fell.", {
          percent: percent(atDepthLimit),
        }),
      );
    }
    patch(this.#bars, ...bars(mechanics, procedure, this.#rows, compared, outcome), aside(asides.join(" ")));
    this.#drawTable();
  }

  /** The bars of named outcomes already show their chances, so this is for screen readers alone. */
  #announcement() {
    const chances = this.#rows.slice(0, MOST_OUTCOMES_ANNOUNCED).map(({ outcome, bars: [bar] }) => {
      return `${spoken(this.mechanics, labelOf(this.procedure, outcome))} ${percent(bar.chance)}`;
    });
    return element("p", { class: "rb-unseen" }, chances.join(", "));
  }

  /** Reducing each fraction is slow, so the table is drawn only while it can be seen. */
  #drawTable() {
    if (this.#fold.open) patch(this.#figures, table(this.mechanics, this.procedure, this.#rows));
  }

  /** @param {Worked} worked @param {boolean} thrown */
  #showPlay({ outcome, lines, series, isNeeded }, thrown) {
    const { mechanics, procedure, compared } = this;
    const label = procedure.result_label;
    const caption = label ? [element("span", {}, marked(mechanics, label)), " "] : [];
    patch(this.#outcome, ...caption, element("b", {}, marked(mechanics, labelOf(procedure, outcome))));
    let without = "";
    if (isNeeded) {
      without = phrase("Without {name}, this is not allowed.", { name: compared });
    } else if (!this.rollsDice && series.length > 1) {
      const [onlyOutcome] = series[1].keys();
      without = phrase("Without {name}: {outcome}.", { name: compared, outcome: labelOf(procedure, onlyOutcome) });
    }
    // Only new elements tumble.
    if (thrown) patch(this.#story);
    patch(this.#story, this.rollsDice && tray(mechanics, lines, thrown), accountList(mechanics, lines), aside(without));
  }
}

/** @param {Worked["series"]} series */
function averagesInWords(series) {
  const [figure, without] = series.map(average);
  if (without) return phrase("Average {average}, and without it {without}.", { average: figure, without });
  return phrase("Average {average}.", { average: figure });
}

/** @param {string} text */
function aside(text) {
  return text ? element("p", { class: "rb-ex-aside" }, text) : false;
}

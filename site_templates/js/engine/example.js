// One live example: its controls, its state, and what follows from them.

import { button, element, fill } from "../dom.js";
import { readState, writeState } from "./address.js";
import { control } from "./controls.js";
import { equal, RunError } from "./expression.js";
import { isSame, ZERO } from "./fraction.js";
import { resultView } from "./result.js";
import { odds, play, RefusedError, shownInputs } from "./run.js";

/** @import { Input, Inputs, Mechanics, Procedure, Program, Start } from "./program.js" */

// Like controls stand together, which is tidier than the order in which shared steps bring them.
const FOLDED_ORDER = ["entries", "flag", "choice", "number", "text"];

/** @param {Element} root @param {Mechanics} mechanics @param {Start} start @param {string} prefix */
export function bringToLife(root, mechanics, start, prefix) {
  const { program } = mechanics;
  const procedure = program.procedures[start.procedure];
  const panel = root.querySelector(".rb-example-controls");
  const result = root.querySelector(".rb-example-result");
  if (!panel || !result) return;
  let state = readState(prefix, procedure, start);
  /** @type {Map<Input, HTMLElement>} */
  let controls = new Map();

  const view = resultView(mechanics, procedure, start.compare && program.entries[start.compare].name, () => {
    state.dice = [];
    change(true);
  });
  const reset = button(
    { class: "rb-ex-reset" },
    () => {
      state = { inputs: { ...start.inputs }, dice: start.dice };
      drawControls();
      change(false);
      panel.querySelector("button")?.focus();
    },
    "Reset",
  );

  const drawControls = () => {
    const usable = procedure.inputs.filter(
      (spec) => !spec.side || spec.offers.length || String(state.inputs[spec.name]),
    );
    controls = new Map(
      usable.map((spec) => {
        const made = control(
          spec,
          state.inputs[spec.name],
          (value) => {
            state.inputs[spec.name] = value;
            change(false);
          },
          program,
        );
        return [spec, made];
      }),
    );
    const folded = usable
      .filter((spec) => spec.folded && equal(state.inputs[spec.name], spec.default))
      .sort((a, b) => FOLDED_ORDER.indexOf(a.type) - FOLDED_ORDER.indexOf(b.type));
    /** @param {Input[]} specs */
    const row = (specs) => element("div", { class: "rb-ex-controls" }, ...specs.map((spec) => controls.get(spec)));
    const more = element("details", { class: "rb-ex-fold" }, element("summary", {}, "More options"), row(folded));
    fill(panel, usable.length > 0 && row(usable.filter((spec) => !folded.includes(spec))), folded.length > 0 && more);
  };

  /** @param {boolean} thrown */
  const draw = (thrown) => {
    reset.hidden = procedure.inputs.every(({ name }) => equal(state.inputs[name], start.inputs[name]));
    try {
      const shown = shownInputs(program, procedure, state.inputs);
      for (const [spec, made] of controls) made.hidden = !shown.includes(spec);
      // A control that is out of sight must not sway the result.
      const inputs = Object.fromEntries(
        procedure.inputs.map((spec) => [spec.name, shown.includes(spec) ? state.inputs[spec.name] : spec.default]),
      );
      const { played, dice } = playWith(program, procedure, inputs, state.dice);
      state.dice = dice;
      view.show({ played, ...oddsToShow(program, procedure, inputs, start.compare) }, thrown);
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      view.refuse(error instanceof RefusedError ? error.refusals : [[{ text: error.message }]]);
    }
  };

  /** @param {boolean} thrown */
  const change = (thrown) => {
    draw(thrown);
    writeState(prefix, procedure, start, state);
  };

  drawControls();
  panel.before(reset);
  fill(result, ...view.nodes);
  draw(false);
}

/**
 * The faces on the table stay as they are, and any more that are needed are rolled.
 * @param {Program} program @param {Procedure} procedure @param {Inputs} inputs @param {number[]} faces
 */
function playWith(program, procedure, inputs, faces) {
  /** @type {number[]} */
  const dice = [];
  const played = play(program, procedure, inputs, (sides) => {
    const kept = faces[dice.length];
    const face = Number.isInteger(kept) && kept >= 1 && kept <= sides ? kept : 1 + Math.floor(Math.random() * sides);
    dice.push(face);
    return face;
  });
  return { played, dice };
}

/** @param {Program} program @param {Procedure} procedure @param {Inputs} inputs @param {string} compare */
function oddsToShow(program, procedure, inputs, compare) {
  const chances = odds(program, procedure, inputs);
  const others = { ...inputs };
  for (const { name } of procedure.inputs.filter((spec) => spec.side)) {
    others[name] = /** @type {string[]} */ (inputs[name]).filter((key) => key !== compare);
  }
  if (equal(Object.values(inputs), Object.values(others))) return { series: [chances], needed: false };
  try {
    const without = odds(program, procedure, others);
    const areAlike = [...chances].every(([outcome, chance]) => isSame(chance, without.get(outcome) ?? ZERO));
    return { series: areAlike ? [chances] : [chances, without], needed: false };
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    return { series: [chances], needed: true };
  }
}

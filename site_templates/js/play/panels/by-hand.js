/** Every piece of a member's state, to be changed without asking the rules. */

import { phrase } from "../../phrases.js";
import { Controls } from "../controls.js";
import { mainButton, plainButton } from "../screen.js";

/** @import { Plain, Played } from "../../encounters/api.js" */
/** @import { PlayPage } from "../page.js" */
/** @import { Panel } from "../types.js" */

/** @param {PlayPage} page @param {string} who @returns {Panel} */
export function byHandPanel(page, who) {
  const controls = new Controls(page.rules, true);
  /** The last change that was made here. @type {Played | undefined} */
  let latest;

  /** Three taps on one number are one step. @param {string} id @param {Plain} value */
  function change(id, value) {
    const isSameNumber = typeof value === "number" && latest === page.session.last && id in (latest.turn.set ?? {});
    page.take({ who, set: { [id]: value } }, isSameNumber);
    latest = page.session.last;
  }

  function leave() {
    page.take({ who, leave: true });
    page.showResult();
  }

  function draw() {
    const { name, state } = page.member(who);
    const usual = state.filter((control) => !control.folded);
    const others = state.filter((control) => control.folded);
    const body = [
      controls.group(usual, change),
      others.length > 0 && controls.fold("others", phrase("Everything else"), () => [controls.group(others, change)]),
    ];
    const foot = [plainButton(phrase("Leave the fight"), leave), mainButton(phrase("Done"), () => page.showResult())];
    return { title: phrase("{name}: change by hand", { name }), body, foot };
  }

  return { who, back: () => page.choose(who), draw };
}

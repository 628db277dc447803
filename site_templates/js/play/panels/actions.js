/** What one member can do, and why not where it cannot. */

import { element } from "../../dom.js";
import { linked, marked } from "../../engine/page/text.js";
import { actionsFor } from "../../encounters/offers.js";
import { phrase } from "../../phrases.js";
import { Controls } from "../controls.js";
import { keyedButton, plainButton } from "../screen.js";
import { byHandPanel } from "./by-hand.js";
import { formPanel } from "./form.js";

/** @import { MemberView, Offer, Rules } from "../../encounters/api.js" */
/** @import { PlayPage } from "../page.js" */
/** @import { Panel } from "../types.js" */

/** @param {PlayPage} page @param {string} who @returns {Panel} */
export function actionsPanel(page, who) {
  const controls = new Controls(page.rules);
  const back = () => page.showResult();
  const offers = actionsFor(page.rules, page.session.fight, who);
  const usual = offers.filter((offer) => !offer.folded);
  const others = offers.filter((offer) => offer.folded);

  function draw() {
    const member = page.member(who);
    const body = [
      member.holds.length > 0 && controls.fold("holds", phrase("What they hold"), () => [holdings(page.rules, member)]),
      others.length > 0 && controls.fold("others", phrase("Other actions"), () => [offerGrid(page, who, others)]),
      newRoundNote(page, member),
      offerGrid(page, who, usual),
    ];
    const foot = [
      plainButton(phrase("Back"), back),
      plainButton(phrase("Change by hand"), () => page.open(byHandPanel(page, who))),
    ];
    return { title: member.name, body, foot };
  }

  return { who, back, draw };
}

/**
 * An action that is refused can still be opened: one of its choices may allow it, and its rule is there to read.
 * @param {PlayPage} page @param {string} who Empty for the whole cast. @param {Offer[]} offers
 */
export function offerGrid(page, who, offers) {
  const buttons = offers.map(({ id, label, refusal }) => {
    const open = () => page.open(formPanel(page, who ? { who, do: id } : { do: id }));
    const name = element("b", {}, marked(page.rules, label));
    const reason = !!refusal && element("small", {}, ...refusal.map(({ text }) => marked(page.rules, text)));
    return keyedButton(
      `action:${id}`,
      { class: "rb-play-offer", "data-refused": !!refusal && "" },
      open,
      name,
      " ",
      reason,
    );
  });
  return element("div", { class: "rb-play-offers" }, ...buttons);
}

/** @param {PlayPage} page @param {MemberView} member */
function newRoundNote({ members, session }, member) {
  const waiting = members.filter((other) => !other.acted && !other.out).map((other) => other.name);
  if (!member.acted || !waiting.length) return undefined;
  const words = phrase("Another turn for {name} starts round {round}.", {
    name: member.name,
    round: session.fight.round + 1,
  });
  const others = phrase("Yet to act: {names}.", { names: waiting.join(", ") });
  return element("p", { class: "rb-play-caution" }, `${words} ${others}`);
}

/** @param {Rules} rules @param {MemberView} member */
function holdings(rules, { holds }) {
  const links = holds.flatMap(({ key, name, copies }) => {
    return linked(rules, [{ text: copies > 1 ? `${name} ×${copies}` : name, link: key }]);
  });
  return element("p", { class: "rb-play-holdings" }, ...links.map((link) => element("span", {}, link)));
}

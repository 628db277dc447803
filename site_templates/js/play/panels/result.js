/** The dock at rest: what the last step did, and the way to the next. */

import { element } from "../../dom.js";
import { tray } from "../../engine/page/story.js";
import { linked } from "../../engine/page/text.js";
import { actionsFor, formFor } from "../../encounters/offers.js";
import { phrase } from "../../phrases.js";
import { Controls } from "../controls.js";
import { account, changeList, prompts } from "../log.js";
import { keyedButton, mainButton, plainButton } from "../screen.js";
import { byHandPanel } from "./by-hand.js";
import { formPanel } from "./form.js";

/** @import { MemberView, Turn } from "../../encounters/api.js" */
/** @import { PlayPage } from "../page.js" */
/** @import { Panel } from "../types.js" */

/** @param {PlayPage} page @returns {Panel} */
export function resultPanel(page) {
  const controls = new Controls(page.rules);

  function story() {
    const { rules, session } = page;
    const { last } = session;
    const told = account(rules, last);
    const ending = last.lines.findLast((line) => !line.asks && line.words.length);
    const retake = () => page.open(formPanel(page, last.turn));
    const canRetake = session.canUndo && last.turn.dice?.length;
    return [
      tray(rules, last.lines, true),
      ending && element("p", { class: "rb-play-ending" }, ...linked(rules, ending.words)),
      ...changeList(last),
      ...promptsToSettle(page),
      !!last.turn.join && element("p", { class: "rb-play-note" }, phrase("Tap whoever acts.")),
      element(
        "div",
        { class: "rb-play-more" },
        told && controls.fold("account", phrase("In full"), () => [told]),
        !!canRetake && keyedButton("retake", { class: "rb-play-link" }, retake, phrase("Amend this turn")),
      ),
    ];
  }

  function draw() {
    const { session, members } = page;
    const foot = [
      plainButton(phrase("Undo"), () => page.undo(), session.canUndo),
      session.undone.length > 0 && plainButton(phrase("Redo"), () => page.redo()),
      onwardButton(page),
    ];
    if (!members.length) return { title: phrase("Nobody is here yet"), body: [], foot };
    if (!session.canUndo) return { title: phrase("Tap whoever acts"), body: prompts(page.rules, session.last), foot };
    return { title: session.last.title, body: story(), foot };
  }

  return { draw };
}

/** Each prompt has the action that answers it, or else leads to the figures of whoever acted. @param {PlayPage} page */
function promptsToSettle(page) {
  const { last } = page.session;
  const member = page.members.find(({ id }) => id === last.turn.who);
  const offers = last.lines.filter((line) => line.asks).map((line) => line.offer);
  return prompts(page.rules, last).map((prompt, index) => {
    const offer = offers[index];
    /** @param {string} label @param {() => void} action */
    const addButton = (label, action) => {
      prompt.append(" ", keyedButton(`settle:${index}`, { class: "rb-play-link" }, action, label));
    };
    if (offer) addButton(offer.label, () => accept(page, offer.turn));
    else if (member) {
      addButton(phrase("Change {name} by hand", { name: member.name }), () => page.open(byHandPanel(page, member.id)));
    }
    return prompt;
  });
}

/** An action that has nothing to choose or to roll is taken at once. @param {PlayPage} page @param {Turn} turn */
function accept(page, turn) {
  const form = formFor(page.rules, page.session.fight, turn);
  if (form.controls.length || form.targets || form.roll) return page.open(formPanel(page, turn));
  page.take(form.turn);
  page.showResult();
}

/** Once only one side is left standing, an action for the whole cast is likelier than another turn. @param {PlayPage} page */
function onwardButton(page) {
  const { rules, session, members } = page;
  const sidesOf = (/** @type {MemberView[]} */ some) => new Set(some.map((member) => member.side));
  const standing = sidesOf(members.filter((member) => !member.out));
  const isDecided = standing.size < 2 && sidesOf(members).size > standing.size;
  const forEveryone = isDecided && actionsFor(rules, session.fight, "").at(0);
  if (forEveryone) return mainButton(forEveryone.label, () => page.open(formPanel(page, { do: forEveryone.id })));

  const next = nextToAct(members, session.last.turn.who);
  if (next) return mainButton(phrase("Next: {name}", { name: next.name }), () => page.choose(next.id));
  return mainButton(phrase("Add to the cast"), () => page.addToCast());
}

/**
 * Only a shortcut, since anyone can be tapped: someone who has yet to act, from another side if there is one.
 * @param {MemberView[]} members @param {string | undefined} lastId
 */
function nextToAct(members, lastId) {
  const able = members.filter((member) => !member.out);
  const waiting = able.filter((member) => !member.acted);
  const lastSide = members.find((member) => member.id === lastId && member.acted)?.side;
  return waiting.find((member) => member.side !== lastSide) ?? waiting.at(0) ?? able.at(0);
}

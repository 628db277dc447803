/** The cast at a glance, side by side. Tapping a member is how a turn begins. */

import { element } from "../dom.js";
import { marked } from "../engine/page/text.js";
import { phrase } from "../phrases.js";
import { keyedButton } from "./screen.js";

/** @import { Control, MemberView, Rules } from "../encounters/api.js" */
/** @import { PlayPage } from "./page.js" */

/** @param {PlayPage} page */
export function castView(page) {
  const labels = new Map(page.rules.sides);
  /** @type {Map<string, HTMLElement[]>} */
  const cardsBySide = new Map([...labels.values(), phrase("Others")].map((label) => [label, []]));
  for (const member of page.members) {
    cardsBySide.get(labels.get(member.side) ?? phrase("Others"))?.push(memberCard(page, member));
  }
  const sides = [];
  for (const [label, cards] of cardsBySide) {
    if (!cards.length) continue;
    const words = labels.size ? label : phrase("Cast");
    const heading = element("h2", { class: labels.size ? "rb-play-label" : "rb-unseen" }, words);
    sides.push(element("div", { class: "rb-play-side" }, heading, ...cards));
  }
  return sides;
}

/** @param {PlayPage} page @param {MemberView} member */
function memberCard(page, member) {
  const { rules, session, panel } = page;
  const changed = session.last.changes.filter((change) => change.member === member.id).map(({ field }) => field);
  const heading = element("span", { class: "rb-play-name" }, element("b", {}, member.name));
  for (const words of member.status) heading.append(" ", element("span", { class: "rb-notice" }, words));
  if (member.acted) heading.append(" ", element("small", {}, phrase("Has acted")));
  const attributes = {
    class: "rb-play-member",
    "aria-pressed": String(panel.who === member.id),
    "data-out": member.out && "",
  };
  const standing = standingOf(rules, member, changed);
  return keyedButton(`member:${member.id}`, attributes, () => page.choose(member.id), heading, " ", ...standing);
}

/** Its numbers, and then whatever else is in force. @param {Rules} rules @param {MemberView} member @param {string[]} changed */
function standingOf(rules, member, changed) {
  const figures = element("span", { class: "rb-play-figures" });
  const marks = element("span", { class: "rb-play-marks" });
  for (const control of member.state) {
    if (control.folded) continue;
    const attributes = { "data-changed": changed.includes(control.id) && "" };
    const label = element("small", {}, marked(rules, control.label));
    if (control.type === "number") {
      const limit = control.max !== null && element("small", {}, `/${control.max}`);
      const figure = element("span", {}, element("b", {}, control.text), limit);
      figures.append(element("span", attributes, label, " ", figure), " ");
    } else if (control.type === "flag") {
      if (control.value && !member.status.includes(control.label)) {
        marks.append(element("span", attributes, label), " ");
      }
    } else if (!isEmpty(control)) {
      marks.append(element("span", attributes, label, " ", control.text), " ");
    }
  }
  return [figures, marks];
}

/** @param {Control} control */
function isEmpty({ value }) {
  return value === "" || (Array.isArray(value) && !value.length);
}

/** What happened in each turn. pages/encounter.html tells a turn in the same markup. */

import { element } from "../dom.js";
import { accountList, tray } from "../engine/page/story.js";
import { linked } from "../engine/page/text.js";
import { plain } from "../engine/wording.js";
import { lookUp, memberOf } from "../encounters/fight.js";
import { phrase } from "../phrases.js";

/** @import { Played, Rules, StateChange } from "../encounters/api.js" */
/** @import { Session } from "./session.js" */
/** @import { ToldTurn } from "./types.js" */

/** A turn never changes, so it is drawn once. @type {WeakMap<Played | ToldTurn, HTMLElement>} */
const drawn = new WeakMap();

/** Each member that changed, by name, with its changes. @param {Played} played @returns {[string, StateChange[]][]} */
function changesByMember({ fight, changes }) {
  const ids = new Set(changes.map(({ member }) => member));
  return [...ids].map((id) => [memberOf(fight, id).name, changes.filter(({ member }) => member === id)]);
}

/** @param {Played} played @returns {ToldTurn} */
export function toldTurn(played) {
  const lines = played.lines.map(({ words }) => plain(words)).filter(Boolean);
  for (const [name, changes] of changesByMember(played)) {
    const listed = changes.map(({ label, before, after }) =>
      phrase("{label} from {before} to {after}", { label, before, after }),
    );
    lines.push(`${name}: ${listed.join(", ")}.`);
  }
  return { title: played.title, lines };
}

/** @param {Played} played */
export function changeList(played) {
  return changesByMember(played).map(([name, changes]) => {
    const row = element("p", { class: "rb-turn-changes" }, element("b", {}, name));
    for (const { label, before, after } of changes) {
      row.append(" ", element("span", { class: "rb-ex-change" }, `${label} ${before} → `, element("b", {}, after)));
    }
    return row;
  });
}

/** What the players must settle for themselves. @param {Rules} rules @param {Played} played */
export function prompts(rules, { lines }) {
  const asked = lines.filter((line) => line.asks);
  return asked.map(({ words }) => element("p", { class: "rb-turn-prompt" }, ...linked(rules, words)));
}

/** @param {Rules} rules @param {Played} played */
export function account(rules, { lines }) {
  const told = lines.filter((line) => !line.asks);
  return told.length > 0 && accountList(rules, told);
}

/** @param {Rules} rules @param {string} actionId */
export function ruleLink(rules, actionId) {
  const action = lookUp(rules.actions, actionId);
  if (!action || !lookUp(rules.links, action.link)) return undefined;
  return element(
    "p",
    { class: "rb-play-note" },
    phrase("Rule:"),
    " ",
    ...linked(rules, [{ text: action.label, link: action.link }]),
  );
}

/** @param {Rules} rules @param {Played} played */
function playedItem(rules, played) {
  const round = element("small", {}, phrase("Round {round}", { round: played.fight.round }));
  const title = element("h3", {}, played.title, " ", round);
  const story = [tray(rules, played.lines, false), account(rules, played), ...prompts(rules, played)];
  return element("li", {}, title, ...story, ...changeList(played), ruleLink(rules, played.turn.do ?? ""));
}

/** @param {ToldTurn} turn */
function toldItem({ title, lines }) {
  const heading = element("h3", {}, title, " ", element("small", {}, phrase("Under earlier rules")));
  return element("li", {}, heading, element("p", { class: "rb-play-note" }, lines.join(" ")));
}

/** The latest comes first. @param {Session} session */
export function turnsInLog({ played, earlier }) {
  const hasOwnStart = played[0].fight.cast.size > 0 && !earlier.length;
  return [...earlier, ...played.slice(hasOwnStart ? 0 : 1)].reverse();
}

/** @param {Rules} rules @param {Played | ToldTurn} turn */
export function logItem(rules, turn) {
  const item = drawn.get(turn) ?? ("fight" in turn ? playedItem(rules, turn) : toldItem(turn));
  drawn.set(turn, item);
  return item;
}

/** Items that stay are not touched, so the browser lays out only the new ones. @param {HTMLElement} list @param {Element[]} items */
export function showItems(list, items) {
  for (const present of [...list.children]) {
    if (!items.includes(present)) present.remove();
  }
  items.forEach((item, index) => {
    if (list.children[index] !== item) list.insertBefore(item, list.children[index] ?? null);
  });
}

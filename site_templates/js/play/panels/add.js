/** Adds to the cast: this browser's builds, the game's own, and the entries that can take part. */

import { element } from "../../dom.js";
import { lookUp } from "../../encounters/fight.js";
import { sourcesOf } from "../../encounters/offers.js";
import { newMember } from "../../encounters/turns.js";
import { phrase } from "../../phrases.js";
import { savedBuilds } from "../../store/builds.js";
import { Controls, listControl, matches } from "../controls.js";
import { keyedButton, keyedInput, mainButton, plainButton } from "../screen.js";

/** @import { CastMember, Option, Rules, Source } from "../../encounters/api.js" */
/** @import { SavedBuild } from "../../store/builds.js" */
/** @import { PlayPage } from "../page.js" */
/** @import { Panel, Values } from "../types.js" */

/** A name that still fits on a member's card. */
const LONGEST_NAME = 60;
/** In a game with more than this to choose from, the rest are found by searching. */
const MOST_LISTED = 80;
/** This many fit on a phone's screen at once. */
const MOST_WITHOUT_SEARCH = 6;

/** @param {Rules} rules @param {SavedBuild} build */
export function canJoin(rules, build) {
  return Boolean(lookUp(rules.members, build.rules));
}

/** The fight gets a copy, so it does not change when the build does. @param {SavedBuild} build @returns {Source} */
export function sourceOfBuild({ name, rules, choices }) {
  return { name, group: phrase("Your builds"), link: "", member: { build: { name, rules, choices } } };
}

/** @param {PlayPage} page @param {Source} source @param {CastMember} particulars */
export function join(page, source, particulars = {}) {
  const name = particulars.name || source.name;
  page.take(newMember(page.session.fight, { ...source.member, ...particulars }, name));
}

/** It stays open, so that several can be added. @param {PlayPage} page @returns {Panel} */
export function addPanel(page) {
  const { rules } = page;
  const controls = new Controls(rules, true);
  const done = () => page.showResult();
  const firstStep = page.session.played.length;
  let query = "";
  let name = "";
  /** @type {Values} */
  const chosen = { side: "", with: [] };

  /** @param {Source} source */
  function add(source) {
    /** @type {CastMember} */
    const particulars = { name: name.trim() };
    const extras = [chosen.with].flat().map(String);
    if (chosen.side) particulars.side = String(chosen.side);
    if (extras.length) particulars.with = extras;
    join(page, source, particulars);
    name = "";
  }

  function particulars() {
    const sides = [["", phrase("Their usual side")], ...rules.sides].map(([value, label]) => option(value, label));
    const entries = Object.values(rules.program.entries).map((entry) => option(entry.key, entry.name));
    const side = listControl({ id: "side", label: phrase("Side"), type: "choice", value: chosen.side, options: sides });
    const extras = listControl({
      id: "with",
      label: phrase("Also holding"),
      type: "entries",
      value: chosen.with,
      options: entries,
    });
    const box = keyedInput("name", { value: name, maxlength: LONGEST_NAME }, (typed) => (name = typed));
    const offered = [rules.sides.length > 0 ? [side] : [], entries.length > 0 ? [extras] : []].flat();
    return [
      element(
        "label",
        { class: "rb-play-control" },
        element("span", { class: "rb-ex-control-label" }, phrase("Name")),
        box,
      ),
      controls.group(offered, (id, value) => (chosen[id] = value)),
    ];
  }

  /** @param {Source[]} sources */
  function sourceList(sources) {
    const found = sources.filter((source) => matches(`${source.name} ${source.group}`, query));
    /** @type {Map<string, HTMLElement>} */
    const groups = new Map();
    for (const source of found.slice(0, MOST_LISTED)) {
      const group = groups.get(source.group) ?? element("div", { class: "rb-play-offers" });
      const label = element("b", {}, source.name);
      group.append(
        keyedButton(`source:${sources.indexOf(source)}`, { class: "rb-play-offer" }, () => add(source), label),
      );
      groups.set(source.group, group);
    }
    const list = [...groups].flatMap(([title, group]) => [element("h3", { class: "rb-play-label" }, title), group]);
    if (!found.length) list.push(element("p", { class: "rb-play-note" }, phrase("Nothing has that name.")));
    if (found.length > MOST_LISTED) {
      list.push(element("p", { class: "rb-play-note" }, phrase("Search to see the rest.")));
    }
    return list;
  }

  function draw() {
    const own = savedBuilds(rules.game).filter((build) => canJoin(rules, build));
    const sources = [...own.map(sourceOfBuild), ...sourcesOf(rules)];
    const attributes = {
      value: query,
      placeholder: phrase("Search"),
      "aria-label": phrase("Search for someone to add"),
    };
    const body = [
      sources.length > MOST_WITHOUT_SEARCH && keyedInput("query", attributes, (typed) => (query = typed)),
      controls.fold("particulars", phrase("Name, side and extras for the next one"), particulars),
      ...sourceList(sources),
      page.view.root.querySelector(".rb-play-start .rb-play-builders")?.cloneNode(true),
    ];
    const names = page.members.map((member) => member.name).join(", ") || phrase("nobody yet");
    const foot = [
      element(
        "p",
        { class: "rb-play-note rb-play-verdict rb-play-so-far" },
        phrase("In the cast ({count}): {names}", { count: page.members.length, names }),
      ),
      plainButton(phrase("Undo"), () => page.undo(), page.session.played.length > firstStep),
      mainButton(phrase("Done"), done),
    ];
    return { title: phrase("Add to the cast"), body, foot };
  }

  return { back: done, draw };
}

/** @param {string} value @param {string} label @returns {Option} */
function option(value, label) {
  return { value, label, link: "", refusal: null };
}

/** What concerns the whole fight: actions for everyone, its name, its file, and the fights that were put aside. */

import { element } from "../../dom.js";
import { actionsFor } from "../../encounters/offers.js";
import { phrase } from "../../phrases.js";
import { chooseFile, saveFile } from "../files.js";
import { reopen } from "../reopen.js";
import { keyedButton, keyedInput, mainButton, plainButton } from "../screen.js";
import { Session } from "../session.js";
import { readStored } from "../store.js";
import { offerGrid } from "./actions.js";

/** @import { PlayPage } from "../page.js" */
/** @import { Panel, StoredFight } from "../types.js" */

/** A name that still fits in the page's heading. */
const LONGEST_NAME = 80;

/** @param {PlayPage} page @returns {Panel} */
export function optionsPanel(page) {
  const { rules, session } = page;
  const done = () => page.showResult();
  const offers = page.members.length ? actionsFor(rules, session.fight, "") : [];

  /** @param {string} typed */
  function rename(typed) {
    session.name = typed;
    page.save();
  }

  function draw() {
    const box = keyedInput("name", { value: session.name, maxlength: LONGEST_NAME }, rename);
    const aside = asideButtons(page);
    const body = [
      element(
        "label",
        { class: "rb-play-control" },
        element("span", { class: "rb-ex-control-label" }, phrase("Name of this fight")),
        box,
      ),
      offers.length > 0 && element("h3", { class: "rb-play-label" }, phrase("For the whole cast")),
      offerGrid(page, "", offers),
      element("h3", { class: "rb-play-label" }, phrase("This fight is kept in this browser")),
      element(
        "div",
        { class: "rb-play-offers" },
        plainButton(phrase("Save as a file"), () => saveFile(session), page.members.length > 0),
        plainButton(phrase("Open a file"), () => chooseFile(page)),
        plainButton(phrase("New fight"), () => page.switchTo(new Session(rules))),
      ),
      aside.length > 0 && element("h3", { class: "rb-play-label" }, phrase("Earlier fights")),
      element("div", { class: "rb-play-offers" }, ...aside),
    ];
    return { title: phrase("Options"), body, foot: [mainButton(phrase("Done"), done)] };
  }

  return { back: done, draw };
}

/** @param {PlayPage} page */
function asideButtons(page) {
  /** @param {string} text @param {StoredFight} stored */
  function bringBack(text, stored) {
    const { session, notice } = reopen(page.rules, stored);
    page.store.dropAside(text);
    page.switchTo(session, notice);
  }

  const buttons = [];
  for (const [index, text] of page.store.aside().entries()) {
    const stored = readStored(text);
    if (!stored) continue;
    const names = Object.values(stored.standing.cast).map((member) => member.name);
    const title = element("b", {}, stored.script.name.trim() || names.join(", "));
    const time = new Date(stored.savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const open = () => bringBack(text, stored);
    buttons.push(
      keyedButton(`aside:${index}`, { class: "rb-play-offer" }, open, title, " ", element("small", {}, time)),
    );
  }
  return buttons;
}

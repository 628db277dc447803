/** The state of the play page, and what a reader can do to it. Every change to the fight is saved at once. */

import { RunError } from "../engine/expression.js";
import { RefusedError } from "../engine/machine.js";
import { fail } from "../encounters/fight.js";
import { viewOf } from "../encounters/offers.js";
import { phrase } from "../phrases.js";
import { PanelHistory } from "./history.js";
import { toldTurn } from "./log.js";
import { actionsPanel } from "./panels/actions.js";
import { addPanel } from "./panels/add.js";
import { optionsPanel } from "./panels/options.js";
import { resultPanel } from "./panels/result.js";
import { reopen } from "./reopen.js";
import { listen } from "./screen.js";
import { Session } from "./session.js";
import { FightStore } from "./store.js";
import { PlayView } from "./view.js";

/** @import { MemberView, Rules, Turn } from "../encounters/api.js" */
/** @import { Words } from "../engine/program.js" */
/** @import { Panel } from "./types.js" */

const NOT_SAVED = phrase("This browser will not keep the fight. Save it as a file, under “Options”, before you leave.");
const PUT_ASIDE = phrase("The fight that was open is kept under “Options”.");
const UNREADABLE = [
  phrase(
    "The fight that this browser kept cannot be read here. It is damaged, or a newer version of the site saved it.",
  ),
  phrase("It has not been thrown away: reload the page with a signal to try again."),
].join(" ");

export class PlayPage {
  /** @type {MemberView[]} */
  members = [];
  /** What the dock shows. @type {Panel} */
  panel;
  /** Why the last tap did nothing. @type {Words[]} */
  problem = [];
  /** News about the whole fight, which stays until it is dismissed. */
  notice = "";

  /** @param {HTMLElement} root @param {Rules} rules */
  constructor(root, rules) {
    this.rules = rules;
    this.view = new PlayView(root, this);
    this.store = new FightStore(rules.game);
    this.session = new Session(rules);
    this.panel = resultPanel(this);
    this.history = new PanelHistory(
      () => Boolean(this.panel.back),
      () => this.#goBack(),
    );
  }

  begin() {
    listen(this.view.root, (action) => this.run(action));
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => this.#refresh());
    this.view.dock.addEventListener("keydown", (event) => {
      const isForPreview = document.querySelector(".rb-preview:not([hidden])");
      if (event.key === "Escape" && !isForPreview) this.#goBack();
    });
    this.view.leaveRoomForDock();
    this.#refresh();
  }

  /**
   * Everything that the reader does goes through here. If another tab has moved the fight on, that is shown instead.
   * @param {() => void} action @returns {boolean} Whether another panel has opened.
   */
  run(action) {
    const before = this.panel;
    this.problem = [];
    try {
      if (!this.store.hasChanged) action();
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      this.problem = error instanceof RefusedError ? error.refusals[0] : [{ text: error.message }];
    }
    this.#refresh();
    return this.panel !== before;
  }

  #goBack() {
    this.run(() => this.panel.back?.());
  }

  #refresh() {
    if (this.store.hasChanged) this.#catchUp();
    this.members = viewOf(this.rules, this.session.fight);
    this.view.draw();
  }

  #catchUp() {
    const opened = this.store.read((stored) => reopen(this.rules, stored));
    this.session = opened?.session ?? new Session(this.rules);
    this.notice = this.store.isUnreadable ? UNREADABLE : (opened?.notice ?? "");
    this.showResult();
  }

  /** @param {string} id */
  member(id) {
    return this.members.find((member) => member.id === id) ?? fail(phrase("They have left the fight."));
  }

  /** @param {Panel} panel */
  open(panel) {
    if (panel.back && !this.panel.back) this.history.opened();
    this.panel = panel;
  }

  showResult() {
    this.open(resultPanel(this));
  }

  showOptions() {
    this.open(optionsPanel(this));
  }

  addToCast() {
    this.open(addPanel(this));
  }

  /** @param {string} id */
  choose(id) {
    this.open(actionsPanel(this, id));
  }

  /** @param {Turn} turn @param {boolean} replacesLast */
  take(turn, replacesLast = false) {
    if (replacesLast) this.session.replaceLast(turn);
    else this.session.add(turn);
    this.save();
    const { title, lines } = toldTurn(this.session.last);
    this.view.announce(`${title}. ${lines.join(" ")}`);
  }

  undo() {
    this.view.announce(phrase("Undone: {step}", { step: this.session.last.title }));
    this.session.undo();
    this.save();
  }

  redo() {
    this.session.redo();
    this.view.announce(phrase("Redone: {step}", { step: this.session.last.title }));
    this.save();
  }

  save() {
    this.session.isOwn = true;
    if (!this.store.write(this.session)) this.notice = NOT_SAVED;
  }

  /** The fight in hand is put aside. @param {Session} session @param {string} notice */
  switchTo(session, notice = "") {
    const notices = [notice];
    if (this.store.putPresentAside()) notices.push(PUT_ASIDE);
    if (!this.store.write(session)) notices.push(NOT_SAVED);
    this.notice = notices.join(" ").trim();
    this.session = session;
    this.showResult();
  }
}

/** The play page: the cast, the log, and a dock that shows one panel at a time. Every change is saved at once. */

import { element, fill, one } from "../dom.js";
import { RunError } from "../engine/expression.js";
import { RefusedError } from "../engine/machine.js";
import { linked } from "../engine/page/text.js";
import { fail } from "../encounters/fight.js";
import { viewOf } from "../encounters/offers.js";
import { castView } from "./cast.js";
import { logItem, toldTurn, turnsInLog } from "./log.js";
import { actionsPanel } from "./panels/actions.js";
import { addPanel } from "./panels/add.js";
import { fightPanel } from "./panels/fight.js";
import { formPanel } from "./panels/form.js";
import { resultPanel } from "./panels/result.js";
import { reopen } from "./reopen.js";
import { keepingFocus, keyedButton, listen, plainButton, redraw } from "./screen.js";
import { Session } from "./session.js";
import { FightStore } from "./store.js";

/** @import { MemberView, Rules, Turn } from "../encounters/api.js" */
/** @import { Words } from "../engine/program.js" */
/** @import { Panel, PanelView } from "./types.js" */

/** The log shows this many turns at a time, so that a long fight answers as quickly as a short one. */
const TURNS_AT_A_TIME = 12;
const NOT_SAVED =
  "This browser will not keep the fight. Save it as a file, under “Options”, before you leave the page.";
const UNREADABLE =
  "The fight that this browser kept cannot be read here. It is damaged, or a newer version of the site saved it. " +
  "It has not been thrown away: reload the page with a signal to try again.";

export class PlayPage {
  /** @type {MemberView[]} */
  members = [];
  /** @type {Panel} */
  panel;
  /** Why the last tap did nothing. @type {Words[]} */
  #problem = [];
  /** News about the whole fight, which stays until it is dismissed. */
  #notice = "";
  #turnsShown = TURNS_AT_A_TIME;
  /** @type {Panel | undefined} */
  #drawnPanel;

  /** @param {HTMLElement} root @param {Rules} rules */
  constructor(root, rules) {
    this.root = root;
    this.rules = rules;
    this.store = new FightStore(rules.game);
    this.session = new Session(rules);
    this.panel = resultPanel(this);
  }

  begin() {
    listen(this.root, (action) => this.run(action));
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => this.run(() => {}));
    one(".rb-play-dock", this.root).addEventListener("keydown", (event) => {
      const isForPreview = document.querySelector(".rb-preview:not([hidden])");
      if (event.key === "Escape" && !isForPreview) this.run(() => this.panel.back?.());
    });
    this.#catchUp();
    this.#draw();
  }

  /**
   * Everything that the reader does goes through here. If another tab has moved the fight on, that is shown instead.
   * @param {() => void} action @returns {boolean} Whether another panel has opened.
   */
  run(action) {
    const before = this.panel;
    this.#problem = [];
    try {
      if (this.store.hasChanged) this.#catchUp();
      else action();
    } catch (error) {
      this.#problem = wordsOf(error);
    }
    this.#draw();
    return this.panel !== before;
  }

  /** @param {Panel} panel */
  open(panel) {
    this.panel = panel;
  }

  showResult() {
    this.open(resultPanel(this));
  }

  /** @param {string} id */
  choose(id) {
    this.open(actionsPanel(this, id));
  }

  addToCast() {
    this.open(addPanel(this));
  }

  retakeLast() {
    this.open(formPanel(this, this.session.last.turn));
  }

  /** @param {string} id */
  member(id) {
    return this.members.find((member) => member.id === id) ?? fail("They have left the fight.");
  }

  /** @param {string} notice */
  tell(notice) {
    this.#notice = notice;
  }

  /** @param {Turn} turn @param {boolean} replacesLast */
  take(turn, replacesLast = false) {
    if (replacesLast) this.session.replaceLast(turn);
    else this.session.add(turn);
    this.save();
    const { title, lines } = toldTurn(this.session.last);
    this.#announce(`${title}. ${lines.join(" ")}`);
  }

  undo() {
    this.#announce(`Undone: ${this.session.last.title}`);
    this.session.undo();
    this.save();
  }

  redo() {
    this.session.redo();
    this.#announce(`Redone: ${this.session.last.title}`);
    this.save();
  }

  save() {
    this.session.isOwn = true;
    this.#write();
  }

  /** The fight in hand is put aside. @param {Session} session @param {string} notice */
  switchTo(session, notice = "") {
    const isKept = this.store.putPresentAside();
    this.#notice = [notice, isKept ? "The fight that was open is kept under “Options”." : ""].join(" ").trim();
    this.session = session;
    this.#write();
    this.showResult();
  }

  #write() {
    if (!this.store.write(this.session)) this.#notice = NOT_SAVED;
  }

  #catchUp() {
    const stored = this.store.read();
    const { session, notice } = stored ? reopen(this.rules, stored) : { session: new Session(this.rules), notice: "" };
    this.session = session;
    this.#notice = this.store.isUnreadable ? UNREADABLE : notice;
    this.showResult();
  }

  /** @param {string} text */
  #announce(text) {
    one(".rb-play-spoken", this.root).textContent = text;
  }

  #draw() {
    const title = one(".rb-play-dock h2", this.root);
    const isAnotherPanel = this.panel !== this.#drawnPanel;
    const wasInUse = this.root.contains(document.activeElement);
    this.members = viewOf(this.rules, this.session.fight);
    keepingFocus(this.root, title, () => {
      this.#drawBoard();
      this.#drawDock(isAnotherPanel);
      this.#drawLog();
    });
    if (isAnotherPanel && wasInUse) title.focus({ preventScroll: true });
    this.#drawnPanel = this.panel;
  }

  #drawBoard() {
    const { root, session } = this;
    const hasCast = this.members.length > 0;
    one("h1", root).textContent = session.name.trim() || "Play";
    one(".rb-play-round", root).textContent = hasCast ? ` · Round ${session.fight.round}` : "";
    one(".rb-play-start", root).hidden = hasCast;
    const tools = [
      plainButton("Add", () => this.addToCast()),
      plainButton("Options", () => this.open(fightPanel(this))),
    ];
    redraw(one(".rb-play-tools", root), ...tools);

    const dismiss = keyedButton("dismiss", { class: "rb-close", "aria-label": "Dismiss" }, () => this.tell(""));
    redraw(one(".rb-play-notice", root), ...(this.#notice ? [element("p", {}, this.#notice), dismiss] : []));
    redraw(one(".rb-play-cast", root), ...castView(this));
  }

  /** @param {boolean} isAnotherPanel */
  #drawDock(isAnotherPanel) {
    const dock = one(".rb-play-dock", this.root);
    const body = one(".rb-play-body", dock);
    /** @type {PanelView} */
    let view = { title: "This cannot be played", body: [], foot: [] };
    try {
      view = this.panel.draw();
    } catch (error) {
      this.#problem = wordsOf(error);
    }
    if (isAnotherPanel) body.replaceChildren();
    const { back } = this.panel;
    const close = keyedButton("close", { class: "rb-close", "aria-label": "Close" }, () => this.showResult());
    dock.toggleAttribute("data-resting", !back);
    one("h2", dock).textContent = view.title;
    redraw(one(".rb-play-close", dock), back && close);
    redraw(body, ...view.body);
    const problem = this.#problem.length > 0 && element("p", {}, ...linked(this.rules, this.#problem));
    redraw(one(".rb-play-problem", dock), problem);
    redraw(one(".rb-play-foot", dock), ...view.foot);
  }

  #drawLog() {
    const log = one(".rb-play-log", this.root);
    const list = one("ol", log);
    const turns = turnsInLog(this.session);
    const items = turns.slice(0, this.#turnsShown).map((turn) => logItem(this.rules, turn));
    log.hidden = !turns.length;
    if (items.length !== list.children.length || items[0] !== list.firstChild) fill(list, ...items);
    const showMore = plainButton("Show earlier steps", () => (this.#turnsShown += TURNS_AT_A_TIME));
    redraw(one(".rb-actions", log), turns.length > items.length && showMore);
  }
}

/** What the reader is told of an error that is theirs to mend. Any other is thrown on. @param {unknown} error @returns {Words[]} */
function wordsOf(error) {
  if (error instanceof RefusedError) return error.refusals[0];
  if (error instanceof RunError) return [{ text: error.message }];
  throw error;
}

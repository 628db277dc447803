/** Draws the play page from its state: the cast, the dock and the log. */

import { element, one } from "../dom.js";
import { linked } from "../engine/page/text.js";
import { phrase } from "../phrases.js";
import { castView } from "./cast.js";
import { logItem, showItems, turnsInLog } from "./log.js";
import { keepingFocus, keyedButton, plainButton, redraw } from "./screen.js";

/** @import { PlayPage } from "./page.js" */
/** @import { Panel } from "./types.js" */

/** The log shows this many turns at a time, so that a long fight answers as quickly as a short one. */
const TURNS_AT_A_TIME = 12;

export class PlayView {
  #turnsShown = TURNS_AT_A_TIME;
  /** @type {Panel | undefined} */
  #drawnPanel;

  /** @param {HTMLElement} root @param {PlayPage} page */
  constructor(root, page) {
    this.root = root;
    this.page = page;
    this.dock = one(".rb-play-dock", root);
  }

  /** On a phone the dock lies over the page, which needs that much more room to scroll. */
  leaveRoomForDock() {
    const observer = new ResizeObserver(() => {
      const room = getComputedStyle(this.dock).position === "fixed" ? `${this.dock.offsetHeight}px` : "";
      document.body.style.paddingBottom = room;
      document.documentElement.style.scrollPaddingBottom = room;
    });
    observer.observe(this.dock);
  }

  /** For a screen reader. @param {string} text */
  announce(text) {
    one(".rb-play-spoken", this.root).textContent = text;
  }

  draw() {
    const title = one("h2", this.dock);
    const isAnotherPanel = this.page.panel !== this.#drawnPanel;
    const wasInUse = this.root.contains(document.activeElement);
    keepingFocus(this.root, title, () => {
      this.#drawBoard();
      this.#drawDock(isAnotherPanel);
      this.#drawLog();
    });
    if (isAnotherPanel && wasInUse) title.focus({ preventScroll: true });
    this.#drawnPanel = this.page.panel;
  }

  #drawBoard() {
    const { root, page } = this;
    const { session, notice } = page;
    const hasCast = page.members.length > 0;
    redraw(one("h1", root), session.name.trim() || phrase("Play"));
    redraw(one(".rb-play-round", root), hasCast && ` · ${phrase("Round {round}", { round: session.fight.round })}`);
    one(".rb-play-start", root).hidden = hasCast;
    const tools = [
      plainButton(phrase("Add"), () => page.addToCast()),
      plainButton(phrase("Options"), () => page.showOptions()),
    ];
    redraw(one(".rb-play-tools", root), ...tools);

    const attributes = { class: "rb-close", "aria-label": phrase("Dismiss") };
    const dismiss = keyedButton("dismiss", attributes, () => (page.notice = ""));
    redraw(one(".rb-play-notice", root), ...(notice ? [element("p", {}, notice), dismiss] : []));
    redraw(one(".rb-play-cast", root), ...castView(page));
  }

  /** @param {boolean} isAnotherPanel */
  #drawDock(isAnotherPanel) {
    const { dock, page } = this;
    const { title, body, foot } = page.panel.draw();
    const isResting = !page.panel.back;
    const close = keyedButton("close", { class: "rb-close", "aria-label": phrase("Close") }, () => page.showResult());
    const problem = page.problem.length > 0 && element("p", {}, ...linked(page.rules, page.problem));
    // Another panel starts at its top, and its dice tumble.
    if (isAnotherPanel) one(".rb-play-body", dock).replaceChildren();
    dock.toggleAttribute("data-resting", isResting);
    redraw(one("h2", dock), title);
    redraw(one(".rb-play-close", dock), !isResting && close);
    redraw(one(".rb-play-body", dock), ...body);
    redraw(one(".rb-play-problem", dock), problem);
    redraw(one(".rb-play-foot", dock), ...foot);
  }

  #drawLog() {
    const log = one(".rb-play-log", this.root);
    const turns = turnsInLog(this.page.session);
    const items = turns.slice(0, this.#turnsShown).map((turn) => logItem(this.page.rules, turn));
    log.hidden = !turns.length;
    showItems(one("ol", log), items);
    const showMore = plainButton(phrase("Show earlier steps"), () => (this.#turnsShown += TURNS_AT_A_TIME));
    redraw(one(".rb-actions", log), turns.length > items.length && showMore);
  }
}

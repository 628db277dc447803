/** A linked term's rule, shown beside it on hover, on focus and on a tap. A second tap follows the link. */

/** @import { Item } from "./types.js" */
import { button, closestTo, element } from "./dom.js";
import { entryView } from "./entry-view.js";
import { loadLibrary } from "./library.js";
import { phrase } from "./phrases.js";
import { pathOf, ROOT } from "./site.js";
import { swallowTap } from "./taps.js";

/** A pointer that is only crossing a term has left it by then. */
const HOVER_DELAY_MS = 150;
/** Long enough for the pointer to cross from the term to its preview. */
const LEAVE_DELAY_MS = 200;
const GAP_PX = 8;

/** @param {Event} event */
function termAt(event) {
  return /** @type {HTMLAnchorElement | null} */ (closestTo(event, "a.rb-term"));
}

/** @param {Event} event */
function isInPreview(event) {
  return Boolean(closestTo(event, ".rb-preview"));
}

/** What a term leads to, if there is anything to show of it. @param {HTMLAnchorElement} term */
async function itemOf(term) {
  const library = await loadLibrary().catch(() => null);
  const item = library?.byUrl.get(pathOf(term.href));
  return item?.kind || item?.html ? item : undefined;
}

class Preview {
  panel = element("div", { class: "rb-preview md-typeset", id: "rb_preview", role: "dialog", hidden: "" });
  /** The term on the page that the panel stands beside. @type {HTMLElement | null} */
  term = null;
  wasTapped = false;
  #timer = 0;
  /** The term whose rule is being loaded. @type {HTMLElement | null} */
  #awaited = null;

  /** Drops whatever was about to happen. */
  cancel() {
    clearTimeout(this.#timer);
    this.#awaited = null;
  }

  /** @param {() => void} action @param {number} delay */
  schedule(action, delay) {
    this.cancel();
    this.#timer = setTimeout(action, delay);
  }

  close() {
    this.cancel();
    if (this.panel.contains(document.activeElement)) this.term?.focus({ preventScroll: true });
    this.term?.removeAttribute("aria-describedby");
    this.term = null;
    this.panel.hidden = true;
    this.panel.replaceChildren();
  }

  /** A tapped term that has no preview is followed. @param {HTMLAnchorElement} term @param {boolean} isTapped */
  async open(term, isTapped) {
    this.#awaited = term;
    const item = await itemOf(term);
    if (this.#awaited !== term) return;
    if (item) this.#show(item, term, isTapped);
    else if (isTapped) location.assign(term.href);
  }

  /** @param {Item} item @param {HTMLElement} term @param {boolean} isTapped */
  #show(item, term, isTapped) {
    // A term inside the panel has its own rule shown in the same place.
    const termOnPage = this.term && this.panel.contains(term) ? this.term : term;
    this.close();
    this.term = termOnPage;
    this.wasTapped = isTapped;

    const view = entryView(item);
    this.panel.append(view);
    if (isTapped) {
      const follow = element("a", { class: "rb-button rb-primary", href: ROOT + item.url }, phrase("Open"));
      const dismiss = button({ class: "rb-button" }, () => this.close(), phrase("Close"));
      this.panel.append(element("div", { class: "rb-actions" }, follow, dismiss));
    }
    this.panel.dataset.kind = item.look;
    this.panel.setAttribute("aria-label", item.name);
    this.panel.hidden = false;
    termOnPage.setAttribute("aria-describedby", this.panel.id);
    this.place();
  }

  /** Below the term if it fits there, or else on the side with more room. It closes once the term is out of view. */
  place() {
    if (!this.term) return;
    const termBox = this.term.getBoundingClientRect();
    if (termBox.bottom < 0 || termBox.top > innerHeight) return this.close();

    const { style } = this.panel;
    const headerHeight = document.querySelector(".rb-header")?.clientHeight ?? 0;
    const roomAbove = termBox.top - headerHeight - 2 * GAP_PX;
    const roomBelow = innerHeight - termBox.bottom - 2 * GAP_PX;
    style.maxHeight = "";
    if (this.panel.offsetHeight <= roomBelow || roomBelow >= roomAbove) {
      style.maxHeight = `${roomBelow}px`;
      style.top = `${termBox.bottom + GAP_PX}px`;
    } else {
      style.maxHeight = `${roomAbove}px`;
      style.top = `${termBox.top - GAP_PX - this.panel.offsetHeight}px`;
    }
    const furthestRight = document.documentElement.clientWidth - this.panel.offsetWidth - GAP_PX;
    style.left = `${Math.max(GAP_PX, Math.min(termBox.left, furthestRight))}px`;
  }
}

/** @param {Preview} preview @param {PointerEvent} event */
function followPointer(preview, event) {
  const term = termAt(event);
  if (isInPreview(event) || (term && term === preview.term)) {
    preview.cancel();
  } else if (term) {
    preview.schedule(() => preview.open(term, false), HOVER_DELAY_MS);
  } else if (preview.term?.matches(":focus-visible")) {
    preview.cancel();
  } else {
    preview.schedule(() => preview.close(), LEAVE_DELAY_MS);
  }
}

export function startPreviews() {
  const preview = new Preview();
  document.body.append(preview.panel);
  let isTouch = false;

  document.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "touch") followPointer(preview, event);
  });
  document.addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType === "touch";
    const term = termAt(event);
    if (!preview.term || isInPreview(event) || term === preview.term) return;
    // The header is never beneath a preview, and another term is meant to take its place.
    if (isTouch && !term && !closestTo(event, ".rb-header")) swallowTap();
    preview.close();
  });
  document.addEventListener("focusin", (event) => {
    const term = termAt(event);
    if (isInPreview(event) || (term && term === preview.term)) return;
    if (!term) preview.close();
    else if (!isTouch || term.matches(":focus-visible")) preview.open(term, false);
  });
  document.addEventListener("click", (event) => {
    const term = termAt(event);
    const isSecondTap = term === preview.term && preview.wasTapped;
    if (!term || !isTouch || isSecondTap) return;
    event.preventDefault();
    preview.open(term, true);
  });
  document.addEventListener("keydown", (event) => {
    isTouch = false;
    if (event.key === "Escape") preview.close();
  });
  addEventListener("hashchange", () => preview.close());
  addEventListener("pagehide", () => preview.close());
  addEventListener("scroll", () => preview.place(), { passive: true });
  addEventListener("resize", () => preview.place());
}

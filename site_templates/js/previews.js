/** A linked term's rule, shown beside it on hover, on focus and on a tap. A second tap follows the link. */

import { button, closestTo, element } from "./dom.js";
import { entryView } from "./entry-view.js";
import { loadLibrary } from "./library.js";
import { pathOf, ROOT } from "./site.js";

const HOVER_DELAY_MS = 150;
/** Long enough for the pointer to cross from the term to its preview. */
const LEAVE_DELAY_MS = 200;
const GAP_PX = 8;

/** Below the term if it fits there, or else on the side with more room. @param {HTMLElement} panel @param {Element} term */
function place(panel, term) {
  const around = term.getBoundingClientRect();
  const top = document.querySelector(".rb-header")?.clientHeight ?? 0;
  const [above, below] = [around.top - top - 2 * GAP_PX, innerHeight - around.bottom - 2 * GAP_PX];
  panel.style.maxHeight = "";
  const isBelow = panel.offsetHeight <= below || below >= above;
  panel.style.maxHeight = `${isBelow ? below : above}px`;
  panel.style.top = `${isBelow ? around.bottom + GAP_PX : around.top - GAP_PX - panel.offsetHeight}px`;
  const furthest = document.documentElement.clientWidth - panel.offsetWidth - GAP_PX;
  panel.style.left = `${Math.max(GAP_PX, Math.min(around.left, furthest))}px`;
}

export function startPreviews() {
  const panel = element("div", { class: "rb-preview md-typeset", id: "rb_preview", role: "dialog", hidden: "" });
  document.body.append(panel);
  /** The term on the page that the panel stands beside. @type {HTMLElement | null} */
  let owner = null;
  let [timer, turn, isTouch] = [0, 0, false];

  function close() {
    clearTimeout(timer);
    turn++;
    owner?.removeAttribute("aria-describedby");
    owner = null;
    panel.hidden = true;
    panel.replaceChildren();
  }

  /** Whether there was anything to show. @param {HTMLElement} term @param {boolean} isTapped */
  async function open(term, isTapped) {
    const mine = ++turn;
    const path = pathOf(/** @type {HTMLAnchorElement} */ (term).href);
    const byUrl = (await loadLibrary().catch(() => null))?.byUrl;
    const item = byUrl?.get(path);
    if (mine !== turn) return true;
    if (!item || !(item.kind || item.html)) return false;
    const beside = panel.contains(term) && owner ? owner : term;
    close();
    const view = entryView(item);
    const dismiss = button({ class: "rb-button" }, close, "Close");
    const follow = element("a", { class: "rb-button rb-primary", href: ROOT + item.url }, "Open");
    view.append(element("div", { class: "rb-actions" }, follow, dismiss));
    panel.append(view);
    panel.setAttribute("aria-label", item.name);
    panel.classList.toggle("rb-tapped", isTapped);
    panel.hidden = false;
    (owner = beside).setAttribute("aria-describedby", panel.id);
    place(panel, beside);
    return true;
  }

  /** @param {Event} event */
  const termAt = (event) => closestTo(event, "a.rb-term");
  /** @param {Event} event */
  const isInPanel = (event) => Boolean(closestTo(event, ".rb-preview"));

  document.addEventListener("pointerover", (event) => {
    if (event.pointerType === "touch") return;
    clearTimeout(timer);
    const term = termAt(event);
    if (isInPanel(event) || (owner && term === owner)) return;
    turn++;
    if (term) timer = setTimeout(() => open(term, false), HOVER_DELAY_MS);
    else if (owner && !owner.matches(":focus-visible")) timer = setTimeout(close, LEAVE_DELAY_MS);
  });
  document.addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType === "touch";
    if (!isInPanel(event) && termAt(event) !== owner) close();
  });
  document.addEventListener("focusin", (event) => {
    const term = termAt(event);
    if (isInPanel(event)) return;
    if (term && (!isTouch || term.matches(":focus-visible"))) open(term, false);
    else if (!term) close();
  });
  document.addEventListener("click", async (event) => {
    const term = termAt(event);
    if (!term || !isTouch || (term === owner && panel.classList.contains("rb-tapped"))) return;
    event.preventDefault();
    if (!(await open(term, true))) location.assign(/** @type {HTMLAnchorElement} */ (term).href);
  });
  document.addEventListener("keydown", (event) => {
    isTouch = false;
    if (event.key === "Escape") close();
  });
  addEventListener("hashchange", close);
  addEventListener("pagehide", close);
  addEventListener(
    "scroll",
    () => {
      if (!owner) return;
      const { top, bottom } = owner.getBoundingClientRect();
      if (bottom < 0 || top > innerHeight) close();
      else place(panel, owner);
    },
    { passive: true },
  );
}

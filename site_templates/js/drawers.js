/**
 * The menu and a chapter's contents. Each is a column on a wide screen, and a popover over the page on a narrow one.
 * They open and close without JavaScript; this keeps the keyboard inside one that is open.
 */

import { all, closestTo } from "./dom.js";

/** Scrolls the drawer alone, which `scrollIntoView` cannot do. @param {HTMLElement} drawer */
export function revealCurrentLink(drawer) {
  const link = drawer.querySelector(":scope > a[aria-current]");
  if (!link) return;
  const linkBox = link.getBoundingClientRect();
  const drawerBox = drawer.getBoundingClientRect();
  const top = Math.max(drawerBox.top, 0);
  const bottom = Math.min(drawerBox.bottom, innerHeight);
  if (linkBox.top < top || linkBox.bottom > bottom) drawer.scrollTop += linkBox.top - (top + bottom) / 2;
}

/** All of the page that does not hold the drawer. @param {HTMLElement} drawer */
function restOfPage(drawer) {
  const rest = [];
  for (let inner = drawer; inner !== document.body && inner.parentElement; inner = inner.parentElement) {
    for (const sibling of all(":scope > *", inner.parentElement)) {
      if (sibling !== inner) rest.push(sibling);
    }
  }
  return rest;
}

/** Tab goes round from the last control to the first. @param {HTMLElement} drawer @param {KeyboardEvent} event */
function wrapTab(drawer, event) {
  const controls = all("a, button", drawer);
  if (event.shiftKey) controls.reverse();
  if (document.activeElement === controls.at(-1)) {
    event.preventDefault();
    controls[0].focus();
  }
}

/** @param {HTMLElement} drawer */
function startDrawer(drawer) {
  const [opener] = all(`[popovertarget=${drawer.id}]:not(.rb-close)`);
  const isOpen = () => drawer.matches(":popover-open");
  const close = () => isOpen() && drawer.hidePopover();

  // Before it closes, so that the button that opened it can have the focus back.
  drawer.addEventListener("beforetoggle", (event) => {
    const isOpening = /** @type {ToggleEvent} */ (event).newState === "open";
    for (const part of restOfPage(drawer)) part.inert = isOpening;
    if (!isOpening && drawer.contains(document.activeElement)) opener.focus({ preventScroll: true });
  });
  drawer.addEventListener("toggle", () => {
    if (!isOpen()) return;
    all(".rb-close", drawer)[0].focus({ preventScroll: true });
    revealCurrentLink(drawer);
  });
  drawer.addEventListener("keydown", (event) => {
    if (event.key === "Tab" && isOpen()) wrapTab(drawer, event);
  });
  // A link may lead to this same page, and Back would bring another page back with its drawer still open.
  drawer.addEventListener("click", (event) => {
    if (closestTo(event, "a")) close();
  });
  // Turning a tablet can make the drawer a column, which has no button.
  addEventListener("resize", () => {
    if (!opener.offsetWidth) close();
  });
}

export function startDrawers() {
  for (const drawer of all(".rb-drawer")) {
    revealCurrentLink(drawer);
    if ("popover" in HTMLElement.prototype) startDrawer(drawer);
  }
}

/** A chapter's contents follow the reader: they mark the section that is in view, and their button names it. */

import { all, one } from "./dom.js";
import { revealCurrentLink } from "./drawers.js";

/** A section is being read once its heading is this near the top: just past where a link to it puts it. */
const READING_LINE_PX = 140;

/** @param {HTMLElement} contents */
export function startContents(contents) {
  /** @type {Map<Element, HTMLElement>} */
  const linksByHeading = new Map();
  for (const link of all("a", contents)) {
    const heading = document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
    if (heading) linksByHeading.set(heading, link);
  }
  /** @type {HTMLElement | undefined} */
  let current;

  function linkBeingRead() {
    const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    let lastPassed;
    for (const [heading, link] of linksByHeading) {
      const { top } = heading.getBoundingClientRect();
      // The last sections may be too short for a link to bring them to the top.
      if (isAtEnd && top > 0 && heading.matches(":target")) return link;
      if (top < READING_LINE_PX) lastPassed = link;
    }
    return lastPassed;
  }

  function update() {
    const link = linkBeingRead();
    if (link === current) return;
    current?.removeAttribute("aria-current");
    current = link;
    current?.setAttribute("aria-current", "location");
    one(".rb-contents-button span").textContent = current?.textContent ?? "";
    revealCurrentLink(contents);
  }

  addEventListener("scroll", update, { passive: true });
  addEventListener("hashchange", update);
  update();
}

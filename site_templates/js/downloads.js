/** Download buttons. PDFs are too large to save with the site, so with no signal a button says why it does nothing. */

import { all, element } from "./dom.js";
import { phrase } from "./phrases.js";

/** A signal so weak that it cannot answer in this time will not bring a whole PDF either. */
const PATIENCE_MS = 8000;
const NO_SIGNAL = phrase("This PDF needs a signal, because PDFs are too large to save with the rest of the site.");
const GONE = phrase("This PDF is no longer on the site. Reload the page to see the present decks.");

/** Why the file cannot be had, or nothing if it can. A phone may well claim a connection that it lacks. */
async function obstacleTo(/** @type {string} */ address) {
  if (!navigator.onLine) return NO_SIGNAL;
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(address, { method: "HEAD", cache: "no-store", signal });
    return response.status === 404 ? GONE : "";
  } catch {
    return NO_SIGNAL;
  }
}

/** @param {HTMLAnchorElement} link */
async function download(link) {
  const row = /** @type {HTMLElement} */ (link.parentElement);
  row.querySelector(".rb-obstacle")?.remove();
  link.setAttribute("aria-busy", "true");
  const obstacle = await obstacleTo(link.href);
  link.removeAttribute("aria-busy");
  if (obstacle) row.append(element("p", { class: "rb-obstacle", role: "alert" }, obstacle));
  else element("a", { href: link.href, download: "" }).click();
}

export function startDownloads() {
  if (location.protocol === "file:") return;
  for (const link of /** @type {HTMLAnchorElement[]} */ (all("a[download]"))) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      if (!link.hasAttribute("aria-busy")) download(link);
    });
  }
}

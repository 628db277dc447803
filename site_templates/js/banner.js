/** A message at the foot of the screen, which stays until it is dismissed or another takes its place. */

import { button, element } from "./dom.js";
import { phrase } from "./phrases.js";

/** @param {(Node | string)[]} content */
export function showBanner(...content) {
  document.querySelector(".rb-banner")?.remove();
  const banner = element("div", { class: "rb-banner", role: "alert" }, ...content);
  banner.append(button({ class: "rb-close", "aria-label": phrase("Dismiss") }, () => banner.remove()));
  document.body.append(banner);
}

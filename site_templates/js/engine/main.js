// Makes every example on the page live.

import { all } from "../dom.js";
import { isInAddress } from "./page/address.js";
import { LiveExample } from "./page/example.js";

/** @import { Start } from "./program.js" */

/** @type {Map<string, number>} */
const uses = new Map();
/** @type {HTMLElement[]} */
const shared = [];
for (const root of all("[data-example]")) {
  /** @type {Start} */
  const start = JSON.parse(root.dataset.example ?? "");
  const mechanics = globalThis.rulebinderMechanics?.get(start.game);
  const count = (uses.get(start.procedure) ?? 0) + 1;
  uses.set(start.procedure, count);
  // No id holds a '*', so a second example of one procedure cannot be mistaken for another procedure or an input.
  const prefix = count > 1 ? `${start.procedure}*${count}` : start.procedure;
  if (mechanics) new LiveExample(root, mechanics, start, prefix).begin();
  if (isInAddress(prefix)) shared.push(root);
}

// After Back or a reload, the browser itself returns to where the reader was.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (shared.length && arrival?.type === "navigate" && !document.getElementById(location.hash.slice(1))) {
  shared[0].tabIndex = -1;
  shared[0].focus({ preventScroll: true });
  shared[0].scrollIntoView({ behavior: "instant" });
}

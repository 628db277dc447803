// Makes every example on the page live.

import { bringToLife } from "./example.js";

/** @import { Start } from "./program.js" */

/** @type {Map<string, number>} */
const uses = new Map();
for (const root of document.querySelectorAll("[data-example]")) {
  /** @type {Start} */
  const start = JSON.parse(root.getAttribute("data-example") ?? "");
  const mechanics = globalThis.rulebinderMechanics?.get(start.game);
  const count = (uses.get(start.procedure) ?? 0) + 1;
  uses.set(start.procedure, count);
  // No id holds a '*', so a second example of one procedure cannot be mistaken for another procedure or an input.
  if (mechanics) bringToLife(root, mechanics, start, count > 1 ? `${start.procedure}*${count}` : start.procedure);
}

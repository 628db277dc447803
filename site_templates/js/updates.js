/** What an open page does once a new build of the site has been saved. */

import { showBanner } from "./banner.js";
import { button, element } from "./dom.js";
import { phrase } from "./phrases.js";

const UPDATED = phrase("The rules have been updated.");

/** The history entry lasts through a reload, so it can tell the new page why it was loaded. */
function reloadAndSaySo() {
  history.replaceState({ ...history.state, wasUpdated: true }, "");
  location.reload();
}

function sayIfJustUpdated() {
  if (!history.state?.wasUpdated) return;
  history.replaceState({ ...history.state, wasUpdated: false }, "");
  showBanner(element("span", {}, `${UPDATED} ${phrase("This is the new page.")}`));
}

function offerReload() {
  const reload = button({ class: "rb-button" }, () => location.reload(), phrase("Reload"));
  showBanner(element("span", {}, UPDATED), reload);
}

/** A page that has not been touched is reloaded. Nobody is interrupted on one that is in use. */
export function followUpdates(/** @type {ServiceWorkerContainer} */ workers) {
  let isInUse = false;
  for (const type of ["pointerdown", "wheel", "keydown", "input"]) {
    addEventListener(type, () => (isInUse = true), { capture: true, passive: true });
  }

  let hadBuild = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    const isFirstBuild = !hadBuild;
    hadBuild = true;
    // `serve` reloads its pages itself.
    if (isFirstBuild || document.querySelector(".rb-live")) return;
    if (isInUse) offerReload();
    else reloadAndSaySo();
  });
  document.addEventListener("DOMContentLoaded", sayIfJustUpdated);
}

/** Starts the service worker, which keeps the site for use with no signal. */

import { ROOT } from "./site.js";

export function startOffline() {
  if (location.protocol === "file:") {
    // From disk there is nothing to keep, and the browser would complain that it may not read the manifest.
    document.querySelector("link[rel=manifest]")?.remove();
    return;
  }
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let isInUse = false;
  for (const type of ["pointerdown", "keydown", "input"]) addEventListener(type, () => (isInUse = true), true);
  if (workers.controller) {
    // A new build has arrived. Someone who is busy on this page gets it with the next one.
    workers.addEventListener("controllerchange", () => isInUse || location.reload());
  }
  addEventListener("load", () => {
    workers.register(`${ROOT}service-worker.js`).catch(() => {
      // There is no signal, or the browser forbids workers. The site works without one.
    });
  });
}

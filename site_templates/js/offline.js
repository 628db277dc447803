/** Starts the service worker, which saves the site for use with no signal, and says how far it has got. */

import { all } from "./dom.js";
import { phrase } from "./phrases.js";
import { ROOT } from "./site.js";
import { followUpdates } from "./updates.js";

/** @typedef {{state: keyof typeof MESSAGES, percent?: number}} SavingReport What the worker tells its pages. */

const MESSAGES = {
  saving: phrase("Saving for use with no signal…"),
  ready: phrase("Ready. It works with no signal."),
  "mostly-ready": phrase(
    "Ready. Search works with no signal, and other pages and pictures are saved as you open them.",
  ),
  stalled: phrase("Not saved yet. Saving will carry on when there is a signal."),
  full: phrase("Not saved, because this device has too little room. The site needs a signal."),
  unable: phrase("This browser cannot save the site, so it needs a signal."),
  insecure: phrase("The site needs a signal, because only an https address can be saved."),
  "on-disk": phrase("These files are on this device, so they need no signal."),
};
/** A page can lie open on the table all evening. This often, it looks for a new build or tries saving again. */
const CHECK_EVERY_MS = 10 * 60 * 1000;

/** @type {SavingReport["state"] | undefined} */
let shownState;

/** @param {SavingReport} report */
function show({ state, percent }) {
  shownState = state;
  for (const line of all(".rb-offline")) {
    line.dataset.state = state;
    line.textContent = percent === undefined ? MESSAGES[state] : `${MESSAGES[state]} ${percent}%`;
  }
}

/** @param {typeof shownState} state */
function isReady(state) {
  return state === "ready" || state === "mostly-ready";
}

/** Firefox puts this question to the reader, so it is not asked on every page. Other browsers answer it themselves. */
function askToKeepStorage() {
  const isHome = Boolean(document.querySelector(".rb-home"));
  if (shownState === "saving" || isHome) navigator.storage?.persist?.();
}

/** @param {ServiceWorkerContainer} workers */
async function saveSite(workers) {
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;

  async function register() {
    try {
      registration = await workers.register(`${ROOT}service-worker.js`);
    } catch (error) {
      // A TypeError means that the script could not be fetched. Any other is the browser's refusal.
      return show({ state: error instanceof TypeError ? "stalled" : "unable" });
    }
    if (!registration) return show({ state: "unable" });
    if (registration.active) return registration.active.postMessage("report");

    show({ state: "saving" });
    const newWorker = registration.installing ?? registration.waiting;
    newWorker?.addEventListener("statechange", () => {
      if (newWorker.state === "redundant" && shownState === "saving") show({ state: "stalled" });
    });
  }

  function checkAgain() {
    if (document.hidden || !navigator.onLine) return;
    // With no signal this fails, and the saved build serves until next time.
    if (isReady(shownState)) registration?.update().catch(() => {});
    else register();
  }

  workers.onmessage = (event) => {
    // While a newer build is being saved, the site is as ready as it was.
    if (registration?.active && event.source !== registration.active) return;
    const report = /** @type {SavingReport} */ (event.data);
    if (isReady(report.state)) askToKeepStorage();
    show(report);
  };
  workers.addEventListener("controllerchange", () => workers.controller?.postMessage("report"));
  addEventListener("online", checkAgain);
  document.addEventListener("visibilitychange", checkAgain);
  setInterval(checkAgain, CHECK_EVERY_MS);
  await register();
}

/** Runs in the head, before the browser reads the manifest or takes up a new build. */
export function startOffline() {
  /** @param {() => void} action */
  const onceLoaded = (action) => addEventListener("load", action);

  if (location.protocol === "file:") {
    // The browser would complain that it may not read the manifest.
    document.querySelector("link[rel=manifest]")?.remove();
    onceLoaded(() => show({ state: "on-disk" }));
  } else if (!isSecureContext) {
    onceLoaded(() => show({ state: "insecure" }));
  } else if (!navigator.serviceWorker) {
    onceLoaded(() => show({ state: "unable" }));
  } else {
    followUpdates(navigator.serviceWorker);
    onceLoaded(() => saveSite(navigator.serviceWorker));
  }
}

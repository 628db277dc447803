/**
 * Firefox gives each file on disk a store of its own, so one page would never see the pins of another. There, every
 * page opens the same hidden frame, and keeps its own store as a copy of that frame's.
 */

import { element } from "../dom.js";
import { canRemember, recall, remember, REMEMBERED, ROOT, STORAGE_PREFIX } from "../site.js";

/** Set in a page's own store once what it held has been added to the frame's. */
const JOINED = "joined";

/** @typedef {Record<string, string>} Values */

/** @returns {Values} */
function ownValues() {
  const stored = Object.keys(localStorage).filter((key) => key.startsWith(STORAGE_PREFIX));
  const keys = stored.map((key) => key.slice(STORAGE_PREFIX.length));
  return Object.fromEntries(keys.map((key) => [key, recall(key)]));
}

/** What a page saved before it first met the frame is kept. Its pins join the others. @param {Values} shared */
function join(shared) {
  for (const [key, own] of Object.entries(ownValues())) {
    if (key === "hand") remember(key, `${shared[key] ?? ""} ${own}`.trim());
    else remember(key, shared[key] ?? own);
  }
  localStorage.setItem(STORAGE_PREFIX + JOINED, "yes");
}

/** @param {Values} shared */
function copy(shared) {
  for (const [key, value] of Object.entries(shared)) localStorage.setItem(STORAGE_PREFIX + key, value);
  dispatchEvent(new StorageEvent("storage"));
}

/** Resolves once `recall` gives what the other pages saved. @returns {Promise<void>} */
export function linkStores() {
  const isNeeded = location.protocol === "file:" && navigator.userAgent.includes("Firefox");
  if (!isNeeded || !canRemember()) return Promise.resolve();

  const frame = element("iframe", { src: `${ROOT}assets/store.htm`, hidden: "" });
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.documentElement.append(frame);
  let sent = 0;

  /** The frame answers with all that it holds. A file has no origin to name. @param {Values} changes */
  async function send(changes) {
    const number = ++sent;
    await loaded;
    frame.contentWindow?.postMessage({ number, changes }, "*");
  }

  document.addEventListener(REMEMBERED, (event) => {
    const key = /** @type {CustomEvent<string>} */ (event).detail;
    send({ [key]: recall(key) });
  });
  addEventListener("pageshow", () => send({}));
  send({});

  return new Promise((resolve) => {
    addEventListener("message", ({ source, data }) => {
      // An answer to an earlier message would undo the changes made since.
      if (source !== frame.contentWindow || data.number !== sent) return;
      if (!recall(JOINED)) join(data.values);
      if (data.number !== sent) return;
      copy(data.values);
      resolve();
    });
  });
}

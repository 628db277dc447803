/** What `rulebinder serve` adds to each page: it reloads after a save, and shows an error over the last good site. */

import { element } from "./dom.js";

const { version, events = "" } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
const STYLE = `position: fixed; inset: auto 0 0; z-index: 99; max-height: 60vh; margin: 0; padding: 1rem; overflow: auto;
  border-top: 4px solid #ff9d94; background: #2b1215; color: #fff; font: 14px/1.5 monospace; white-space: pre-wrap`;

const panel = element("pre", { role: "alert", tabindex: "0", style: STYLE });
/** @type {EventSource | undefined} */
let stream;

/** A browser allows few connections to one host, so only a page in view holds one. */
function listen() {
  stream?.close();
  if (document.hidden) return;
  stream = new EventSource(events);
  stream.onerror = () => stream?.close();
  stream.onmessage = (message) => {
    const state = JSON.parse(message.data);
    if (state.version !== version) return location.reload();
    panel.textContent = `${state.error}\n\nThis page will update once the error is mended and saved.`;
    if (state.error) document.body.append(panel);
    else panel.remove();
  };
}

document.addEventListener("visibilitychange", listen);
listen();

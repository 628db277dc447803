/** What `rulebinder serve` adds to each page: it reloads after a save, and shows findings over the last good site. */

import { element, fill } from "./dom.js";

/** @typedef {{version: string, error: string, warnings: string[], links: {url: string, title: string}[]}} SiteState */

const { version, events = "" } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
const RETRY_MS = 1000;

const bar = element("aside", { class: "rb-live", "aria-label": "Live preview" });
/** @type {EventSource | undefined} */
let stream;
let retryTimer = 0;
let shownMessage = "";

/** @param {string} error */
function errorView(error) {
  const text = `${error}\n\nThis page will update once the error is mended and saved.`;
  return element("pre", { role: "alert", tabindex: "0" }, text);
}

/** They stay open through reloads, for someone who is mending them one by one. @param {string[]} warnings */
function warningsView(warnings) {
  const count = warnings.length === 1 ? "1 warning" : `${warnings.length} warnings`;
  const view = element("details", {}, element("summary", {}, count));
  view.append(element("pre", { tabindex: "0" }, warnings.join("\n\n")));
  view.open = Boolean(history.state?.showsWarnings);
  view.ontoggle = () => history.replaceState({ ...history.state, showsWarnings: view.open }, "");
  return view;
}

/** Links to the other designer's pages of the game that is open. @param {SiteState["links"]} links */
function linkViews(links) {
  const gameFolder = `/${location.pathname.split("/")[1]}/`;
  const offered = links.filter(({ url }) => url.startsWith(gameFolder) && url !== location.pathname);
  return offered.map(({ url, title }) => element("a", { href: url }, title));
}

/** @param {MessageEvent<string>} message */
function onMessage(message) {
  if (message.data === shownMessage) return;
  shownMessage = message.data;
  const state = /** @type {SiteState} */ (JSON.parse(message.data));
  if (state.version !== version) location.reload();
  else if (state.error) fill(bar, errorView(state.error));
  else fill(bar, ...linkViews(state.links), state.warnings.length > 0 && warningsView(state.warnings));
}

function onStreamLost() {
  stream?.close();
  shownMessage = "";
  fill(bar, element("span", {}, "Waiting for rulebinder serve…"));
  retryTimer = setTimeout(listen, RETRY_MS);
}

/** A browser allows few connections to one host, so only a page in view holds one. */
function listen() {
  clearTimeout(retryTimer);
  stream?.close();
  if (document.hidden) return;
  stream = new EventSource(events);
  stream.onmessage = onMessage;
  stream.onerror = onStreamLost;
}

document.body.append(bar);
document.addEventListener("visibilitychange", listen);
listen();

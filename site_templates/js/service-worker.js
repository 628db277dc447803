/**
 * Answers from a saved copy of the site. A file is saved under its address and its digest, so a new build fetches
 * only what changed, an interrupted download resumes, and the old build keeps working until the new one is whole.
 */

/** @import { SavingReport } from "./offline.js" */
import { phrase } from "./phrases.js";

/* global OFFLINE */
/** @type {{version: string, preferNetwork: boolean, isWholeSite: boolean, files: Record<string, string>}} */
// @ts-expect-error: site/browser/offline.py defines it above this script.
const { version, preferNetwork, isWholeSite, files } = OFFLINE;
/** The DOM's and the worker's typings cannot be loaded together. @type {any} */
const worker = self;

const SCOPE = /** @type {string} */ (worker.registration.scope);
const CACHE = `rulebinder:${SCOPE}`;
/** As many as a browser opens to one host. */
const DOWNLOADS_AT_ONCE = 6;
const NOT_FOUND = 404;

/** For the address of each file that a first visit saves, its key in the cache. @type {Map<string, string>} */
const keys = new Map();
for (const [path, digest] of Object.entries(files)) {
  const address = new URL(path, SCOPE).href;
  keys.set(address, `${address}?${digest}`);
}
/** Other sites may lie below this one on its host, and they are left alone. */
const ourFolders = new Set([...keys.keys()].map(topFolderOf));

/** @param {string} address */
function topFolderOf(address) {
  return address.slice(SCOPE.length).split("/")[0];
}

/** @param {SavingReport} report */
async function tellPages(report) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(SCOPE)) page.postMessage(report);
  }
}

/**
 * A browser refuses to show a page from a saved answer that was redirected, so it is saved as a plain one.
 * @param {Cache} cache @param {string} key @param {Response} response
 */
async function save(cache, key, response) {
  const { status, headers } = response;
  await cache.put(key, new Response(await response.blob(), { status, headers }));
}

async function downloadMissingFiles() {
  const cache = await caches.open(CACHE);
  const saved = new Set((await cache.keys()).map((request) => request.url));
  const missing = [...keys.values()].filter((key) => !saved.has(key));
  let savedCount = keys.size - missing.length;
  let toldPercent = -1;
  let hasFailed = false;

  /** @param {string} key */
  async function download(key) {
    const response = await fetch(key, { cache: "reload" });
    // A file that the host will never serve must not cost the player all the others.
    if (!response.ok && response.status !== NOT_FOUND) throw new Error(`${key} answered ${response.status}.`);
    await save(cache, key, response);
    savedCount++;
    const percent = Math.floor((100 * savedCount) / keys.size);
    if (percent > toldPercent && !hasFailed) {
      toldPercent = percent;
      await tellPages({ state: "saving", percent });
    }
  }

  async function downloadInTurn() {
    try {
      while (missing.length && !hasFailed) await download(/** @type {string} */ (missing.shift()));
    } catch (error) {
      hasFailed = true;
      throw error;
    }
  }

  try {
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, downloadInTurn));
  } catch (error) {
    const isFull = error instanceof Error && error.name === "QuotaExceededError";
    await tellPages({ state: isFull ? "full" : "stalled" });
    throw error;
  }
}

/**
 * The site's own address without its last slash is outside a worker's reach. But a browser remembers the host's
 * redirect from it, once it has seen it.
 */
async function learnRootRedirect() {
  if (new URL(SCOPE).pathname !== "/") await fetch(SCOPE.slice(0, -1), { redirect: "manual" }).catch(() => {});
}

async function install() {
  await learnRootRedirect();
  await downloadMissingFiles();
  await worker.skipWaiting();
}

async function dropOldBuild() {
  const cache = await caches.open(CACHE);
  const wanted = new Set(keys.values());
  const unwanted = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(unwanted.map((request) => cache.delete(request)));
  await worker.clients.claim();
}

/**
 * Something else on the same host may have emptied the cache, so it is looked at before it is called ready.
 * @param {string} pageUrl The page that asks.
 */
async function report(pageUrl) {
  try {
    await downloadMissingFiles();
  } catch {
    return; // The pages have been told why.
  }
  // The first page of a visit is opened before there is a worker to save it.
  if (!isWholeSite) await answer(new Request(pageUrl));
  await tellPages({ state: isWholeSite ? "ready" : "mostly-ready" });
}

/** @param {Request} request */
function withoutQuery(request) {
  return request.url.split(/[?#]/)[0];
}

/** Hosts serve a folder as its index.html, and some drop `.html` from every address. @param {string} address */
function keyFor(address) {
  const file = address.replace(/\/$/, "/index.html");
  const keyOnceOpened = `${file.replace(/\.html$/, "")}?${version}`;
  return keys.get(file) ?? keys.get(`${file}.html`) ?? keyOnceOpened;
}

/** A worker has no DOM to make text nodes with. @param {string} text */
function escaped(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

function notSavedPage() {
  const title = escaped(phrase("No signal"));
  const heading = escaped(phrase("This page needs a signal"));
  const advice = escaped(phrase("It is not saved on this device. Search still shows every rule."));
  const search = escaped(phrase("Search the rules"));
  const html = `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
    <link rel="icon" href="data:,"><title>${title}</title>
    <body style="max-width: 30rem; margin: 2rem auto; padding: 1rem; font: 1rem/1.5 system-ui">
    <main><h1>${heading}</h1><p>${advice}</p>
    <p><a href="${SCOPE}index.html">${search}</a></p></main></body></html>`;
  return new Response(html, { headers: { "Content-Type": "text/html" } });
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const key = keyFor(withoutQuery(request));
  const saved = await cache.match(key);
  if (saved?.ok && !preferNetwork) return saved;

  let response;
  try {
    response = await fetch(request);
  } catch {
    if (saved?.ok) return saved;
    return request.mode === "navigate" ? notSavedPage() : Response.error();
  }
  if (response.status === 200 && !preferNetwork && !isWholeSite) {
    // With no room left to save it, it is shown all the same.
    await save(cache, key, response.clone()).catch(() => {});
  }
  return response;
}

/** @param {any} event */
function onFetch(event) {
  const request = /** @type {Request} */ (event.request);
  const address = withoutQuery(request);
  if (request.method !== "GET" || !address.startsWith(SCOPE) || address.endsWith(".pdf")) return;

  const isOurFile = keys.has(keyFor(address).split("?")[0]);
  if (!isOurFile && keys.has(`${address}/index.html`)) {
    // As a host would. Shown without its last slash, a folder's page would have all its links wrong.
    event.respondWith(Response.redirect(`${address}/${request.url.slice(address.length)}`));
  } else if (isOurFile || ourFolders.has(topFolderOf(address))) {
    event.respondWith(answer(request));
  }
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOldBuild()));
worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(report(event.source.url)));
worker.addEventListener("fetch", onFetch);

/**
 * Answers from a copy of the whole site. A file is kept under its address and its digest, so a new build fetches
 * only what changed, an interrupted download resumes, and the old build keeps working until the new one is whole.
 */

/* global OFFLINE */
/** @type {{version: string, preferNetwork: boolean, files: Record<string, string>}} */
// @ts-expect-error: site/offline.py defines it above this script.
const { version, preferNetwork, files } = OFFLINE;
/** The DOM's and the worker's typings cannot be loaded together. @type {any} */
const worker = self;

const SCOPE = /** @type {string} */ (worker.registration.scope);
const CACHE = `rulebinder:${SCOPE}`;
const DOWNLOADS_AT_ONCE = 6;

const keys = new Map(Object.entries(files).map(([path, digest]) => [addressOf(path), `${addressOf(path)}?${digest}`]));

/** @param {string} path */
function addressOf(path) {
  return new URL(path, SCOPE).href;
}

/** Hosts serve a folder as its index.html, and some drop `.html` from every address. @param {string} url */
function keyFor(url) {
  const address = url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return keys.get(address) ?? keys.get(`${address}.html`) ?? `${address}?${version}`;
}

/** A browser refuses to show a page from a kept answer that was redirected, so it is kept as a plain one. */
async function keep(/** @type {Cache} */ cache, /** @type {string} */ key, /** @type {Response} */ response) {
  await cache.put(key, new Response(await response.blob(), { headers: response.headers }));
}

async function download() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const missing = [...keys.values()].filter((key) => !kept.has(key));
  const downloadRest = async () => {
    for (let key = missing.pop(); key; key = missing.pop()) {
      const response = await fetch(key, { cache: "reload" });
      // A file that the host will never serve must not cost the player all the others.
      if (response.ok) await keep(cache, key, response);
      else if (response.status !== 404) throw new Error(`${key} answered ${response.status}.`);
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, downloadRest));
  await worker.skipWaiting();
}

async function dropOldBuild() {
  const cache = await caches.open(CACHE);
  const wanted = new Set(keys.values());
  await Promise.all((await cache.keys()).filter(({ url }) => !wanted.has(url)).map((old) => cache.delete(old)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const key = keyFor(request.url);
  const kept = await cache.match(key);
  if (kept && !preferNetwork) return kept;
  try {
    const response = await fetch(request);
    if (response.status === 200 && !preferNetwork && key.endsWith(`.html?${version}`)) {
      await keep(cache, key, response.clone());
    }
    return response;
  } catch {
    return kept ?? Response.error();
  }
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(download()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOldBuild()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url } = /** @type {Request} */ (event.request);
  const isOurs = url.startsWith(SCOPE) && (keys.has(keyFor(url).replace(/\?.*/, "")) || /\.html([?#]|$)/.test(url));
  if (method === "GET" && isOurs) event.respondWith(answer(event.request));
});

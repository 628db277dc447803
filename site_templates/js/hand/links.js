/** A hand as a link: `hand.html#GAME/KIND/ID,…`. */

import { ROOT } from "../site.js";

/** @param {string[]} urls Entries' URLs. */
export function handPath(urls) {
  return `hand.html#${urls.map((url) => encodeURI(url.replace(/\.html$/, ""))).join(",")}`;
}

/** @param {string[]} urls */
export function handLink(urls) {
  return ROOT + handPath(urls);
}

/** The URLs of the entries that a fragment lists. One that names a part of the page lists none. @param {string} fragment */
export function urlsIn(fragment) {
  // URLSearchParams decodes a link that was cut short without throwing.
  const listed = new URLSearchParams(`hand=${fragment.replace(/^#/, "")}`).get("hand") ?? "";
  const keys = listed.split(",").filter((key) => key.includes("/"));
  return keys.map((key) => `${key}.html`);
}

/** The hand in a message that was pasted, wherever its sender keeps the site. @param {string} text */
export function urlsInMessage(text) {
  return urlsIn(/hand(?:\.html)?#(\S+)/.exec(text)?.[1] ?? "");
}

/** Giving a hand to a friend. */

/** @import { Item } from "../types.js" */
import { one } from "../dom.js";
import { phrase } from "../phrases.js";
import { handLink, handPath } from "./links.js";

export const THIS_DEVICE = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/** The names, and a last line that any copy of the site can open. @param {Item[]} entries */
function asMessage(entries) {
  const lines = entries.map((entry) => `${entry.name} (${entry.label}, ${entry.game.title})`);
  return [...lines, handPath(entries.map((entry) => entry.url))].join("\n");
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @param {HTMLElement} panel @param {Item[]} entries */
export async function share(panel, entries) {
  const note = one("p", panel);
  const message = /** @type {HTMLTextAreaElement} */ (one("textarea", panel));
  const address = /** @type {HTMLInputElement} */ (one("input", panel));
  const isOnDisk = location.protocol === "file:";
  panel.hidden = false;
  address.value = handLink(entries.map((entry) => entry.url));
  message.value = asMessage(entries);
  message.hidden = !isOnDisk;
  one("small", panel).hidden = !isOnDisk && !THIS_DEVICE.test(location.hostname);

  if (isOnDisk) {
    message.select();
    const done = (await copy(message.value))
      ? phrase("This list is copied instead.")
      : phrase("Copy this list instead.");
    const why = phrase("The site is a folder on this device, so a link to it would not open for a friend.");
    const how = phrase("A friend who has the site can paste it under “{place}”.", {
      place: phrase("Open a friend’s hand"),
    });
    note.textContent = `${why} ${done} ${how}`;
  } else {
    address.select();
    note.textContent = (await copy(address.value)) ? phrase("The link is copied.") : phrase("Copy this link.");
  }
}

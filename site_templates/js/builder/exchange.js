/** A build as a link or a file, going out and coming in. Both hold the same JSON. */

/** @import { Build } from "../store/builds.js" */
import { phrase } from "../phrases.js";
import { isBuild } from "../store/builds.js";

/** Every later release must still open this version. */
const VERSION = 1;
/** In characters. A deck of the greatest size is a twentieth of this. */
export const LONGEST_BUILD = 200_000;

/** A link or a file that cannot be opened. Its message is for the reader. */
export class UnreadableError extends Error {}

/** @param {string} game @param {Build} build */
export function fileText(game, build) {
  return `${JSON.stringify({ version: VERSION, game, build }, null, 2)}\n`;
}

/** Base64 for addresses, which has no sign that a chat program would take for the link's end. @param {string} game @param {Build} build */
export function linkFragment(game, build) {
  const bytes = new TextEncoder().encode(JSON.stringify({ version: VERSION, game, build }));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#build=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} text @param {string} game @param {string} whenDamaged What to say if it holds no build. @returns {Build} */
export function readFileText(text, game, whenDamaged) {
  let sent;
  try {
    sent = JSON.parse(text);
  } catch {
    throw new UnreadableError(whenDamaged);
  }
  if (sent?.version > VERSION) {
    throw new UnreadableError(
      phrase("This build comes from a newer version of the site. Reload with a signal, and try again."),
    );
  }
  if (sent?.version !== VERSION || !isBuild(sent.build)) throw new UnreadableError(whenDamaged);
  if (sent.game !== game) {
    throw new UnreadableError(phrase("This build is for another game, “{game}”.", { game: sent.game }));
  }
  return sent.build;
}

/** @param {string} code What follows `#build=`. @param {string} game */
export function readLink(code, game) {
  const whenDamaged = phrase("This link is damaged, or was cut short. Ask for the whole link, or for a file.");
  if (code.length > LONGEST_BUILD) throw new UnreadableError(whenDamaged);
  // A link at the end of a sentence may have been copied with the full stop.
  const [whole] = /^[\w-]*/.exec(code) ?? [""];
  let text;
  try {
    const bytes = Uint8Array.from(atob(whole.replaceAll("-", "+").replaceAll("_", "/")), (sign) => sign.charCodeAt(0));
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UnreadableError(whenDamaged);
  }
  return readFileText(text, game, whenDamaged);
}

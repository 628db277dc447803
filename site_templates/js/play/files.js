/** A fight as a file, which is JSON and therefore also the YAML that `rulebinder play` reads. */

import { element } from "../dom.js";
import { RunError } from "../engine/expression.js";
import { phrase } from "../phrases.js";
import { Session } from "./session.js";

/** @import { PlayPage } from "./page.js" */

/** Well above the longest fight, and small enough that a video picked by mistake is not read. */
const MOST_BYTES = 8_000_000;
const LONGEST_FILE_NAME = 60;
/** JSON may hold these as they are. YAML forbids them, or takes them for the end of a line. */
const NOT_IN_YAML = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** @param {string} character */
function escaped(character) {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** One turn to a line, so that it can be read and edited. @param {Session} session */
export function saveFile({ script, rules }) {
  const { turns, ...opening } = script;
  const name = script.name.trim() || phrase("Fight");
  const lines = turns.map((turn) => `\n    ${JSON.stringify(turn)}`);
  const start = JSON.stringify({ ...opening, name }, null, 2).replace(/\n}$/, "");
  const text = `${start},\n  "turns": [${lines.join(",")}\n  ]\n}\n`;

  const words = `${rules.game} ${name}`.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const href = URL.createObjectURL(new Blob([text.replace(NOT_IN_YAML, escaped)], { type: "application/json" }));
  element("a", { href, download: `${words.join("-").slice(0, LONGEST_FILE_NAME)}.json` }).click();
}

/** @param {PlayPage} page @param {string} text @param {"file" | "link"} origin */
export function openText(page, text, origin) {
  try {
    page.switchTo(Session.fromText(page.rules, text));
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    const problem =
      origin === "file"
        ? phrase("That file cannot be opened, and nothing has changed.")
        : phrase("That link cannot be opened, and nothing has changed.");
    throw new RunError(`${problem} ${error.message}`);
  }
}

/** @param {PlayPage} page */
export function chooseFile(page) {
  const picker = element("input", { type: "file" });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const text = await file
      .slice(0, MOST_BYTES)
      .text()
      .catch(() => "");
    page.run(() => openText(page, text, "file"));
  });
  picker.click();
}

/** The faces of real dice, or the names of real cards, as someone types them. */

/** @import { Rules } from "../encounters/api.js" */
/** @import { FaceValue } from "../engine/program.js" */
import { phrase } from "../phrases.js";

/** What a face is called on its key and in the box. @param {Rules} rules @param {FaceValue} face */
export function faceName({ program }, face) {
  if (Object.hasOwn(program.entries, face)) return program.entries[face].name;
  return String(face) || phrase("blank");
}

/** Names with spaces in them need commas between. @param {Rules} rules @param {FaceValue[]} faces */
export function separatorFor(rules, faces) {
  return faces.some((face) => faceName(rules, face).includes(" ")) ? ", " : " ";
}

/** @param {string} text */
function simplified(text) {
  return text.normalize("NFKC").toLowerCase().replace(/[−–]/g, "-").replaceAll(",", "").trim();
}

/** @param {Rules} rules @param {FaceValue[]} faces @param {FaceValue[]} chosen */
export function writeFaces(rules, faces, chosen) {
  const separator = separatorFor(rules, faces);
  return chosen.map((face) => faceName(rules, face).replaceAll(",", "") + separator).join("");
}

/**
 * A word that is no face of this roll is kept, since a later roll of the same turn may use other dice.
 * @param {Rules} rules @param {FaceValue[]} faces Those of the turn's first roll. @param {string} typed
 * @returns {FaceValue[]}
 */
export function readFaces(rules, faces, typed) {
  const byName = new Map(faces.map((face) => [simplified(faceName(rules, face)), face]));
  const between = separatorFor(rules, faces) === " " ? /[\s,;.]+/ : /[,;]/;
  const words = typed.normalize("NFKC").split(between).map(simplified).filter(Boolean);
  // A phone's number pad has no space bar, so “3615” is four dice if no face has two digits.
  const hasOnlyDigits = faces.every((face) => /^\d$/.test(String(face)));
  const isRunTogether = hasOnlyDigits && words.length === 1 && /^\d+$/.test(words[0]);
  const names = isRunTogether ? [...words[0]] : words;
  return names.map((name) => byName.get(name) ?? (/^[+-]?\d{1,9}$/.test(name) ? Number(name) : name));
}

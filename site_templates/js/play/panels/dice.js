/** The faces of real dice, tapped or typed in the order that they were rolled. */

import { element } from "../../dom.js";
import { RunError } from "../../engine/expression.js";
import { marked } from "../../engine/page/text.js";
import { take } from "../../encounters/turns.js";
import { phrase } from "../../phrases.js";
import { faceName, readFaces, writeFaces } from "../faces.js";
import { keyedButton, keyedInput, mainButton, plainButton } from "../screen.js";

/** @import { Fight, Form, Rules, Turn } from "../../encounters/api.js" */
/** @import { FaceValue } from "../../engine/program.js" */
/** @import { PlayPage } from "../page.js" */
/** @import { Panel } from "../types.js" */
/**
 * @typedef {object} Throwing
 * @property {string} title
 * @property {Fight} fight
 * @property {Form} form
 * @property {NonNullable<Form["roll"]>} roll
 * @property {FaceValue[] | undefined} keptDice
 * @property {(faces: FaceValue[]) => void} take
 */

/** A die with more faces than this is quicker to type than to find. */
const MOST_KEYS = 40;

/** @param {PlayPage} page @param {Panel} parent @param {Throwing} throwing @returns {Panel} */
export function dicePanel(page, parent, throwing) {
  const { rules } = page;
  const { fight, form, roll } = throwing;
  const back = () => page.open(parent);
  let typed = writeFaces(rules, roll.faces, throwing.keptDice ?? []);

  function draw() {
    const faces = readFaces(rules, roll.faces, typed);
    const { isComplete, words } = progressOf(rules, fight, { ...form.turn, dice: faces }, roll);
    const rewrite = (/** @type {FaceValue[]} */ chosen) => (typed = writeFaces(rules, roll.faces, chosen));
    const keys = roll.faces.map((face) => {
      const name = marked(rules, faceName(rules, face));
      return keyedButton(`face:${face}`, { class: "rb-button" }, () => rewrite([...faces, face]), name);
    });
    const attributes = {
      value: typed,
      "aria-label": phrase("Faces, in the order rolled"),
      placeholder: phrase("Faces, in the order rolled"),
      inputmode: roll.faces.every((face) => /^\d$/.test(String(face))) && "numeric",
    };
    const body = [
      keyedInput("faces", attributes, (text) => (typed = text)),
      element("p", { class: "rb-play-note", role: "status" }, words),
      keys.length <= MOST_KEYS && element("div", { class: "rb-play-keys" }, ...keys),
    ];
    const foot = [
      plainButton(phrase("Back"), back),
      plainButton(phrase("Rub out"), () => rewrite(faces.slice(0, -1)), faces.length > 0),
      mainButton(phrase("Use these"), () => throwing.take(faces), isComplete),
    ];
    return { title: throwing.title, body, foot };
  }

  return { who: parent.who, back, draw };
}

/**
 * Only playing the turn can tell how many faces it needs, since dice may be rerolled or explode.
 * @param {Rules} rules @param {Fight} fight @param {Turn & {dice: FaceValue[]}} turn @param {Throwing["roll"]} roll
 */
function progressOf(rules, fight, turn, { count, faces }) {
  const given = turn.dice.length;
  const isSoFarSound = turn.dice.every((face) => faces.includes(face));
  if (given < count && isSoFarSound) {
    return { isComplete: false, words: phrase("{count} of {total}", { count: given, total: count }) };
  }
  try {
    const used = take(rules, fight, turn).turn.dice?.length ?? 0;
    if (used < given) {
      return { isComplete: false, words: phrase("That is {given}, and the roll takes only {used}.", { given, used }) };
    }
    return { isComplete: true, words: phrase("{count} of {total}", { count: given, total: given }) };
  } catch (error) {
    if (error instanceof RunError) return { isComplete: false, words: error.message };
    throw error;
  }
}

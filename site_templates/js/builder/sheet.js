/** The sheet, as engine/sheets.py lays it out for a build of the game's own. On paper it has each entry's rule too. */

/** @import { Input, Value } from "../engine/program.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @import { Draft } from "./draft.js" */
import { element } from "../dom.js";
import { patch } from "../engine/page/patch.js";
import { marked } from "../engine/page/text.js";
import { asText } from "../engine/wording.js";
import { bodyOf } from "../entry-view.js";
import { boxesFor } from "./boxes.js";
import { curveChart, drawHand, sampleHand } from "./deck.js";
import { entryLink, onAction } from "./parts.js";
import { copiesIn, itemsOf } from "./rules.js";

/** @param {Input} spec @param {Value} value */
function settingInWords(spec, value) {
  if (Array.isArray(value)) return value.join("; ");
  return spec.choices.find(([each]) => each === value)?.[1] ?? asText(value);
}

export class Sheet {
  /** By input, the sample hand and the deck that it was drawn from. @type {Map<string, {deck: Value, hand: string[]}>} */
  #hands = new Map();
  /** @type {Draft | undefined} */
  #draft;

  /** @param {HTMLElement} root @param {Catalogue} catalogue */
  constructor(root, catalogue) {
    this.root = root;
    this.catalogue = catalogue;
    onAction(root, (_, name) => this.#draw(name));
  }

  /** @param {string} name */
  #draw(name) {
    const draft = /** @type {Draft} */ (this.#draft);
    const deck = /** @type {string[]} */ (draft.inputs[name]);
    this.#hands.set(name, { deck, hand: drawHand(deck, draft.rules.data.inputs[name].hand ?? 0) });
    this.show(draft);
  }

  /** @param {Draft} draft */
  show(draft) {
    this.#draft = draft;
    const { procedure } = draft.rules;
    const playRules = globalThis.rulebinderPlay;
    const lists = procedure.inputs.filter((spec) => spec.side && itemsOf(draft.inputs, spec).length);
    patch(
      this.root,
      element("h2", { class: "rb-bd-title" }, draft.build.name),
      element("p", { class: "rb-ex-caption" }, procedure.name),
      figures(draft),
      details(draft),
      playRules && boxesFor(playRules, draft.build),
      ...lists.map((spec) => this.#group(draft, spec)),
      draft.text !== "" && element("p", { class: "rb-bd-notes" }, draft.text),
    );
  }

  /** @param {Draft} draft @param {Input} spec */
  #group(draft, spec) {
    const { creation, data } = draft.rules;
    const keys = itemsOf(draft.inputs, spec);
    const list = element("ul", { class: "rb-bd-holdings" });
    for (const [key, copies] of copiesIn(keys)) {
      const rule = element("div", { class: "rb-bd-printed" }, bodyOf(this.catalogue.item(key)));
      list.append(element("li", {}, element("b", {}, entryLink(creation, key), copies > 1 && ` ×${copies}`), rule));
    }
    const group = element("div", {}, element("h3", {}, marked(creation, spec.label)), list);
    const { curve, hand } = data.inputs[spec.name];
    if (curve) group.append(curveChart(curve, keys));
    if (hand) {
      const drawn = this.#hands.get(spec.name);
      group.append(sampleHand(creation, spec.name, drawn?.deck === keys ? drawn.hand : []));
    }
    return group;
  }
}

/** @param {Draft} draft */
function figures({ rules, verdict }) {
  const list = element("dl", { class: "rb-ex-figures" });
  for (const [name, label] of rules.data.sheet) {
    const value = verdict.values.get(name) ?? false;
    // 0 is shown, and only false is left off.
    if (value === false) continue;
    list.append(element("div", {}, element("dt", {}, marked(rules.creation, label)), element("dd", {}, asText(value))));
  }
  return list;
}

/** What was typed or set, unless a figure already shows it. @param {Draft} draft */
function details({ rules, inputs }) {
  const list = element("dl", { class: "rb-ex-particulars" });
  for (const spec of rules.procedure.inputs) {
    const isFigure = rules.data.sheet.some(([name]) => name === spec.name);
    const isWorthShowing = rules.isInUse(spec, inputs) || (spec.type === "choice" && rules.isShown(spec, inputs));
    if (spec.side || isFigure || !isWorthShowing) continue;
    const words = settingInWords(spec, inputs[spec.name]);
    list.append(element("dt", {}, marked(rules.creation, spec.label)), element("dd", {}, words));
  }
  return list;
}

/** A control for each choice, with what it has spent and the rules that it does not meet. */

/** @import { Input } from "../engine/program.js" */
/** @import { Draft } from "./draft.js" */
import { button, closestTo, element, fill } from "../dom.js";
import { control } from "../engine/page/controls.js";
import { patch } from "../engine/page/patch.js";
import { marked, spoken } from "../engine/page/text.js";
import { phrase, phraseParts } from "../phrases.js";
import { tidyLine, tidyList } from "./choices.js";
import { actionButton, copiesStepper, entryLink, objectionLines, onAction, spendingBadges } from "./parts.js";
import { copiesIn, itemsOf } from "./rules.js";

const LINES_IN_A_BOX = 3;

/**
 * @param {string} id @param {string} value @param {boolean} hasLines @param {(typed: string) => void} change
 */
function textBox(id, value, hasLines, change) {
  const attributes = { class: "rb-filter", id, autocomplete: "off", dir: "auto" };
  const box = hasLines
    ? element("textarea", { ...attributes, rows: LINES_IN_A_BOX })
    : element("input", { ...attributes, type: "text" });
  box.value = value;
  box.addEventListener("input", () => change(box.value));
  return box;
}

/**
 * Words to tap in place of typing them. A list gains a line, and a single box is filled.
 * @param {string[]} suggestions @param {HTMLInputElement | HTMLTextAreaElement} box @param {string} label
 */
function suggestionFold(suggestions, box, label) {
  const summary = element(
    "summary",
    { "aria-label": phrase("Suggestions for {label}", { label }) },
    phrase("Suggestions"),
  );
  const fold = element("details", { class: "rb-bd-suggestions" }, summary);
  const hasLines = box instanceof HTMLTextAreaElement;
  /** @param {string} words */
  function take(words) {
    box.value = hasLines ? [...new Set([...tidyList(box.value.split("\n")), words])].join("\n") : words;
    box.dispatchEvent(new Event("input"));
    if (hasLines) return;
    fold.open = false;
    summary.focus();
  }
  const chips = suggestions.map((words) => button({ class: "rb-chip" }, () => take(words), words));
  fold.append(element("div", { class: "rb-ex-chips" }, ...chips));
  return fold;
}

/** The name or the notes, which every build has. @param {string} label @param {HTMLElement} box */
function ownField(label, box) {
  const heading = element("div", { class: "rb-bd-heading" }, element("label", { for: box.id }, label));
  return element("div", { class: "rb-bd-field rb-bd-wide" }, heading, box);
}

class Field {
  badges = element("span", { class: "rb-bd-badges" });
  chosen = element("ul", { class: "rb-bd-chosen" });
  whyNot = element("div", { "aria-live": "polite" });
  /** Opens the picker. @type {HTMLElement | undefined} */
  opener;

  /** @param {Draft} draft @param {Input} spec @param {(spec: Input) => void} pick */
  constructor(draft, spec, pick) {
    this.draft = draft;
    this.spec = spec;
    this.creation = draft.rules.creation;
    this.objections = element("div", { id: `rb_rules_${spec.name}` });
    this.root = element("div", { class: "rb-bd-field", "data-input": spec.id });
    this.root.classList.toggle("rb-bd-wide", spec.many || spec.type === "choice");
    if (spec.type === "entries") fill(this.root, ...this.#entriesControl(pick), this.objections);
    else if (spec.type === "text") fill(this.root, ...this.#textControl(), this.objections);
    else fill(this.root, this.#simpleControl(), this.badges, this.objections);
    this.root.querySelector("input, textarea")?.setAttribute("aria-describedby", this.objections.id);
  }

  #simpleControl() {
    const { draft, spec } = this;
    return control(this.creation, spec, draft.inputs[spec.name], (value) => {
      if (value !== undefined) draft.set(spec, value);
    });
  }

  #textControl() {
    const { draft, spec } = this;
    const text = [draft.inputs[spec.name]].flat().join("\n");
    const box = textBox(`rb_input_${spec.name}`, text, spec.many, (typed) => {
      draft.set(spec, spec.many ? tidyList(typed.split("\n")) : tidyLine(typed));
    });
    if (spec.many) box.setAttribute("placeholder", phrase("One on each line"));
    const label = element("label", { for: box.id }, marked(this.creation, spec.label));
    const { suggestions } = draft.rules.data.inputs[spec.name];
    const fold = suggestions.length > 0 && suggestionFold(suggestions, box, spoken(this.creation, spec.label));
    return [element("div", { class: "rb-bd-heading" }, label, this.badges), box, fold];
  }

  /** @param {(spec: Input) => void} pick */
  #entriesControl(pick) {
    const { draft, spec } = this;
    const opener = button({ class: "rb-button rb-bd-choose" }, () => pick(spec));
    opener.append(element("span", {}, ...phraseParts("Choose {label}", { label: marked(this.creation, spec.label) })));
    opener.setAttribute("aria-describedby", this.objections.id);
    this.opener = opener;
    this.chosen.setAttribute("aria-label", spoken(this.creation, spec.label));
    onAction(this.chosen, (action, key) => {
      if (action === "add") draft.add(spec, key);
      else draft.remove(spec, key);
      if (!itemsOf(draft.inputs, spec).includes(key)) opener.focus({ preventScroll: true });
    });
    this.chosen.addEventListener("click", (event) => this.#explainRefusal(event), { capture: true });
    const label = element("span", {}, marked(this.creation, spec.label));
    return [element("div", { class: "rb-bd-heading" }, label, this.badges), this.chosen, this.whyNot, opener];
  }

  /** A tap on a "+" that is greyed out says why. @param {Event} event */
  #explainRefusal(event) {
    const key = closestTo(event, "[data-action=add][aria-disabled=true]")?.dataset.key;
    if (key) patch(this.whyNot, ...objectionLines(this.creation, this.draft.objectionsTo(this.spec, key)));
  }

  /** @param {string} key @param {number} copies */
  #chosenRow(key, copies) {
    const { draft, spec } = this;
    const { name } = this.creation.program.entries[key];
    const canAdd = !draft.holdsOne(spec) && !draft.objectionsTo(spec, key).length;
    const controls = draft.holdsOne(spec)
      ? actionButton(
          "remove",
          key,
          { class: "rb-button", "aria-label": phrase("Remove {name}", { name }) },
          phrase("Remove"),
        )
      : copiesStepper(key, name, copies, canAdd);
    return element("li", {}, entryLink(this.creation, key), controls);
  }

  update() {
    const { draft, spec } = this;
    // A control that is being cleared must not vanish under the hand.
    this.root.hidden = !draft.rules.isShown(spec, draft.inputs) && !this.root.contains(document.activeElement);
    patch(this.badges, ...spendingBadges(draft, spec));
    const objections = draft.verdict.objections.filter(({ input }) => input === spec);
    patch(this.objections, ...objectionLines(this.creation, objections));
    if (!spec.side) return;
    this.whyNot.replaceChildren();
    const held = [...copiesIn(itemsOf(draft.inputs, spec))];
    patch(this.chosen, ...held.map(([key, copies]) => this.#chosenRow(key, copies)));
    this.chosen.hidden = !held.length;
  }
}

export class Form {
  /** @param {HTMLElement} root @param {Draft} draft @param {(spec: Input) => void} pick Opens the picker. */
  constructor(root, draft, pick) {
    this.fields = draft.rules.procedure.inputs.map((spec) => new Field(draft, spec, pick));
    const folded = this.fields.filter(({ spec }) => spec.folded && !draft.rules.isInUse(spec, draft.inputs));
    const inView = this.fields.filter((field) => !folded.includes(field));
    const fold = element("details", { class: "rb-bd-wide" }, element("summary", {}, phrase("More choices")));
    fold.append(...folded.map((field) => field.root));
    const name = textBox("rb_name", draft.name, false, (typed) => draft.setName(typed));
    const notes = textBox("rb_notes", draft.text, true, (typed) => draft.setText(typed));
    const controls = inView.map((field) => field.root);
    fill(
      root,
      ownField(phrase("Name"), name),
      ...controls,
      folded.length > 0 && fold,
      ownField(phrase("Notes"), notes),
    );
  }

  update() {
    for (const field of this.fields) field.update();
  }

  /** Brings the reader back from the picker. @param {Input} spec */
  returnTo(spec) {
    const opener = this.fields.find((field) => field.spec === spec)?.opener;
    opener?.focus({ preventScroll: true });
    opener?.scrollIntoView({ block: "center", behavior: "instant" });
  }
}

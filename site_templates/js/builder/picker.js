/** Choosing the entries of one input: a search, each entry's rule, and why one is not allowed. */

/** @import { Input } from "../engine/program.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @import { Draft } from "./draft.js" */
import { all, closestTo, element, fill, one, setPressed } from "../dom.js";
import { patch } from "../engine/page/patch.js";
import { linked, marked } from "../engine/page/text.js";
import { entryView } from "../entry-view.js";
import { phrase, phraseParts } from "../phrases.js";
import { actionButton, copiesStepper, onAction } from "./parts.js";
import { copiesIn, itemsOf } from "./rules.js";

/** The rules are run once for each row after every tap, so a long list is shown a part at a time. */
const ROWS_AT_ONCE = 40;
/** More chips than this would push the entries off a phone's screen. A filter still finds a group. */
const MOST_GROUP_CHIPS = 20;
/** Running the rules for more entries than this would make the list slow to open. */
const MOST_SORTED = 300;
// The sorts of chip.
const ALLOWED = "allowed";
const CHOSEN = "chosen";
const GROUP = "group";

/** @typedef {{key: string, controls: HTMLElement, reasons: HTMLElement, describedBy: string}} Row */

/** @param {string} sort @param {string} words */
function chip(sort, words) {
  return element("button", { class: "rb-chip", type: "button", name: sort, "aria-pressed": "false" }, words);
}

export class Picker {
  /** @type {Row[]} */
  #rows = [];
  /** The keys that were found and are not yet shown. @type {string[]} */
  #waiting = [];

  /** @param {HTMLElement} root @param {Catalogue} catalogue @param {Draft} draft @param {Input} spec */
  constructor(root, catalogue, draft, spec) {
    this.root = root;
    this.catalogue = catalogue;
    this.draft = draft;
    this.spec = spec;
    this.creation = draft.rules.creation;
    this.accepts = draft.rules.data.inputs[spec.name].accepts;
    this.box = /** @type {HTMLInputElement} */ (one("input", root));
    this.more = one(".rb-bd-more", root);
    this.list = element("div", { class: "rb-stack" });

    fill(one("h2", root), ...phraseParts("Choose {label}", { label: marked(this.creation, spec.label) }));
    fill(one(".rb-bd-chips", root), ...this.#chips());
    one(".rb-bd-chips", root).onclick = (event) => this.#toggleChip(event);
    one(".rb-stack", root).replaceWith(this.list);
    onAction(this.list, (action, key) => this.#act(action, key));
    this.box.value = "";
    this.box.oninput = () => this.#find();
    this.more.onclick = () => this.#showMore()[0]?.controls.querySelector("button")?.focus();
    this.#find();
  }

  /** @param {string} key */
  #groupOf(key) {
    return this.creation.program.entries[key].group;
  }

  #chips() {
    const chips = [chip(ALLOWED, phrase("Allowed")), chip(CHOSEN, phrase("Chosen"))];
    const groups = new Set(this.accepts.map((key) => this.#groupOf(key)));
    if (groups.size > 1 && groups.size <= MOST_GROUP_CHIPS) {
      for (const group of groups) chips.push(chip(GROUP, group));
    }
    return chips;
  }

  /** @param {Event} event */
  #toggleChip(event) {
    const pressed = closestTo(event, ".rb-chip");
    if (!pressed) return;
    setPressed(pressed, pressed.getAttribute("aria-pressed") === "false");
    this.#find();
  }

  /** The words on the pressed chips of one sort. @param {string} sort */
  #pressed(sort) {
    return all(`.rb-chip[name=${sort}][aria-pressed=true]`, this.root).map((each) => each.textContent);
  }

  /** Rows stay where they are while entries are picked. Only a new search or a chip changes them. */
  #find() {
    const groups = this.#pressed(GROUP);
    const query = this.box.value.trim();
    const found = this.catalogue.find(this.accepts, query);
    const held = itemsOf(this.draft.inputs, this.spec);
    let { keys } = found;
    if (groups.length) keys = keys.filter((key) => groups.includes(this.#groupOf(key)));
    if (this.#pressed(CHOSEN).length) keys = keys.filter((key) => held.includes(key));
    if (this.#pressed(ALLOWED).length) keys = keys.filter((key) => this.#isAllowed(key));
    else if (!query && keys.length <= MOST_SORTED) keys = this.#usefulFirst(keys, held);

    let summary = phrase("{count} of {total}", { count: keys.length, total: this.accepts.length });
    if (!keys.length) summary = phrase("Nothing here matches. Try other words, or turn a chip off.");
    one(".rb-bd-found", this.root).textContent = found.advice || summary;
    this.#waiting = [...keys];
    this.#rows = [];
    this.list.replaceChildren();
    this.#showMore();
    if (this.root.getBoundingClientRect().top < 0) this.root.scrollIntoView({ behavior: "instant" });
  }

  /** @param {string} key */
  #isAllowed(key) {
    return !this.draft.objectionsTo(this.spec, key).length;
  }

  /** What can be neither added nor removed goes to the end. @param {string[]} keys @param {string[]} held */
  #usefulFirst(keys, held) {
    const useful = keys.filter((key) => held.includes(key) || this.#isAllowed(key));
    return [...new Set([...useful, ...keys])];
  }

  #showMore() {
    const rows = this.#waiting.splice(0, ROWS_AT_ONCE).map((key) => this.#addRow(key));
    this.#rows.push(...rows);
    this.more.hidden = !this.#waiting.length;
    this.update();
    return rows;
  }

  /** @param {string} key @returns {Row} */
  #addRow(key) {
    const view = entryView(this.catalogue.item(key));
    const controls = element("div", { class: "rb-bd-controls" });
    const number = this.list.children.length;
    const reasons = element("div", { class: "rb-bd-reasons", id: `rb_why_${number}` });
    // Two entries can have one name, and then only their labels tell their buttons apart.
    const label = one(".rb-label", view);
    label.id = `rb_sort_${number}`;
    one(".rb-pin", view).replaceWith(controls);
    view.append(reasons);
    this.list.append(view);
    return { key, controls, reasons, describedBy: `${label.id} ${reasons.id}` };
  }

  /** @param {string} action @param {string} key */
  #act(action, key) {
    const { controls } = /** @type {Row} */ (this.#rows.find((row) => row.key === key));
    const topBefore = controls.getBoundingClientRect().top;
    if (action === "remove") this.draft.remove(this.spec, key);
    else this.draft.add(this.spec, key);
    if (action === "insist") one("button", controls).focus({ preventScroll: true });
    // Reasons have come or gone in the rows above, and the button must stay under the finger.
    scrollBy({ top: controls.getBoundingClientRect().top - topBefore, behavior: "instant" });
  }

  update() {
    const copies = copiesIn(itemsOf(this.draft.inputs, this.spec));
    for (const row of this.#rows) this.#updateRow(row, copies.get(row.key) ?? 0);
  }

  /** @param {Row} row @param {number} copies */
  #updateRow({ key, controls, reasons, describedBy }, copies) {
    const { draft, spec, creation } = this;
    const { name } = creation.program.entries[key];
    const holdsOne = draft.holdsOne(spec);
    const objections = holdsOne && copies ? [] : draft.objectionsTo(spec, key);

    let control = copiesStepper(key, name, copies, !objections.length);
    if (holdsOne && copies) {
      const attributes = { class: "rb-button rb-primary", "aria-label": phrase("Remove {name}", { name }) };
      control = actionButton("remove", key, attributes, phrase("Remove"));
    } else if (holdsOne) {
      const attributes = { class: "rb-button", "aria-label": phrase("Add {name}", { name }) };
      control = actionButton(
        "add",
        key,
        { ...attributes, "aria-disabled": String(objections.length > 0) },
        phrase("Add"),
      );
    }
    (control.querySelector("[data-action=add]") ?? control).setAttribute("aria-describedby", describedBy);
    patch(controls, control);
    controls.parentElement?.classList.toggle("rb-bd-held", copies > 0);

    const lines = objections.map(({ words }) => element("p", {}, ...linked(creation, words)));
    const lead = element("b", {}, copies ? phrase("No more:") : phrase("Not allowed:"), " ");
    lines[0]?.prepend(lead);
    // Choices can be made in any order, and a table may have rules of its own.
    const insist = actionButton(
      "insist",
      key,
      { class: "rb-pointer", "aria-label": phrase("Add anyway: {name}", { name }) },
      phrase("Add anyway"),
    );
    patch(reasons, ...lines, lines.length > 0 && insist);
  }
}

/** Where a build comes from: those that the browser keeps, the game's samples, a file, or a pasted link. */

/** @import { Build, SavedBuild } from "../store/builds.js" */
/** @import { CreationRules } from "./rules.js" */
import { element, fill, one } from "../dom.js";
import { patch } from "../engine/page/patch.js";
import { phrase } from "../phrases.js";
import { forgetBuild, newBuildId, saveBuild, savedBuilds } from "../store/builds.js";
import { LONGEST_BUILD, readFileText, readLink, UnreadableError } from "./exchange.js";
import { actionButton, onAction } from "./parts.js";
import { readYamlText } from "./yaml.js";

/**
 * `receive` is given a function that reads a build, and that may throw an UnreadableError.
 * @typedef {{receive: (read: () => Build) => void, changed: () => void}} ShelfListener
 */

/** @param {File} file @param {string} game @returns {Promise<() => Build>} */
async function readerOf(file, game) {
  const problem = phrase("“{file}” is not a build that this page made, or it has been damaged.", { file: file.name });
  const advice = phrase(
    "YAML that was written by hand goes in the game’s builds folder, and then appears here as a sample.",
  );
  const whenDamaged = `${problem} ${advice}`;
  // A folder, or a file that has gone since it was picked, cannot be read.
  const text = file.size > LONGEST_BUILD ? "" : await file.text().catch(() => "");
  if (text.trimStart().startsWith("{")) return () => readFileText(text, game, whenDamaged);
  return () => readYamlText(text, whenDamaged);
}

export class Shelf {
  /** Those deleted on this visit, which can still be put back. @type {Map<string, SavedBuild>} */
  #deleted = new Map();
  #openId = "";

  /** @param {HTMLElement} root @param {CreationRules} rules @param {ShelfListener} listener */
  constructor(root, rules, listener) {
    this.root = /** @type {HTMLDetailsElement} */ (root);
    this.rules = rules;
    this.game = rules.creation.game;
    this.list = one(".rb-bd-saved", root);
    onAction(this.list, (action, id) => {
      this.#act(action, id);
      listener.changed();
    });
    this.#showSamples();
    this.#acceptFiles(listener);
    this.#acceptLinks(listener);
  }

  saved() {
    return savedBuilds(this.game).filter((build) => build.rules === this.rules.procedure.id);
  }

  #showSamples() {
    const links = this.rules.data.samples.map(({ id, build }) => {
      return element("a", { class: "rb-chip", href: `#sample=${encodeURIComponent(id)}` }, build.name);
    });
    if (links.length) fill(one(".rb-bd-samples", this.root), element("span", {}, phrase("Start from")), ...links);
  }

  /** @param {ShelfListener} listener */
  #acceptFiles({ receive }) {
    const chooser = /** @type {HTMLInputElement} */ (one("input[type=file]", this.root));
    chooser.addEventListener("change", async () => {
      const file = chooser.files?.[0];
      if (!file) return;
      const read = await readerOf(file, this.game);
      // Otherwise the same file could not be picked again.
      chooser.value = "";
      receive(read);
    });
  }

  /** A link made from another copy of the site, as on someone's disk, opens only this way. @param {ShelfListener} listener */
  #acceptLinks({ receive }) {
    const box = /** @type {HTMLInputElement} */ (one(".rb-bd-paste", this.root));
    const open = () => {
      const [, code] = box.value.split("#build=");
      box.value = "";
      receive(() => {
        if (code === undefined) throw new UnreadableError(phrase("There is no build in that link."));
        return readLink(code, this.game);
      });
    };
    box.addEventListener("input", (event) => {
      const isWhole = box.value.includes("#build=") && /** @type {InputEvent} */ (event).data?.length !== 1;
      if (isWhole) open();
    });
    box.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && box.value) open();
    });
  }

  /** @param {string} action @param {string} id */
  #act(action, id) {
    const build = this.#deleted.get(id) ?? this.saved().find((each) => each.id === id);
    if (!build) return;
    if (action === "copy") {
      const name = phrase("{name} (copy)", { name: build.name });
      saveBuild(this.game, newBuildId(), { ...build, name }, build.isLegal);
    } else if (action === "delete") {
      this.#deleted.set(id, build);
      forgetBuild(this.game, id);
    } else {
      saveBuild(this.game, id, build, build.isLegal);
    }
  }

  /** @param {SavedBuild} build */
  #row({ id, name, isLegal }) {
    const isDeleted = this.#deleted.has(id);
    const label = element(
      "span",
      {},
      isDeleted ? name : element("a", { href: `#saved=${id}`, "aria-current": id === this.#openId && "true" }, name),
      isDeleted && element("small", {}, " ", phrase("deleted")),
      !isDeleted && !isLegal && element("small", {}, " ", phrase("unfinished")),
    );
    const named = (/** @type {string} */ words) => ({ class: "rb-button", "aria-label": words });
    const copy = actionButton(
      "copy",
      id,
      { ...named(phrase("Copy {name}", { name })), hidden: isDeleted && "" },
      phrase("Copy"),
    );
    const restore = actionButton("restore", id, named(phrase("Put back {name}", { name })), phrase("Put back"));
    const remove = actionButton("delete", id, named(phrase("Delete {name}", { name })), phrase("Delete"));
    return element("li", {}, label, copy, isDeleted ? restore : remove);
  }

  /** By name, so that no row moves when a build is saved or deleted. @param {string} openId */
  show(openId) {
    this.#openId = openId;
    const saved = this.saved();
    for (const { id } of saved) this.#deleted.delete(id);
    const builds = [...saved, ...this.#deleted.values()];
    builds.sort((first, second) => first.name.localeCompare(second.name) || first.id.localeCompare(second.id));
    patch(this.list, ...builds.map((build) => this.#row(build)));
    this.list.hidden = !builds.length;
  }
}

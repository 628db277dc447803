/**
 * The builder's page. Its address says which build is open: `#saved=ID`, `#sample=ID`, `#build=…` or `#new=build`.
 * A build is saved at its first change, so opening a link or a sample leaves nothing behind.
 */

/** @import { Input } from "../engine/program.js" */
/** @import { Build } from "../store/builds.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @import { CreationRules } from "./rules.js" */
import { element, fill, one } from "../dom.js";
import { phrase } from "../phrases.js";
import { newBuildId, savedBuild } from "../store/builds.js";
import { Draft } from "./draft.js";
import { linkFragment, readLink, UnreadableError } from "./exchange.js";
import { Form } from "./form.js";
import { Picker } from "./picker.js";
import { Sender } from "./sending.js";
import { Sheet } from "./sheet.js";
import { Shelf } from "./shelf.js";
import { showBar, showChecks } from "./status.js";

const ADDRESS = /^#(new|saved|sample|build)(?:=(.*))?$/;
const NOT_KEPT = phrase("This browser is not letting the site save anything. Keep this build as a link or a file.");

export class BuilderPage {
  /** @type {Picker | undefined} */
  picker;

  /** @param {HTMLElement} root @param {CreationRules} rules @param {Catalogue} catalogue */
  constructor(root, rules, catalogue) {
    this.root = root;
    this.rules = rules;
    this.catalogue = catalogue;
    this.game = rules.creation.game;
    this.sheet = new Sheet(this.part(".rb-bd-sheet"), catalogue);
    this.sender = new Sender(root, () => this.draft);
    this.shelf = new Shelf(this.part(".rb-bd-shelf"), rules, {
      receive: (read) => this.#receive(read),
      changed: () => this.followStore(),
    });
    this.draft = this.#newDraft(newBuildId());
    this.form = this.#newForm();
  }

  /** @param {string} selector */
  part(selector) {
    return one(selector, this.root);
  }

  start() {
    this.part(".rb-bd-save").onclick = () => {
      this.#changed();
      this.part(".rb-bd-jump").focus();
    };
    this.root.querySelector(".rb-bd-play")?.addEventListener("click", () => this.#play());
    this.part(".rb-bd-done").onclick = () => this.#finishPicking();
    this.part(".rb-bd-jump").onclick = (event) => {
      // This button takes the place of Done, so it would get the second tap of a double tap.
      if (event.detail > 1) return;
      this.part(".rb-bd-side").focus({ preventScroll: true });
      this.part(".rb-bd-side").scrollIntoView();
    };
    this.root.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      const clearsSearch = event.target === this.picker?.box && this.picker.box.value;
      const closesPreview = document.querySelector(".rb-preview:not([hidden])");
      if (!clearsSearch && !closesPreview) this.#finishPicking();
    });
    addEventListener("popstate", () => this.#followHistory());
    // Another tab, or a page further on in the history, may have changed the build.
    addEventListener("storage", () => this.followStore());
    addEventListener("pageshow", () => this.followStore());

    this.shelf.root.open = !location.hash && this.shelf.saved().length > 0;
    this.part(".rb-bd-columns").hidden = false;
    this.part(".rb-bd-bar").hidden = false;
    this.#followHistory();
  }

  /** @param {string} id @param {Build} [build] */
  #newDraft(id, build) {
    return new Draft(this.rules, id, build, () => this.#changed());
  }

  #newForm() {
    return new Form(this.part(".rb-bd-form"), this.draft, (spec) => this.#startPicking(spec));
  }

  /** @param {string} message */
  #say(message) {
    const box = this.part(".rb-bd-message");
    if (box.textContent !== message) fill(box, message !== "" && element("p", {}, message));
  }

  /** @param {string} id @param {Build | undefined} build @param {boolean} isSaved */
  #open(id, build, isSaved) {
    this.draft = this.#newDraft(id, build);
    this.draft.isSaved = isSaved;
    this.form = this.#newForm();
    this.sender.hide();
    const choices = this.draft.leftOut.join("; ");
    this.#say(
      choices &&
        phrase("The game’s rules have no place for these choices, so they are left out. {choices}.", { choices }),
    );
  }

  /** A history entry holds its build's id, since its address may date from before that build was saved. */
  #followHistory() {
    const id = history.state?.build;
    if (id !== this.draft.id) {
      const saved = id && savedBuild(this.game, id);
      if (saved) this.#open(id, saved, true);
      else this.#guarded(() => this.#followAddress());
    }
    this.#showPicker(this.rules.procedure.inputs.find((spec) => spec.side && spec.id === history.state?.picking));
    this.#markHistory();
  }

  /** Any other fragment is a place on this page, and leaves the build open. */
  #followAddress() {
    const [, source, value = ""] = ADDRESS.exec(location.hash) ?? [];
    if (location.hash && !source) return;
    let build;
    if (source === "saved") build = this.#findSaved(value);
    if (source === "sample") build = this.#findSample(new URLSearchParams(`id=${value}`).get("id"));
    if (source === "build") build = readLink(value, this.game);
    if (build && build.rules !== this.rules.procedure.id) {
      location.replace(this.#pageFor(build) + location.hash);
      return;
    }
    this.#open(source === "saved" ? value : newBuildId(), build, source === "saved");
    if (source && this.shelf.root.open) {
      this.shelf.root.open = false;
      one("summary", this.shelf.root).focus();
    }
  }

  /** @param {string} id */
  #findSaved(id) {
    const saved = savedBuild(this.game, id);
    if (saved) return saved;
    const button = phrase("Share as a link");
    throw new UnreadableError(
      phrase("That build is not in this browser. To send one to a friend, use “{button}”.", { button }),
    );
  }

  /** @param {string | null} id */
  #findSample(id) {
    const presentId = Object.entries(this.rules.creation.renamed).find(([former]) => former === id)?.[1];
    const { samples } = this.rules.data;
    const sample = samples.find((each) => each.id === id) ?? samples.find((each) => each.id === presentId);
    if (sample) return sample.build;
    throw new UnreadableError(phrase("The game no longer has that sample."));
  }

  /** @param {Build} build */
  #pageFor({ rules }) {
    if (Object.hasOwn(this.rules.creation.builders, rules)) return `make-${encodeURIComponent(rules)}.html`;
    throw new UnreadableError(
      phrase("This build was made by rules that the game does not have, “{rules}”.", { rules }),
    );
  }

  /** What cannot be read is explained, and the open build stays as it is. @param {() => void} opening */
  #guarded(opening) {
    try {
      opening();
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
      this.#say(error.message);
      this.part(".rb-bd-message").scrollIntoView({ block: "nearest" });
    }
  }

  /** A file or a pasted link opens as a link does. @param {() => Build} read */
  #receive(read) {
    this.#guarded(() => {
      const build = read();
      location.assign(this.#pageFor(build) + linkFragment(this.game, build));
    });
  }

  #markHistory() {
    let fragment = location.hash;
    if (this.draft.isSaved) fragment = `#saved=${this.draft.id}`;
    // Where nothing can be saved, the address holds the build through a reload.
    if (this.draft.failedToSave) fragment = linkFragment(this.game, this.draft.build);
    // Safari limits how often a page may do this, so it is not done for every letter.
    if (history.state?.build === this.draft.id && fragment === location.hash) return;
    history.replaceState({ ...history.state, build: this.draft.id }, "", fragment || location.href);
  }

  #changed() {
    this.draft.save();
    this.#say(this.draft.isSaved ? "" : NOT_KEPT);
    this.#show();
    this.sender.hide();
    this.#markHistory();
  }

  /** The play page reads builds from the browser's store. */
  #play() {
    this.#changed();
    if (this.draft.isSaved) location.assign(`play.html#build=${this.draft.id}`);
    else this.part(".rb-bd-message").scrollIntoView({ block: "nearest" });
  }

  followStore() {
    const { id, failedToSave, build } = this.draft;
    const saved = failedToSave ? undefined : savedBuild(this.game, id);
    this.draft.isSaved = Boolean(saved);
    if (saved && JSON.stringify(this.#newDraft(id, saved).build) !== JSON.stringify(build)) {
      this.#open(id, saved, true);
      this.#showPicker(this.picker?.spec);
    } else {
      this.#show();
    }
  }

  /** The picker is a step in the history, so that Back closes it. @param {Input} spec */
  #startPicking(spec) {
    history.pushState({ build: this.draft.id, picking: spec.id }, "");
    this.#showPicker(spec);
    one("h2", this.part(".rb-bd-picker")).focus({ preventScroll: true });
    scrollTo({ top: 0, behavior: "instant" });
  }

  /** The button goes at once, so that a second tap cannot go back twice. */
  #finishPicking() {
    const done = this.part(".rb-bd-done");
    if (done.hidden) return;
    done.hidden = true;
    history.back();
  }

  /** @param {Input | undefined} spec */
  #showPicker(spec) {
    const wasPicking = this.picker?.spec;
    this.root.classList.toggle("rb-bd-picking", Boolean(spec));
    this.part(".rb-bd-form").hidden = Boolean(spec);
    this.part(".rb-bd-picker").hidden = !spec;
    this.picker = spec && new Picker(this.part(".rb-bd-picker"), this.catalogue, this.draft, spec);
    this.#show();
    // The browser restores its own idea of the scroll position after `popstate`.
    if (wasPicking && !spec) requestAnimationFrame(() => this.form.returnTo(wasPicking));
  }

  #show() {
    if (this.picker) this.picker.update();
    else this.form.update();
    this.sheet.show(this.draft);
    this.shelf.show(this.draft.id);
    showChecks(this.part(".rb-bd-checks"), this.draft);
    showBar(this.part(".rb-bd-bar"), this.draft, this.picker?.spec);
  }
}

/** What can be done with a build: a link, a file, YAML, and pinning its entries. */

/** @import { Draft } from "./draft.js" */
import { element, one } from "../dom.js";
import { slug } from "../filters.js";
import { pinned, setPinned } from "../hand/pins.js";
import { copy, THIS_DEVICE } from "../hand/share.js";
import { countedPhrase, phrase } from "../phrases.js";
import { fileText, linkFragment } from "./exchange.js";
import { yamlText } from "./yaml.js";

/** The name of its file, and so its id in builds/. @param {Draft} draft */
function stemOf({ name, rules }) {
  return /[\p{L}\p{N}]/u.test(name) ? slug(name) : rules.procedure.id;
}

/** @param {string} name @param {string} type @param {string} text */
function download(name, type, text) {
  element("a", { href: `data:${type};charset=utf-8,${encodeURIComponent(text)}`, download: name }).click();
}

export class Sender {
  /** @param {HTMLElement} root @param {() => Draft} openDraft */
  constructor(root, openDraft) {
    this.panel = one(".rb-bd-out", root);
    this.note = one("p", this.panel);
    this.box = /** @type {HTMLTextAreaElement} */ (one("textarea", this.panel));
    this.yamlButton = one("button", this.panel);
    one(".rb-bd-link", root).onclick = () => this.#showLink(openDraft());
    one(".rb-bd-file", root).onclick = () => this.#downloadFile(openDraft());
    one(".rb-bd-yaml", root).onclick = () => this.#showYaml(openDraft());
    one(".rb-bd-pin", root).onclick = () => this.#pin(openDraft());
  }

  /** What it shows is out of date once the build changes. */
  hide() {
    this.panel.hidden = true;
  }

  /** @param {string} note @param {string} [label] @param {string} [text] Something to copy. */
  #show(note, label = "", text = "") {
    this.panel.hidden = false;
    this.note.textContent = note;
    this.box.hidden = !text;
    this.box.ariaLabel = label;
    this.box.value = text;
    this.yamlButton.hidden = true;
    if (text) this.box.select();
    this.panel.scrollIntoView({ block: "nearest" });
  }

  /** @param {Draft} draft */
  async #showLink({ rules, build }) {
    const link = new URL(linkFragment(rules.creation.game, build), location.href).href;
    let note = (await copy(link)) ? phrase("The link is copied.") : phrase("Copy this link.");
    if (location.protocol === "file:" || THIS_DEVICE.test(location.hostname)) {
      const how = phrase("A friend who has the site can paste it under “{place}”.", { place: phrase("Your builds") });
      note += ` ${phrase("It opens only on this device.")} ${how}`;
    }
    this.#show(note, phrase("Link to this build"), link);
  }

  /** @param {Draft} draft */
  #downloadFile(draft) {
    const name = `${stemOf(draft)}.json`;
    download(name, "application/json", fileText(draft.rules.creation.game, draft.build));
    const blanks = { file: name, button: phrase("Open a file"), place: phrase("Your builds") };
    this.#show(phrase("Look for {file} among your downloads. “{button}”, under “{place}”, brings it back.", blanks));
  }

  /** @param {Draft} draft */
  #showYaml(draft) {
    const stem = stemOf(draft);
    const text = yamlText(draft.rules, draft.build);
    const blanks = { path: `builds/${stem}.yaml`, command: `rulebinder cards . --build ${stem}` };
    let note = phrase("Save this as {path} in the game’s folder. To print its cards: {command}", blanks);
    if (!draft.isLegal) note = `${phrase("This build is not legal yet, so “validate” will refuse it.")} ${note}`;
    this.#show(note, phrase("This build as YAML"), text);
    this.yamlButton.hidden = false;
    this.yamlButton.onclick = () => download(`${stem}.yaml`, "application/yaml", text);
  }

  /** @param {Draft} draft */
  #pin({ keys, rules }) {
    setPinned([...pinned(), ...keys.map((key) => rules.creation.links[key])]);
    if (!keys.length) this.#show(phrase("This build has no entries yet."));
    else this.#show(countedPhrase(keys.length, "Its entry is in My hand.", "Its {count} entries are in My hand."));
  }
}

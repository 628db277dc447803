/** Runs on a builder's page, after the game's creation rules have loaded. */

import { element, fill, one } from "../dom.js";
import { phrase } from "../phrases.js";
import { linkStores } from "../store/link.js";
import { loadCatalogue } from "./catalogue.js";
import { BuilderPage } from "./page.js";
import { CreationRules } from "./rules.js";

const NOT_LOADED = phrase("The rules could not be loaded. Your builds are safe: reload when you have a signal.");

/** @param {HTMLElement} root */
async function startBuilder(root) {
  const creation = globalThis.rulebinderCreation;
  const catalogue = creation && (await loadCatalogue(creation.game).catch(() => undefined));
  if (!creation || !catalogue) {
    fill(one(".rb-bd-message", root), element("p", {}, NOT_LOADED));
    return;
  }
  await linkStores();
  new BuilderPage(root, new CreationRules(creation, root.dataset.rules ?? ""), catalogue).start();
}

startBuilder(one(".rb-builder"));

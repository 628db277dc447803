// A game's words in the page, with its symbols and in the notation that the reader chose.

import { all, element } from "../../dom.js";

/** @import { Mechanics, Words } from "../program.js" */

/** Both notations are in the page, and a style rule shows one. @param {Mechanics} mechanics @param {string} text */
export function marked({ markup }, text) {
  if (!Object.hasOwn(markup, text)) return text;
  const template = document.createElement("template");
  template.innerHTML = markup[text];
  return template.content;
}

/** For an attribute, which can hold only one notation. @param {Mechanics} mechanics @param {string} text */
export function spoken(mechanics, text) {
  const content = marked(mechanics, text);
  if (typeof content === "string") return content;
  const isShort = document.documentElement.dataset.translated?.split(" ").includes(mechanics.game);
  for (const other of all(isShort ? "[data-long]" : "[data-short]", content)) other.remove();
  for (const symbol of all("[aria-label]", content)) symbol.replaceWith(symbol.ariaLabel ?? "");
  return content.textContent ?? text;
}

/** @param {Mechanics} mechanics @param {Words[]} words */
export function linked(mechanics, words) {
  return words.map(({ text, link = "" }) => {
    const url = Object.hasOwn(mechanics.links, link) && mechanics.links[link];
    if (!url) return marked(mechanics, text);
    return element("a", { class: "rb-term", href: siteRoot() + url }, marked(mechanics, text));
  });
}

function siteRoot() {
  return document.documentElement.dataset.root ?? "";
}

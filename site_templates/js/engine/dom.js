// Elements are made here, from text nodes alone, so a game's words can never become markup.

/** @import { Mechanics, Words } from "./program.js" */
/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string | number | false>} attributes @param {Child[]} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== false) made.setAttribute(name, String(value));
  fill(made, ...children);
  return made;
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/** @param {Record<string, string>} attributes @param {() => void} action @param {Child[]} children */
export function button(attributes, action, ...children) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", action);
  return made;
}

/** @param {Mechanics} mechanics @param {Words[]} words */
export function linked({ links }, words) {
  const root = document.documentElement.dataset.root ?? "";
  return words.map(({ text, link }) =>
    link && Object.hasOwn(links, link) ? element("a", { class: "rb-term", href: root + links[link] }, text) : text,
  );
}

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
  for (const child of children) if (child) made.append(child);
  return made;
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/**
 * Like `fill`, for content without listeners. Nodes are reused, so the browser lays out only what has changed.
 * @param {Node} parent @param {Child[]} children
 */
export function patch(parent, ...children) {
  const wanted = children.flatMap((child) => (typeof child === "string" ? new Text(child) : child || []));
  const present = [...parent.childNodes];
  for (const extra of present.slice(wanted.length)) extra.remove();
  wanted.forEach((next, index) => {
    const old = present.at(index);
    if (!old) parent.appendChild(next);
    else if (old.nodeName !== next.nodeName) old.replaceWith(next);
    else if (!old.isEqualNode(next)) match(old, next);
  });
}

/** @param {Node} old @param {Node} next */
function match(old, next) {
  if (!(old instanceof Element && next instanceof Element)) {
    old.nodeValue = next.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  patch(old, ...next.childNodes);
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

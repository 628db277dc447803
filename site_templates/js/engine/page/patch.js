// Redraws content in place, so that the browser lays out only what has changed.

/** @import { Child } from "../../dom.js" */

/**
 * Like `fill`, but nodes are reused, so it is only for content without listeners.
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
  for (const name of next.getAttributeNames()) {
    const value = next.getAttribute(name) ?? "";
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patch(old, ...next.childNodes);
}

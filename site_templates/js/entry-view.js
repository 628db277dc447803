/** An item as elements. The build draws the same in pages/parts.html. */

/** @import { Item } from "./types.js" */
import { element } from "./dom.js";
import { pinButton } from "./hand/pins.js";
import { ROOT } from "./site.js";

/** @param {string} html The build's, in which `~/` stands for the site's root. */
function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html.replaceAll('="~/', () => `="${ROOT}`);
  return template.content;
}

/** @param {Item} item */
export function bodyOf(item) {
  return parsed(item.html ?? "");
}

/** @param {Item} item */
export function nameOf(item) {
  return item.nameHtml ? parsed(item.nameHtml) : item.name;
}

/** @param {Item} item @param {boolean} withGame */
export function labelOf(item, withGame) {
  const label = element("p", { class: "rb-label" }, item.labelHtml ? parsed(item.labelHtml) : item.label);
  if (withGame) label.append(` · ${item.game.title}`);
  const notice = item.kind && item.game.kinds[item.kind].notice;
  for (const mark of [notice, item.origin]) {
    if (mark) label.append(" ", element("span", { class: "rb-notice" }, mark));
  }
  return label;
}

/** @param {Item} item */
export function entryView(item, withGame = false) {
  const heading = element("h3", {}, element("a", { href: ROOT + item.url }, nameOf(item)));
  const view = element("article", { class: "rb-entry", "data-kind": item.look }, heading, labelOf(item, withGame));
  view.append(bodyOf(item));
  if (item.kind) heading.after(pinButton(item.url, item.name));
  return view;
}

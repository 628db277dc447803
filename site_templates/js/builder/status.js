/** Whether the build is legal: in full above the sheet, and in brief in the bar that stays in view. */

/** @import { Input } from "../engine/program.js" */
/** @import { Draft } from "./draft.js" */
import { element, one } from "../dom.js";
import { patch } from "../engine/page/patch.js";
import { countedPhrase, phrase } from "../phrases.js";
import { objectionLines, spendingInWords } from "./parts.js";

/** @param {Draft} draft */
function sorted({ verdict }) {
  const pending = verdict.objections.filter(({ isPending }) => isPending);
  const broken = verdict.objections.filter(({ isPending }) => !isPending);
  return { pending, broken };
}

/** @param {Draft} draft */
function verdictInWords(draft) {
  const { pending, broken } = sorted(draft);
  const parts = [];
  if (broken.length) parts.push(countedPhrase(broken.length, "{count} rule broken", "{count} rules broken"));
  if (pending.length) parts.push(phrase("{count} still to do", { count: pending.length }));
  return parts.join(", ") || phrase("Legal");
}

/** @param {Draft} draft */
function stateOf(draft) {
  if (draft.isLegal) return "legal";
  return sorted(draft).broken.length ? "broken" : "pending";
}

/** @param {HTMLElement} root @param {Draft} draft */
export function showChecks(root, draft) {
  const { pending, broken } = sorted(draft);
  const heading = draft.isLegal
    ? phrase("Legal: it meets every rule.")
    : phrase("Not legal yet: {verdict}.", { verdict: verdictInWords(draft) });
  root.dataset.state = stateOf(draft);
  patch(root, element("b", {}, heading), ...objectionLines(draft.rules.creation, [...broken, ...pending]));
}

/** While entries are being picked, it tells what is left to spend. @param {HTMLElement} bar @param {Draft} draft @param {Input} [picking] */
export function showBar(bar, draft, picking) {
  let headline = verdictInWords(draft);
  let aside = draft.isSaved ? phrase("Saved in this browser") : phrase("Not saved");
  if (picking) {
    aside = headline;
    headline = draft.spendingOf(picking).map(spendingInWords).join(" · ");
  }
  bar.dataset.state = stateOf(draft);
  patch(one("b", bar), headline);
  patch(one("small", bar), aside);
  one(".rb-bd-save", bar).hidden = draft.isSaved || Boolean(picking);
  one(".rb-bd-jump", bar).hidden = Boolean(picking);
  one(".rb-bd-done", bar).hidden = !picking;
}

/** The chips of a list. They hold no state: each one edits the typed filter, and shows what that says of its value. */

/** @import { Term } from "../filters.js" */
import { all, one, setPressed } from "../dom.js";
import { NUMBER, spelling } from "../filters.js";
import { written } from "./typed-filter.js";

/** Enough to show that the row goes on past a chip. */
const MARGIN_PX = 32;

/** A number's point matters, and a spelling would lose it. @param {string} value */
function spelled(value) {
  return NUMBER.test(value) ? String(Number(value)) : spelling(value);
}

/** @param {Term} term @param {string} field */
function isOfChips(term, field) {
  return term.field === field && (term.sign === ":" || term.sign === "=");
}

/** The values that a filter asks a field to have, or not to have. @param {Term[]} terms @param {string} field @param {boolean} negated */
function valuesIn(terms, field, negated) {
  const own = terms.filter((term) => isOfChips(term, field) && term.negated === negated);
  return own.flatMap((term) => term.values.map(spelled));
}

/**
 * The filter after a chip is pressed: without the value if it had it, and otherwise with it.
 * @param {Term[]} terms @param {string} field @param {string} value @param {boolean} excludes
 */
export function toggled(terms, field, value, excludes) {
  const mentioned = [...valuesIn(terms, field, false), ...valuesIn(terms, field, true)];
  const edited = [];
  let isSettled = mentioned.includes(spelled(value));
  for (const term of terms) {
    if (!isOfChips(term, field)) {
      edited.push(term.source);
      continue;
    }
    const values = term.values.filter((each) => spelled(each) !== spelled(value));
    if (!isSettled && term.negated === excludes) {
      values.push(value);
      isSettled = true;
    }
    if (values.length) edited.push(written({ ...term, values }));
  }
  if (!isSettled) edited.push(written({ field, sign: ":", values: [value], negated: excludes }));
  return edited.join(" ");
}

/** @param {HTMLElement} list @param {Term[]} terms */
export function showChips(list, terms) {
  for (const facet of all(".rb-facet", list)) {
    const field = facet.dataset.field ?? "";
    const included = valuesIn(terms, field, false);
    const excluded = valuesIn(terms, field, true);
    for (const chip of facet.querySelectorAll("button")) {
      const value = spelled(chip.value);
      setPressed(chip, included.includes(value) || excluded.includes(value));
      chip.toggleAttribute("data-excluded", excluded.includes(value));
    }
    if (included.length || excluded.length) facet.closest("details")?.setAttribute("open", "");
  }
}

/** @param {HTMLElement} list @param {string} sort */
export function showSort(list, sort) {
  for (const chip of one(".rb-sort", list).querySelectorAll("button")) {
    setPressed(chip, sort === chip.value || sort === `-${chip.value}`);
    chip.toggleAttribute("data-descending", sort === `-${chip.value}`);
  }
}

/** Each press goes from lowest first, to highest first, to unsorted. @param {string} sort @param {string} field */
export function nextSort(sort, field) {
  if (sort === field) return `-${field}`;
  return sort === `-${field}` ? "" : field;
}

/** On a phone each row slides. It moves to its pressed chips, or wraps if they are too far apart. @param {HTMLElement} list */
export function bringPressedIntoView(list) {
  for (const row of all(".rb-facet > div, .rb-sort > div", list)) {
    row.classList.remove("rb-wrapped");
    const pressed = all("[aria-pressed=true]", row).map((chip) => chip.getBoundingClientRect());
    if (!pressed.length) continue;
    const view = row.getBoundingClientRect();
    const left = pressed[0].left;
    const right = pressed[pressed.length - 1].right;
    if (right - left > view.width - MARGIN_PX) row.classList.add("rb-wrapped");
    else if (right > view.right) row.scrollLeft += right - view.right + MARGIN_PX;
    else if (left < view.left) row.scrollLeft -= view.left - left + MARGIN_PX;
  }
}

/** What a filter finds: the entries that pass it, and those of which it cannot tell. */

/** @import { Term } from "../filters.js" */
/** @import { Item } from "../types.js" */
import { NUMBER, passes, valuesOf } from "../filters.js";
import { phrase } from "../phrases.js";

/** Leaving one of these blank says "no" or "none". Leaving another type blank may only say nothing. */
const BLANK_IS_AN_ANSWER = ["boolean", "ref", "markdown"];

/** @typedef {{heading: string, entries: Item[]}} Group */

/** @param {Item} entry @param {string} name */
export function fieldOf(entry, name) {
  return entry.game.kinds[entry.kind ?? ""].fields.find((field) => field.name === name);
}

/** Whether an amount with no one figure could meet a term. @param {Item} entry @param {Term} term */
function mayPass(entry, { field, sign, values, negated }) {
  if (negated || !entry.varies || !Object.hasOwn(entry.varies, field)) return false;
  const least = entry.varies[field][0] ?? -Infinity;
  const most = entry.varies[field][1] ?? Infinity;
  const numbers = values.filter((value) => NUMBER.test(value)).map(Number);
  return numbers.some((wanted) => {
    if (sign === "<") return least < wanted;
    if (sign === "<=") return least <= wanted;
    if (sign === ">") return most > wanted;
    if (sign === ">=") return most >= wanted;
    return least <= wanted && wanted <= most;
  });
}

/** @param {Item} entry @param {Term} term */
function leavesBlank(entry, { field, negated }) {
  const type = fieldOf(entry, field)?.type;
  return !negated && type && !BLANK_IS_AN_ANSWER.includes(type) && !valuesOf(entry, field).length;
}

/** @param {string} field Its label. */
function varyingHeading(field) {
  return phrase("{field} varies", { field });
}

/** @param {string} field Its label. */
function blankHeading(field) {
  return phrase("{field} not given", { field });
}

/** @param {Map<string, Item[]>} groups @param {Item} entry @param {Term} term @param {(field: string) => string} headingFor */
function addUnder(groups, entry, term, headingFor) {
  const heading = headingFor(fieldOf(entry, term.field)?.labels[0] ?? term.field);
  const group = groups.get(heading);
  if (group) group.push(entry);
  else groups.set(heading, [entry]);
}

/** @param {Map<string, Item[]>} groups @returns {Group[]} */
function listed(groups) {
  return [...groups].map(([heading, entries]) => ({ heading, entries }));
}

/**
 * `varying` has the entries that fail only by an amount that varies, and `blank` those that fail only by saying nothing.
 * @param {Item[]} entries @param {Term[]} terms
 */
export function selectFrom(entries, terms) {
  const tests = terms.map(passes);
  const matches = [];
  const varying = new Map();
  const blank = new Map();
  for (const entry of entries) {
    const failed = terms.filter((_, position) => !tests[position](entry));
    if (!failed.length) matches.push(entry);
    else if (failed.every((term) => mayPass(entry, term))) addUnder(varying, entry, failed[0], varyingHeading);
    else if (failed.length === 1 && leavesBlank(entry, failed[0])) addUnder(blank, entry, failed[0], blankHeading);
  }
  return { matches, varying: listed(varying), blank: listed(blank) };
}

/**
 * In either direction, the entries with no figure to sort by follow under headings that say why.
 * @param {Item[]} entries @param {string} sort A field's name, with `-` before it for the highest first.
 * @returns {Group[]}
 */
export function sortInGroups(entries, sort) {
  const name = sort.replace(/^-/, "");
  const direction = sort.startsWith("-") ? -1 : 1;
  if (name === "name") {
    const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
    return [{ heading: "", entries: entries.toSorted((a, b) => direction * compare(a.name, b.name)) }];
  }
  const field = entries.length ? fieldOf(entries[0], name) : undefined;
  if (!field?.figures) return [{ heading: "", entries }];

  /** @param {Item} entry */
  const figureOf = (entry) => Number(valuesOf(entry, name)[0]);
  const counted = [];
  const varying = [];
  const blank = [];
  for (const entry of entries) {
    const [value] = valuesOf(entry, name);
    if (typeof value === "number") counted.push(entry);
    else if (value) varying.push(entry);
    else blank.push(entry);
  }
  const groups = [
    { heading: "", entries: counted.sort((a, b) => direction * (figureOf(a) - figureOf(b))) },
    { heading: varyingHeading(field.labels[0]), entries: varying },
    { heading: blankHeading(field.labels[0]), entries: blank },
  ];
  return groups.filter((group) => group.entries.length);
}

/** What to say about a field or a value that no entry has, or a comparison that cannot be made. */

/** @import { Term } from "../filters.js" */
/** @import { Field } from "../types.js" */
/** @import { Scope } from "./scope.js" */
import { NUMBER, ORDERINGS, slug, spelling } from "../filters.js";
import { phrase } from "../phrases.js";
import { typosBetween } from "../search/words.js";

/** One typo is allowed for every so many letters. */
const LETTERS_PER_TYPO = 3;
const MOST_GUESSES = 3;
const MOST_OFFERED = 12;

/**
 * @typedef {{words: string, filter: string}} Fix
 * @typedef {{message: string, fixes: Fix[]}} Advice
 */

/** The closest of some words, or those that start with what was typed. @param {string} typed @param {string[]} known */
function likely(typed, known) {
  const wanted = spelling(typed);
  const allowed = Math.max(1, Math.floor(wanted.length / LETTERS_PER_TYPO));
  const typos = known.map((each) => typosBetween(wanted, each, allowed));
  const fewest = typos.reduce((least, each) => Math.min(least, each), Infinity);
  if (fewest < Infinity) return [known[typos.indexOf(fewest)]];
  const longer = known.filter((each) => each.startsWith(wanted));
  return longer.filter((each) => !longer.some((other) => each.startsWith(`${other}-`))).slice(0, MOST_GUESSES);
}

/**
 * @param {string} problem @param {string} typed @param {string[]} known
 * @param {(words: string) => string} filterWith The whole filter, with these words in place of what was typed.
 * @returns {Advice}
 */
function adviceOn(problem, typed, known, filterWith) {
  const close = likely(typed, known);
  if (close.length) {
    const fixes = close.map((words) => ({ words, filter: filterWith(words) }));
    const guesses = close.map((words) => phrase("“{words}”", { words })).join(` ${phrase("or")} `);
    return { message: `${problem} ${phrase("Did you mean {guesses}?", { guesses })}`, fixes };
  }
  if (!known.length || known.length > MOST_OFFERED) return { message: problem, fixes: [] };
  return {
    message: `${problem} ${phrase("Try one of these.")}`,
    fixes: known.map((words) => ({ words, filter: filterWith(words) })),
  };
}

/** @param {Scope} scope @param {Term} term @param {(term: Term) => string} filterWith */
export function unknownField(scope, term, filterWith) {
  const names = scope.fields.flatMap((field) => [field.name, ...field.labels]).map(slug);
  const problem =
    scope.kinds.length === 1
      ? phrase("{entries} have no field “{field}”.", {
          entries: scope.game.kinds[scope.kinds[0]].plural,
          field: term.field,
        })
      : phrase("No entry has a field “{field}”.", { field: term.field });
  return adviceOn(problem, term.field, [...new Set(names)], (field) => filterWith({ ...term, field }));
}

/** @param {Scope} scope @param {Field} field @param {Term} term @param {(term: Term) => string} filterWith */
export function unknownValues(scope, field, term, filterWith) {
  const unknown = term.values.filter((value) => !scope.valueCalled(field, value));
  return unknown.map((typed) => {
    /** @param {string} words */
    const replaced = (words) => term.values.map((value) => (value === typed ? words : value));
    const problem = phrase("Nothing here has {field} “{value}”.", { field: field.labels[0], value: typed });
    const known = [...scope.valuesOf(field).keys()];
    // Its only words are those of amounts that vary, which are no help to someone who meant a number.
    if (field.figures && !likely(typed, known).length) {
      const hint = phrase("Type a number, as in {field}:2, {field}<=2 or {field}:1-3.", { field: slug(field.name) });
      return { message: `${problem} ${hint}`, fixes: [] };
    }
    return adviceOn(problem, typed, known, (words) => filterWith({ ...term, values: replaced(words) }));
  });
}

/**
 * One "X" among a column's numbers makes them all words. The ones that were meant can still be asked for by name.
 * @param {Scope} scope @param {Field} field @param {Term} term @param {(term: Term) => string} filterWith
 * @returns {Advice}
 */
export function comparesWords(scope, field, term, filterWith) {
  const message = phrase("{field} holds words, so it cannot be compared.", { field: field.labels[0] });
  const wanted = Number(term.values[0]);
  const figures = [...scope.valuesOf(field).keys()].filter((value) => NUMBER.test(value));
  const values = figures.filter((figure) => ORDERINGS[term.sign](Number(figure), wanted));
  if (!values.length) return { message, fixes: [] };
  values.sort((a, b) => Number(a) - Number(b));
  const words = phrase("Show {values}", { values: values.join(", ") });
  return { message, fixes: [{ words, filter: filterWith({ ...term, sign: ":", values }) }] };
}

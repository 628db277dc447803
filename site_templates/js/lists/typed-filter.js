/**
 * A filter as a player types it. On top of what filters.js reads, it takes the words that the page shows: a field's
 * label, and a value of several words without quotes. What it cannot make out comes back as advice, with likely fixes.
 */

/** @import { Term } from "../filters.js" */
/** @import { Field, Game } from "../types.js" */
/** @import { Advice } from "./advice.js" */
import { errorIn, kindCalled, ORDERINGS, slug, splitTerms, tidied } from "../filters.js";
import { comparesWords, unknownField, unknownValues } from "./advice.js";
import { Scope } from "./scope.js";

const MOST_WORDS_IN_VALUE = 8;
const SPACE_AFTER_FIELD = /(?<=\S) *: +/g;
/** After a comma that follows a field, unless another term starts there. */
const SPACE_BETWEEN_VALUES = /(?<=:.*), +(?![ -]|[^\s,]* *[:=<>≤≥])/g;
/** Such as `cost != 2`, which is `-cost:2`. */
const NOT_EQUAL = /(?<!\S)([\p{L}\p{N}_][\p{L}\p{N}_-]*) *(?:(?:: *)?!=|≠|<>) */gu;
/** Such as `cost:1-3`, `cost:1..3` or `cost:1 to 3`. */
const RANGE = /(?<!\S)([\p{L}\p{N}_][\p{L}\p{N}_-]*)[:=](\d+)(?:[-–]|\.\.| to )(\d+)(?!\S)/gu;

/**
 * `isReadable` is false if a term had to be left out, so that the others would give the wrong list.
 * @typedef {{terms: Term[], advice: Advice[], isReadable: boolean}} Reading
 */

/** @param {string} text @param {(unquoted: string) => string} change */
function outsideQuotes(text, change) {
  return text.replace(/"[^"]*"?|[^"]+/g, (part) => (part.startsWith('"') ? part : change(part)));
}

/** Closes up the spaces that belong inside a term. @param {string} typed @param {Field[]} fields */
function closedUp(typed, fields) {
  const labels = fields.flatMap((field) => field.labels).filter((label) => label.includes(" "));
  labels.sort((a, b) => b.length - a.length);
  const ofWords = fields.filter((field) => !field.figures).map((field) => slug(field.name));
  const ofNumbers = fields.filter((field) => field.figures).map((field) => slug(field.name));
  const text = outsideQuotes(typed.replace(/[“”„]/g, '"'), (unquoted) => {
    let part = unquoted.replace(/(?<!\S)[−–—](?=\S)/g, "-");
    for (const label of labels) {
      const literal = label.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      part = part.replace(new RegExp(`(?<![^\\s-])${literal}(?= *[:=<>≤≥≠!])`, "gi"), () => slug(label));
    }
    part = part.replace(NOT_EQUAL, "-$1:").replace(SPACE_AFTER_FIELD, ":").replace(SPACE_BETWEEN_VALUES, ",");
    return part.replace(RANGE, (whole, name, least, most) =>
      ofNumbers.includes(slug(name)) ? `${name}>=${least} ${name}<=${most}` : whole,
    );
  });
  return tidied(text, (name) => ofNumbers.includes(slug(name)) || !ofWords.includes(slug(name)));
}

/** Whether a query looks like a filter, rather than like words to search for. @param {string} typed */
export function hasField(typed) {
  return splitTerms(closedUp(typed, [])).some((term) => term.field && term.values.length);
}

/** @param {Game} game @param {string} typed @param {string} listedKind The kind that the page lists, if it lists one. */
function scopeOf(game, typed, listedKind) {
  if (listedKind) return new Scope(game, [listedKind]);
  const named = splitTerms(closedUp(typed, [])).find((term) => slug(term.field) === "kind" && !term.negated);
  const kinds = (named?.values ?? []).map((value) => kindCalled(game, value) ?? "");
  return new Scope(game, kinds.length && kinds.every(Boolean) ? kinds : Object.keys(game.kinds));
}

/**
 * Takes as many of the next words as complete the term's last value, as in `school:Wild Magic`.
 * @param {Scope} scope @param {Field} field @param {Term} term @param {Term[]} following
 * @returns {{term: Term, taken: number}}
 */
function withNextWords(scope, field, term, following) {
  let best = { term, taken: 0 };
  let joined = term;
  for (const [position, next] of following.slice(0, MOST_WORDS_IN_VALUE).entries()) {
    if (next.field || next.negated || next.source.startsWith('"')) break;
    const [word, ...furtherValues] = next.values;
    const value = `${joined.values.at(-1)} ${word}`;
    const values = [...joined.values.slice(0, -1), value, ...furtherValues];
    joined = { ...joined, source: `${joined.source} ${next.source}`, values };
    if (scope.valueCalled(field, value)) best = { term: joined, taken: position + 1 };
  }
  return best;
}

/** A term as text that reads back as the same term. @param {Omit<Term, "source">} term */
export function written({ field, sign, values, negated }) {
  const listed = values.map((value) => (/[\s,]/.test(value) ? `"${value}"` : value)).join(",");
  return `${negated ? "-" : ""}${slug(field)}${sign}${listed}`;
}

/** A phone turns ' into ’ as it is typed, and the rules may have either. @param {Term} term */
function withEitherApostrophe(term) {
  const values = term.values.flatMap((value) => [value.replaceAll("’", "'"), value.replaceAll("'", "’")]);
  return { ...term, values: [...new Set([...term.values, ...values])] };
}

/** @param {Game} game @param {string} typed @param {string} listedKind @returns {Reading} */
export function readTyped(game, typed, listedKind) {
  const scope = scopeOf(game, typed, listedKind);
  const waiting = splitTerms(closedUp(typed, scope.fields));
  /** @type {Reading} */
  const reading = { terms: [], advice: [], isReadable: true };
  /** @type {string[]} */
  const earlier = [];
  /** The whole filter, with the term in hand changed. @param {Term} term */
  const filterWith = (term) => [...earlier, written(term), ...waiting.map(({ source }) => source)].join(" ");

  for (let next = waiting.shift(); next; next = waiting.shift()) {
    let term = next;
    const fields = scope.fieldsCalled(term.field);
    if (!term.field) {
      reading.terms.push(withEitherApostrophe(term));
    } else if (!fields.length) {
      reading.advice.push(unknownField(scope, term, filterWith));
      reading.isReadable = false;
    } else if (errorIn(term)) {
      reading.advice.push({ message: errorIn(term), fixes: [] });
      reading.isReadable = false;
    } else if (term.sign in ORDERINGS && !fields.some((field) => field.figures)) {
      reading.advice.push(comparesWords(scope, fields[0], term, filterWith));
      reading.isReadable = false;
    } else {
      // Where a name and a label are alike, the field that has the value is the one that was meant.
      const options = fields.map((field) => ({ field, ...withNextWords(scope, field, term, waiting) }));
      const chosen = options.find((each) => scope.valueCalled(each.field, each.term.values[0])) ?? options[0];
      waiting.splice(0, chosen.taken);
      term = chosen.term;
      const values = term.values.map((value) => scope.valueCalled(chosen.field, value) ?? value);
      reading.terms.push({ ...term, field: chosen.field.name, values });
      reading.advice.push(...unknownValues(scope, chosen.field, term, filterWith));
    }
    earlier.push(term.source);
  }
  return reading;
}

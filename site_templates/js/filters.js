/** Filters such as `kind:spell cost<=2 -school:fire`. This must agree with model/filters.py, and a test holds it to that. */

/** @import { Field, FilterValue, Game, Item } from "./types.js" */
import { phrase } from "./phrases.js";

const TERM = /(-?)(?:([\p{L}\p{N}_][\p{L}\p{N}_-]*)(<=|>=|[:=<>]))?((?:"[^"]*"?|[^\s"])*)/gu;
/** A comparison as people write it, such as `cost <= 2`, `cost≤2` or `cost:<=2`; or a quoted phrase, which is left alone. */
const LOOSE_COMPARISON =
  /"[^"]*"?|(?<!\S)(-?)([\p{L}\p{N}_][\p{L}\p{N}_-]*) *(?:: *)?(<=|>=|=<|=>|[<>=≤≥:]) *(?=[-+]?\d)/gu;
/** @type {Record<string, string>} */
const PLAIN_SIGNS = { "≤": "<=", "=<": "<=", "≥": ">=", "=>": ">=" };
const VALUE = /"([^"]*)"?|([^,"]+)/g;
export const NUMBER = /^[-+]?\d+(\.\d+)?$/;
/** Signs and symbols at either end tell values apart, as in A+ and A-. */
const MARKED = /^([-+#\u2190-\u2bff]*)(.*?)([-+#\u2190-\u2bff]*)$/s;
/** In Indic and other scripts these marks are part of a word. */
const VOWEL_SIGNS = /^(?:(?=[\u0371-\u1fff])[\p{Mn}\p{Mc}])*/u;
export const BUILT_IN = /** @type {const} */ (["kind", "id", "name"]);
const MAX_SLUG_BYTES = 100;
const MOST_BYTES_IN_CHARACTER = 4;
/** @type {Record<string, (held: number, wanted: number) => boolean>} */
export const ORDERINGS = { "<": (a, b) => a < b, "<=": (a, b) => a <= b, ">": (a, b) => a > b, ">=": (a, b) => a >= b };

/** @typedef {{source: string, field: string, sign: string, values: string[], negated: boolean}} Term */

export class FilterError extends Error {}

/** @param {string} text */
function casefold(text) {
  return text.toLowerCase().toUpperCase().toLowerCase().replaceAll("ς", "σ");
}

/** A name as an id, or unchanged if it has no letters. @param {string} name */
export function slug(name) {
  const split = casefold(casefold(name).replace(/['’]/g, "").normalize("NFKD"));
  const bare = split.replace(/([a-z])[\u0300-\u036f]+/g, "$1").normalize("NFC");
  let words = bare.replace(/[^\p{L}\p{N}]+/gu, (gap, position) => {
    const signs = position === 0 ? "" : (VOWEL_SIGNS.exec(gap)?.[0] ?? "");
    return signs === gap ? signs : `${signs}-`;
  });
  if (words.length * MOST_BYTES_IN_CHARACTER > MAX_SLUG_BYTES) {
    // As a stream, the decoder holds back a character that was cut in two.
    words = new TextDecoder().decode(new TextEncoder().encode(words).slice(0, MAX_SLUG_BYTES), { stream: true });
  }
  return words.replace(/^-|-$/g, "") || name;
}

/** The form in which values are compared: a slug that keeps signs at its ends, as in A+. @param {string} value */
export function spelling(value) {
  const [, before, words, after] = MARKED.exec(value.trim()) ?? [];
  return /[\p{L}\p{N}]/u.test(words) ? before + slug(words) + after : value.trim();
}

/** @param {string} word */
function pluralOf(word) {
  if (/(ss|x|ch|sh|us)$/.test(word)) return `${word}es`;
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return word.endsWith("s") ? word : `${word}s`;
}

/** A field that holds several values may be typed in the singular. @param {string} typed */
export function formsOf(typed) {
  return [slug(typed), pluralOf(slug(typed))];
}

/** @param {Game} game @returns {Field[]} */
function fieldsOf(game) {
  return Object.values(game.kinds).flatMap((kind) => kind.fields);
}

/** @param {Game} game @param {string} typed */
function fieldCalled(game, typed) {
  const names = [...fieldsOf(game).map((field) => field.name), ...BUILT_IN];
  const bySlug = new Map(names.map((name) => [slug(name), name]));
  for (const form of formsOf(typed)) {
    const name = bySlug.get(form);
    if (name !== undefined) return name;
  }
  throw new FilterError(phrase("No entry has a field “{field}”.", { field: typed }));
}

/** The id of a kind, from its id, its label or its plural. @param {Game} game @param {string} typed */
export function kindCalled(game, typed) {
  return Object.keys(game.kinds).find((id) => {
    const { label, plural } = game.kinds[id];
    return [id, label, plural].map(slug).includes(slug(typed));
  });
}

/** @param {string} source @param {(typedField: string) => boolean} holdsNumbers */
export function tidied(source, holdsNumbers) {
  return source.replace(/[“”„]/g, '"').replace(LOOSE_COMPARISON, (whole, minus, field, sign) => {
    if (!field || !holdsNumbers(field)) return whole;
    return minus + field + (PLAIN_SIGNS[sign] ?? sign);
  });
}

/** The terms as they were typed, with no field or kind looked up. @param {string} source @returns {Term[]} */
export function splitTerms(source) {
  const terms = [];
  for (const [whole, minus, field = "", sign = "", listed] of source.matchAll(TERM)) {
    const values = [...listed.matchAll(VALUE)].map(([, quoted, bare]) => quoted || bare).filter(Boolean);
    if (field || values.length) terms.push({ source: whole, field, sign, values, negated: Boolean(minus) });
  }
  return terms;
}

/** What is wrong with the way that a term is put, if anything. @param {Term} term */
export function errorIn({ source, sign, values }) {
  if (!values.length) return phrase("“{term}” needs a value.", { term: source });
  const isOneNumber = values.length === 1 && NUMBER.test(values[0]);
  if (isOneNumber || !(sign in ORDERINGS)) return "";
  return phrase("“{term}” compares with something that is not a number.", { term: source });
}

/** @param {Game} game @param {string} source @returns {Term[]} */
function parseFilter(game, source) {
  /** @param {string} typed */
  const holdsNumbers = (typed) =>
    fieldsOf(game).some((field) => field.figures && formsOf(typed).includes(slug(field.name)));
  return splitTerms(tidied(source, holdsNumbers)).map((term) => {
    if (errorIn(term)) throw new FilterError(errorIn(term));
    const field = term.field && fieldCalled(game, term.field);
    if (field !== "kind") return { ...term, field };
    const values = term.values.map((value) => {
      const kind = kindCalled(game, value);
      if (!kind) throw new FilterError(phrase("There is no kind “{kind}”.", { kind: value }));
      return kind;
    });
    return { ...term, field, values };
  });
}

/** @param {Item} entry @param {string} field @returns {FilterValue[]} */
export function valuesOf(entry, field) {
  return entry.fields && Object.hasOwn(entry.fields, field) ? entry.fields[field] : [];
}

/** @param {Term} term @returns {(entry: Item) => boolean} */
function testFor({ field, sign, values }) {
  if (!field) {
    const wanted = values.map(casefold);
    return (entry) => {
      const words = casefold([entry.name, ...(entry.aliases ?? []), entry.text ?? ""].join(" "));
      return wanted.some((value) => words.includes(value));
    };
  }
  const spellings = values.map(spelling);
  const builtIn = BUILT_IN.find((name) => name === field);
  if (builtIn) return (entry) => spellings.includes(spelling(entry[builtIn] ?? ""));
  const numbers = values.filter((value) => NUMBER.test(value)).map(Number);
  const compare = ORDERINGS[sign] ?? ((held, wanted) => held === wanted);
  /** @param {FilterValue} held */
  function matches(held) {
    if (typeof held === "number") return numbers.some((wanted) => compare(held, wanted));
    return !(sign in ORDERINGS) && held.some((each) => spellings.includes(each));
  }
  return (entry) => valuesOf(entry, field).some(matches);
}

/** @param {Term} term @returns {(entry: Item) => boolean} */
export function passes(term) {
  const holds = testFor(term);
  return (entry) => holds(entry) !== term.negated;
}

/** @param {Item[]} entries @param {Term[]} terms */
export function passing(entries, terms) {
  const tests = terms.map(passes);
  return entries.filter((entry) => tests.every((test) => test(entry)));
}

/** The entries that pass a filter, in the game's order. @param {Game} game @param {string} source */
export function select(game, source) {
  const entries = game.items.filter((item) => item.kind);
  return passing(entries, parseFilter(game, source));
}

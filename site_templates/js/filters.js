/** Filters such as `kind:spell cost<=2 -school:fire`. This must agree with model/filters.py, and a test holds it to that. */

/** @import { FilterValue, Game, Item } from "./types.js" */

const TERM = /(-?)(?:([\p{L}\p{N}_][\p{L}\p{N}_-]*)(<=|>=|[:=<>]))?((?:"[^"]*"?|[^\s"])*)/gu;
const VALUE = /"([^"]*)"?|([^,"]+)/g;
export const NUMBER = /^[-+]?\d+(\.\d+)?$/;
const MARKED = /^([-+#\u2190-\u2bff]*)(.*?)([-+#\u2190-\u2bff]*)$/s;
const VOWEL_SIGNS = /^(?:(?=[\u0371-\u1fff])[\p{Mn}\p{Mc}])*/u;
const BUILT_IN = /** @type {const} */ (["kind", "id", "name"]);
const MAX_SLUG_BYTES = 100;
/** @type {Record<string, (held: number, wanted: number) => boolean>} */
const ORDERINGS = { "<": (a, b) => a < b, "<=": (a, b) => a <= b, ">": (a, b) => a > b, ">=": (a, b) => a >= b };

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
  let words = bare.replace(/[^\p{L}\p{N}]+/gu, (gap, at) => {
    const signs = (at && VOWEL_SIGNS.exec(gap)?.[0]) || "";
    return signs === gap ? signs : `${signs}-`;
  });
  if (words.length * 4 > MAX_SLUG_BYTES) {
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

/** @param {Game} game @param {string} typed */
function fieldCalled(game, typed) {
  const names = [...Object.values(game.kinds).flatMap((kind) => kind.fields), ...BUILT_IN];
  const fields = new Map(names.map((name) => [slug(name), name]));
  const field = fields.get(slug(typed)) ?? fields.get(pluralOf(slug(typed)));
  if (field === undefined) throw new FilterError(`No entry has a field “${typed}”.`);
  return field;
}

/** @param {Game} game @param {string} typed */
function kindCalled(game, typed) {
  for (const [id, kind] of Object.entries(game.kinds)) {
    if ([id, kind.label, kind.plural].map(slug).includes(slug(typed))) return id;
  }
  throw new FilterError(`There is no kind “${typed}”.`);
}

/** @param {string} source */
export function hasField(source) {
  return [...source.matchAll(TERM)].some(([, , field, , value]) => field && value);
}

/** @param {Game} game @param {string} source @returns {Term[]} */
export function parseFilter(game, source) {
  return [...source.matchAll(TERM)].flatMap(([whole, minus, typedField, sign = "", listed]) => {
    const typed = [...listed.matchAll(VALUE)].flatMap(([, quoted, bare]) => quoted || bare || []);
    if (typedField && !typed.length) throw new FilterError(`“${whole}” needs a value, with no space before it.`);
    if (sign in ORDERINGS && !(typed.length === 1 && NUMBER.test(typed[0]))) {
      throw new FilterError(`“${whole}” compares with something that is not a number.`);
    }
    if (!typed.length) return [];
    const field = typedField ? fieldCalled(game, typedField) : "";
    const values = field === "kind" ? typed.map((value) => kindCalled(game, value)) : typed;
    return { source: whole, field, sign, values, negated: Boolean(minus) };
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
  return (entry) =>
    valuesOf(entry, field).some((held) =>
      typeof held === "number"
        ? numbers.some((wanted) => compare(held, wanted))
        : !(sign in ORDERINGS) && held.some((each) => spellings.includes(each)),
    );
}

/** The entries that pass the filter, in the game's order. @param {Game} game @param {string} source */
export function select(game, source) {
  const tests = parseFilter(game, source).map((term) => ({ holds: testFor(term), negated: term.negated }));
  return game.items.filter((item) => item.kind && tests.every(({ holds, negated }) => holds(item) !== negated));
}

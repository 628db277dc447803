// Works out a formula's tree, as model/formulas/evaluation.py does. It can read the values it is given, and no more.

/** @import { Scope, Tree, Value } from "./program.js" */
import { phrase } from "../phrases.js";

const MAX_NUMBER = 1e15;
// A choice's values are words, even when they are 4, 6 and 8, or d4, d6 and d8.
const NUMERAL = /^d?(-?[0-9]{1,9})$/;

/** A procedure that cannot be carried out with these values, although they break no rule of the game. */
export class RunError extends Error {}

/** An entry in a formula. It reads as its id, but is never equal to an entry of another kind with that id. */
export class EntryValue {
  /** @param {string} key @param {string} name */
  constructor(key, name) {
    this.key = key;
    this.name = name;
    this.id = key.slice(key.indexOf(":") + 1);
  }

  toString() {
    return this.id;
  }
}

/** @type {Record<string, (...numbers: number[]) => number | boolean>} */
const ON_NUMBERS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "//": (a, b) => Math.floor(a / b),
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  min: Math.min,
  max: Math.max,
};

/** @type {Record<string, (...values: Value[]) => Value>} */
const ON_ANYTHING = {
  "==": (a, b) => equal(a, b),
  "!=": (a, b) => !equal(a, b),
  in: (item, items) => countIn(items, item) > 0,
  "not in": (item, items) => countIn(items, item) === 0,
  not: (value) => !truthy(value),
  list: (...items) => (items.some(Array.isArray) ? fail(phrase("A list cannot hold a list.")) : items),
  len: (items) => itemsOf(items).length,
  count: (items, item) => countIn(items, item),
  missing: (wanted, held) => itemsOf(wanted).filter((item) => !countIn(held, item)),
  entry: (key, name) => new EntryValue(String(key), String(name)),
  band: (number, limits, results) => itemsOf(results)[itemsOf(limits).findIndex((limit) => number <= limit)],
};

/** @param {Tree} tree @param {Scope} scope @returns {Value} */
export function evaluate(tree, scope) {
  if (!Array.isArray(tree)) return tree;
  const symbol = tree[0];
  if (symbol === "name") {
    return scope.get(String(tree[1])) ?? fail(phrase("This needs a value for '{name}'.", { name: tree[1] }));
  }
  if (symbol === "if") return evaluate(holds(tree[1], scope) ? tree[2] : tree[3], scope);
  const operands = tree.slice(1);
  if (symbol === "and") return operands.every((operand) => holds(operand, scope));
  if (symbol === "or") return operands.some((operand) => holds(operand, scope));
  const values = operands.map((operand) => evaluate(operand, scope));
  if (Object.hasOwn(ON_ANYTHING, symbol)) return ON_ANYTHING[symbol](...values);
  const result = ON_NUMBERS[symbol](...values.map(whole));
  if (typeof result === "boolean") return result;
  // Adding 0 turns -0 into 0.
  if (Math.abs(result) <= MAX_NUMBER) return result + 0;
  return fail(
    phrase("'{sign}' does not work on {values}.", { sign: symbol, values: values.join(` ${phrase("and")} `) }),
  );
}

/** @param {Tree} tree @param {Scope} scope */
export function holds(tree, scope) {
  return truthy(evaluate(tree, scope));
}

/** @param {Value} value @returns {number} */
export function whole(value) {
  return numberIn(value) ?? fail(phrase("A number is needed here, not '{value}'.", { value }));
}

/** @param {Value} a @param {Value} b @returns {boolean} */
export function equal(a, b) {
  if (Array.isArray(a) || Array.isArray(b)) {
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, n) => equal(item, b[n]));
  }
  if (!isText(a) || !isText(b)) return numberIn(a) === numberIn(b);
  if (a instanceof EntryValue) return b instanceof EntryValue ? a.key === b.key : b === a.id || b === a.key;
  return b instanceof EntryValue ? equal(b, a) : a === b;
}

/** A number, true or false, or words such as '8' or 'd8'. @param {Value} value */
function numberIn(value) {
  if (typeof value === "number" || typeof value === "boolean") return Number(value);
  const numeral = isText(value) && NUMERAL.exec(String(value));
  return numeral ? Number(numeral[1]) : undefined;
}

/** @param {Value} value */
function truthy(value) {
  return Boolean(Array.isArray(value) ? value.length : value);
}

/** @param {Value} value */
function isText(value) {
  return typeof value === "string" || value instanceof EntryValue;
}

/** How often something is in a list, or some words are in a text. @param {Value} items @param {Value} item */
function countIn(items, item) {
  if (!isText(items)) return itemsOf(items).filter((each) => equal(each, item)).length;
  if (!isText(item)) fail(phrase("Text holds only text."));
  // Python finds the empty text before each character, and at the end.
  return item === "" ? itemsOf(items).length + 1 : String(items).split(String(item)).length - 1;
}

/** @param {Value} items @returns {Value[]} */
function itemsOf(items) {
  if (Array.isArray(items)) return items;
  return isText(items) ? [...String(items)] : fail(phrase("A list is needed here, not {value}.", { value: items }));
}

/** @param {string} message @returns {never} */
function fail(message) {
  throw new RunError(message);
}

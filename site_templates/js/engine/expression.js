// Works out a formula's tree. It can read the values that it is given, and nothing else.

/** @import { Scope, Tree, Value } from "./program.js" */

const MAX_NUMBER = 1e15;

/** A procedure that cannot be carried out with these values, although they break no rule of the game. */
export class RunError extends Error {}

/** @type {Map<string, (...numbers: number[]) => number | boolean>} */
const ON_NUMBERS = new Map(
  Object.entries(
    /** @type {Record<string, (...numbers: number[]) => number | boolean>} */ ({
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
    }),
  ),
);

/** @type {Map<string, (...values: Value[]) => Value>} */
const ON_ANYTHING = new Map(
  Object.entries(
    /** @type {Record<string, (...values: Value[]) => Value>} */ ({
      "==": (a, b) => equal(a, b),
      "!=": (a, b) => !equal(a, b),
      in: (item, items) => contains(items, item),
      "not in": (item, items) => !contains(items, item),
      not: (value) => !truthy(value),
      list: (...items) => (items.some(Array.isArray) ? fail("A list cannot hold a list.") : items),
      len: (items) => itemsOf(items).length,
      missing: (wanted, held) => itemsOf(wanted).filter((item) => !contains(held, item)),
    }),
  ),
);

/** @param {Tree} tree @param {Scope} scope @returns {Value} */
export function evaluate(tree, scope) {
  if (!Array.isArray(tree)) return tree;
  const [symbol, ...operands] = tree;
  if (symbol === "name") return scope.get(String(operands[0])) ?? fail(`Nothing is called '${operands[0]}'.`);
  if (symbol === "if") return evaluate(operands[holds(operands[0], scope) ? 1 : 2], scope);
  if (symbol === "and") return operands.every((operand) => holds(operand, scope));
  if (symbol === "or") return operands.some((operand) => holds(operand, scope));
  const values = operands.map((operand) => evaluate(operand, scope));
  const calculate = ON_NUMBERS.get(symbol);
  if (!calculate) return (ON_ANYTHING.get(symbol) ?? fail(`There is no operation '${symbol}'.`))(...values);
  const result = calculate(...values.map(whole));
  if (typeof result === "boolean") return result;
  // Adding 0 turns -0 into 0.
  return Math.abs(result) <= MAX_NUMBER ? result + 0 : fail(`'${symbol}' does not work on ${values.join(" and ")}.`);
}

/** @param {Tree} tree @param {Scope} scope */
export function holds(tree, scope) {
  return truthy(evaluate(tree, scope));
}

/** @param {Value} value @returns {number} */
export function whole(value) {
  return isNumeric(value) ? Number(value) : fail(`A number is needed here, not '${value}'.`);
}

/** @param {Value} a @param {Value} b @returns {boolean} */
export function equal(a, b) {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, n) => equal(item, b[n]));
  return isNumeric(a) && isNumeric(b) ? Number(a) === Number(b) : a === b;
}

/** @param {Value} value */
function truthy(value) {
  return Boolean(Array.isArray(value) ? value.length : value);
}

/** @param {Value} value */
function isNumeric(value) {
  return typeof value === "number" || typeof value === "boolean";
}

/** @param {Value} items @param {Value} item */
function contains(items, item) {
  if (typeof items === "string") return typeof item === "string" ? items.includes(item) : fail("Text holds only text.");
  return itemsOf(items).some((each) => equal(each, item));
}

/** @param {Value} items @returns {Value[]} */
function itemsOf(items) {
  return typeof items === "string" || Array.isArray(items) ? [...items] : fail(`A list is needed here, not ${items}.`);
}

/** @param {string} message @returns {never} */
function fail(message) {
  throw new RunError(message);
}

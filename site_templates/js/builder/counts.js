/** How long each list should be, read from the rules that refuse it, so that no game has to say it twice. */

/** @import { Procedure, Step, Tree } from "../engine/program.js" */
/** @typedef {{step: Step, name: string, least: Tree | null, most: Tree | null}} CountRule */

/** What a test means when its two sides change places. @type {Record<string, string>} */
const MIRRORED = { "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<=" };

/** The names that a formula reads, in order. @param {Tree} tree @returns {string[]} */
export function namesIn(tree) {
  if (!Array.isArray(tree)) return [];
  if (tree[0] === "name") return [String(tree[1])];
  return tree.slice(1).flatMap(namesIn);
}

/** The name in `len(NAME)`, or else nothing. @param {Tree} tree */
function countedIn(tree) {
  if (!Array.isArray(tree) || tree[0] !== "len") return "";
  const [, list] = tree;
  return Array.isArray(list) && list[0] === "name" ? String(list[1]) : "";
}

/** The lengths that escape a refusal of `len(list) SIGN limit`. @param {string} sign @param {Tree} limit */
function allowedLengths(sign, limit) {
  /** @type {Record<string, {least: Tree | null, most: Tree | null}>} */
  const bySign = {
    "!=": { least: limit, most: limit },
    "<": { least: limit, most: null },
    "<=": { least: ["+", limit, 1], most: null },
    ">": { least: null, most: limit },
    ">=": { least: null, most: ["-", limit, 1] },
  };
  return bySign[sign];
}

/** @param {Step} step @param {Tree} test @returns {CountRule[]} */
function rulesInTest(step, test) {
  if (!Array.isArray(test)) return [];
  const [sign, left, right] = test;
  if (sign === "or") return test.slice(1).flatMap((part) => rulesInTest(step, part));
  if (!Object.hasOwn(MIRRORED, sign)) return [];
  if (countedIn(left)) return [{ step, name: countedIn(left), ...allowedLengths(sign, right) }];
  if (countedIn(right)) return [{ step, name: countedIn(right), ...allowedLengths(MIRRORED[sign], left) }];
  return [];
}

/** @param {Step[]} steps @returns {string[]} */
function namesGivenBy(steps) {
  return steps.flatMap((step) => [...step.formulas.map(([name]) => name), ...namesGivenBy(step.steps)]);
}

/** @param {Procedure} procedure @returns {CountRule[]} */
export function countRules({ inputs, steps }) {
  const lists = inputs.filter((spec) => spec.many).map((spec) => spec.name);
  const rules = [];
  for (const [index, step] of steps.entries()) {
    if (step.verb !== "refuse") continue;
    // Limits are worked out after the last step, which is too late for one whose values have changed by then.
    const changedLater = namesGivenBy(steps.slice(index));
    if (namesIn(step.when).some((name) => changedLater.includes(name))) continue;
    rules.push(...rulesInTest(step, step.when).filter((rule) => lists.includes(rule.name)));
  }
  return rules;
}

// The values that a piece of state or an input can hold. encounters/slots.py is its twin.

import { EntryValue, whole } from "../engine/expression.js";
import { asValue } from "../engine/sides.js";
import { asText, fill, plain } from "../engine/wording.js";
import { phrase } from "../phrases.js";
import { asItems, asPlain, fail, isMember, lookUp, memberOf, memberValue, NOBODY } from "./fight.js";
import { isTruthy, withinLimit } from "./scope.js";

/** @import { Value } from "../engine/program.js" */
/** @import { Plain } from "./api.js" */
/** @import { Member, Rules, Slot } from "./rules.js" */
/** @import { TurnScope } from "./scope.js" */

export const LIST_TYPES = ["entries", "members", "numbers"];
// As many digits as Python reads from a file.
const LARGEST_GIVEN = 999_999_999;

/** @param {Slot} slot @returns {Value} */
export function blank(slot) {
  if (LIST_TYPES.includes(slot.type)) return [];
  if (slot.type === "choice") return slot.choices[0][0];
  if (slot.type === "number") return 0;
  return slot.type === "flag" ? false : NOBODY;
}

/** A value that a file or a player gave, as formulas see it. @param {TurnScope} scope @param {Slot} slot @param {Plain} given */
export function fromPlain(scope, slot, given) {
  if (slot.type === "member" || slot.type === "members") {
    const members = asItems(given).map((id) => memberValue(memberOf(scope.fight, String(id))));
    return fitted(slot, members);
  }
  if (slot.type === "entries") {
    const { entries } = scope.rules.program;
    const values = asItems(given).map((item) => asValue(entries[keyAmong(scope.rules, slot.keys, String(item))]));
    return fitted(slot, values);
  }
  const isWhole = Number.isInteger(given) && Math.abs(Number(given)) <= LARGEST_GIVEN;
  if (slot.type === "number" && !isWhole) {
    fail(phrase("{label} must be a whole number of at most 9 digits.", { label: slot.label }));
  }
  if (slot.type === "flag" && typeof given !== "boolean") {
    fail(phrase("{label} must be true or false.", { label: slot.label }));
  }
  return fitted(slot, given);
}

/** The key that a file means by a key, a former key or an id. @param {Rules} rules @param {string[]} keys @param {string} written */
export function keyAmong(rules, keys, written) {
  const isMeant = (/** @type {string} */ key) => key === written || key.slice(key.indexOf(":") + 1) === written;
  const former = Object.keys(rules.renamed).find((key) => isMeant(key) && keys.includes(rules.renamed[key]));
  return (
    keys.find(isMeant) ??
    lookUp(rules.renamed, former ?? "") ??
    fail(phrase("Nothing here is called '{id}'.", { id: written }))
  );
}

/** A formula's value in the slot's own type. @param {Slot} slot @param {Value} value @returns {Value} */
export function fitted(slot, value) {
  if (slot.type === "number") return whole(value);
  if (slot.type === "flag") return isTruthy(value);
  const items = withinLimit(asItems(value));
  for (const item of items) {
    if (!canHold(slot, item)) {
      fail(phrase("{label} cannot hold '{value}'.", { label: slot.label, value: asText(item) }));
    }
  }
  return LIST_TYPES.includes(slot.type) ? items : (items[0] ?? blank(slot));
}

/** @param {Slot} slot @param {Value} item */
function canHold(slot, item) {
  if (slot.type === "numbers") return Number.isInteger(item);
  if (slot.type === "choice") return slot.choices.some(([value]) => value === item);
  if (slot.type === "entries") return item instanceof EntryValue && slot.keys.includes(item.key);
  return isMember(item);
}

/** @param {TurnScope} scope @param {Member} member @param {Slot} slot @param {number} number */
export function withinLimits(scope, member, slot, number) {
  let nearest = number;
  if (slot.max !== null) nearest = Math.min(nearest, whole(scope.forMember(member, slot.max)));
  if (slot.min !== null) nearest = Math.max(nearest, whole(scope.forMember(member, slot.min)));
  return nearest;
}

/**
 * What is wrong with a number that a person gave, if anything. The rules' own changes simply stop at the limit.
 * @param {TurnScope} scope @param {Member} member @param {Slot} slot @param {Value} value
 */
export function brokenLimit(scope, member, slot, value) {
  if (slot.type !== "number") return "";
  const number = whole(value);
  const nearest = withinLimits(scope, member, slot, number);
  if (nearest === number) return "";
  const blanks = { name: member.name, label: slot.label, limit: nearest, value: number };
  if (nearest < number) return phrase("For {name}, {label} must be at most {limit}, not {value}.", blanks);
  return phrase("For {name}, {label} must be at least {limit}, not {value}.", blanks);
}

/** @param {TurnScope} scope @param {Member} member @param {Slot} slot @param {Value} value */
export function inWords(scope, member, slot, value) {
  const choice = slot.choices.find(([each]) => each === value);
  if (choice) return choice[1];
  const words = asItems(value).map((it) => {
    const option = scope.naming({ me: memberValue(member), it }, () => plain(fill(slot.option, scope)));
    return option.trim() || asText(it);
  });
  return words.join(", ") || phrase("none");
}

/** @param {Value} left @param {Value} right */
export function isSame(left, right) {
  return JSON.stringify(asPlain(left)) === JSON.stringify(asPlain(right));
}

// An example's state in the page's address: `PREFIX=3,5,6` for its dice, and `PREFIX.INPUT=value` for what differs.

import { equal } from "../expression.js";
import { readText, WHOLE_NUMBER } from "./controls.js";

/** @import { Input, Procedure, State, Value } from "../program.js" */

/** Whether the address says anything about this example. @param {string} prefix */
export function isInAddress(prefix) {
  const names = [...new URLSearchParams(location.search).keys()];
  return names.some((name) => name === prefix || name.startsWith(`${prefix}.`));
}

/**
 * What cannot be read keeps its starting value.
 * @param {string} prefix @param {Procedure} procedure @param {State} start @returns {State}
 */
export function readState(prefix, procedure, start) {
  const query = new URLSearchParams(location.search);
  const inputs = { ...start.inputs };
  for (const spec of procedure.inputs) {
    const text = query.get(`${prefix}.${spec.id}`);
    if (text !== null) inputs[spec.name] = readValue(spec, text, inputs[spec.name]);
  }
  return { inputs, dice: query.get(prefix)?.split(",") ?? start.dice };
}

/** @param {Input} spec @param {string} text @param {Value} start @returns {Value} */
function readValue(spec, text, start) {
  if (spec.type === "number") return WHOLE_NUMBER.test(text) ? Number(text) : start;
  if (spec.type === "flag") return text === "true";
  if (spec.type === "choice") return spec.choices.some(([value]) => value === text) ? text : start;
  const read = readText(spec, text);
  if (spec.type === "text") return read;
  const known = [...spec.offers, .../** @type {string[]} */ (start)];
  return [...read].filter((key) => known.includes(key));
}

/** @param {string} prefix @param {Procedure} procedure @param {State} start @param {State} state */
export function writeState(prefix, procedure, start, state) {
  const query = new URLSearchParams(location.search);
  /** @param {string} name @param {Value} value @param {Value} usual */
  const put = (name, value, usual) => {
    if (equal(value, usual)) query.delete(name);
    else query.set(name, String(value));
  };
  for (const { id, name } of procedure.inputs) put(`${prefix}.${id}`, state.inputs[name], start.inputs[name]);
  put(prefix, state.dice, start.dice);
  const url = new URL(location.href);
  url.search = String(query).replace(/%2C|%3A/g, decodeURIComponent);
  // Whoever is sent this address should arrive at the example, and not at a heading that the reader passed earlier.
  url.hash = "";
  history.replaceState(history.state, "", url);
}

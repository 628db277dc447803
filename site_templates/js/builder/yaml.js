/**
 * A build as a file for builds/. Each value is written as JSON, which YAML reads too. So no typed text can change the
 * file's shape, and the page can read its own files back without a parser of all YAML.
 */

/** @import { Build, Choice } from "../store/builds.js" */
/** @import { CreationRules } from "./rules.js" */
import { phrase } from "../phrases.js";
import { isBuild } from "../store/builds.js";
import { shortestName } from "./choices.js";
import { UnreadableError } from "./exchange.js";

/** What could start markup, a link or a symbol in a description, which is Markdown. */
const MARKUP = /[\\`*_{}[\]<>#|&~+=-]|(?<=^\d+)[.)]/gm;
const ESCAPED = /\\([^\w\s]|_)/g;
const LINE = /^( {2})?([^\s:]+): (.+)$/;
const STRING_OR_COMMENT = /("(?:\\.|[^"\\])*"?)|(?:^|\s)#.*/g;
const LINES_WITH_NO_VALUE = ["", "---", "choices:"];
/** Nothing at all would mean the input's default. */
const EMPTIED = " ";

/** @param {Choice} value */
function written(value) {
  if (!Array.isArray(value)) return JSON.stringify(value);
  return `[${value.map((item) => JSON.stringify(item)).join(", ")}]`;
}

/** @param {CreationRules} rules @param {Build} build */
export function yamlText(rules, build) {
  const lines = [`name: ${written(build.name)}`, `rules: ${written(build.rules)}`];
  if (build.text) lines.push(`text: ${written(build.text.replace(MARKUP, "\\$&"))}`);
  const chosen = rules.procedure.inputs.filter((spec) => Object.hasOwn(build.choices, spec.id));
  if (chosen.length) lines.push("choices:");
  for (const spec of chosen) {
    let choice = build.choices[spec.id];
    if (spec.side && Array.isArray(choice)) choice = choice.map((key) => shortestName(rules, spec, key));
    lines.push(`  ${spec.id}: ${written(String(choice) ? choice : EMPTIED)}`);
  }
  return `${lines.join("\n")}\n`;
}

/** @param {string} text @param {string} whenDamaged What to say of any other file. @returns {Build} */
export function readYamlText(text, whenDamaged) {
  /** @type {[string, unknown][]} */
  const top = [];
  /** @type {[string, unknown][]} */
  const choices = [];
  for (const [index, wholeLine] of text.split(/\r\n?|\n/).entries()) {
    const line = wholeLine.replace(STRING_OR_COMMENT, "$1").trimEnd();
    if (LINES_WITH_NO_VALUE.includes(line)) continue;
    const [, indent, key, value] = LINE.exec(line) ?? [];
    try {
      (indent ? choices : top).push([key, JSON.parse(value)]);
    } catch {
      const place = phrase("Reading stopped at line {line}.", { line: index + 1 });
      throw new UnreadableError(`${whenDamaged} ${place}`);
    }
  }
  const build = { text: "", ...Object.fromEntries(top), choices: Object.fromEntries(choices) };
  if (!isBuild(build)) throw new UnreadableError(whenDamaged);
  return { ...build, text: build.text.replace(ESCAPED, "$1") };
}

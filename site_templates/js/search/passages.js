/** An item cut into passages: its names, its search terms, its facts and its sentences. */

/** @import { Item } from "../types.js" */

/** How sure we are that an item is about a word, from where the word stands. */
const WEIGHT = {
  name: 0.85,
  question: 0.75,
  term: 0.75,
  formula: 0.75,
  firstSentence: 0.66,
  sentence: 0.54,
  label: 0.52,
  fact: 0.48,
};
const FORMULA = /^.{1,60}\+.{1,60}$/;
const OUTLINE = /<p class="rb-outline">.*?<\/p>/;
const END_OF_BLOCK = /<\/(?:p|li|tr|h\d)>/g;
const END_OF_SENTENCE = /(?<=[.!?])\s+|(?<=。)|\n\s*(?:\n|[-*|]|\d+\.)/;

/** @typedef {{text: string, weight: number}} Passage */

/** The words of some of the build's HTML, with an empty line between its blocks. @param {string} html */
function textOf(html) {
  // The entries that a section lists are found by themselves.
  const withBreaks = html.replace(OUTLINE, "").replace(END_OF_BLOCK, "\n\n").replaceAll("&#39;", "");
  return withBreaks.replace(/<\/a>/g, "").replace(/<[^>]*>|&#?\w+;/g, " ");
}

/** @param {Item} item @returns {Passage[]} */
export function passagesOf(item) {
  // A ruling's name is a question, which says less than the name of a thing.
  const passages = [{ text: item.name, weight: item.look === "ruling" ? WEIGHT.question : WEIGHT.name }];
  for (const text of item.aliases ?? []) passages.push({ text, weight: WEIGHT.name });
  for (const text of item.terms ?? []) passages.push({ text, weight: WEIGHT.term });
  for (const [label, words] of item.facts ?? []) {
    if (FORMULA.test(words)) passages.push({ text: words, weight: WEIGHT.formula });
    else passages.push({ text: `${label} ${words}`, weight: WEIGHT.fact });
  }
  passages.push({ text: item.label, weight: WEIGHT.label });

  const rule = item.kind ? (item.spoken ?? item.text ?? "") : textOf(item.html ?? "");
  const sentences = rule.split(END_OF_SENTENCE).filter((sentence) => sentence.trim());
  for (const [position, text] of sentences.entries()) {
    passages.push({ text, weight: position === 0 ? WEIGHT.firstSentence : WEIGHT.sentence });
  }
  return passages;
}

/** Text as words that can be compared: in any alphabet, without case or accents, and allowing for typos. */

/* global lunr */

/** These scripts put no spaces between words, so each character counts as one. */
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const WORD = new RegExp(`[${UNSPACED}\\p{So}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`, "gu");
/** What questions are padded with, beyond lunr's list. */
const FILLERS = new Set([
  ..."much happen happens mean means meant work works want please really being getting gets mid during".split(" "),
  ..."someone something anything thing things cant wont dont doesnt whats im ive vs".split(" "),
]);
const NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** Words on lunr's list that do matter in a rule. */
const TELLING = new Set(["all", "every", "cannot", "after", "only"]);
/** These can stand inside a set phrase without changing it, as in "patch myself up". */
const SKIPPED = new Set(
  "a an the my your his her their our its it me him them us myself yourself themselves someone some".split(" "),
);
/** Forms that taking off an ending does not undo, each followed by its plain form. */
const IRREGULAR =
  "ran:run took:take taken:take gave:give given:give got:get went:go goes:go made:make kept:keep lost:lose won:win " +
  "fought:fight fled:flee struck:strike threw:throw thrown:throw drew:draw drawn:draw stole:steal stolen:steal " +
  "broke:break broken:break froze:freeze chose:choose chosen:choose paid:pay spent:spend dealt:deal built:build " +
  "bought:buy sold:sell brought:bring caught:catch held:hold hid:hide fell:fall flew:fly came:come sent:send " +
  "seen:see slept:sleep taught:teach beaten:beat dies:death died:death dying:death cant:cannot wont:not dont:not doesnt:not meant:mean unable:cannot";
/** After one of these, "die" is what a character does, and not one of the dice. */
const BEFORE_A_VERB = new Set(
  "i you we they he she to not cannot cant dont can will character characters player players pc ally allies".split(" "),
);
const NOT_ASCII = /[^\n -~]/;
const ACCENTS = /[\u0300-\u036f]/g;

/** lunr's rules for the page's language, if that is not English and it has any. */
function otherLanguage() {
  return self.rulebinderStemmers?.[document.documentElement.lang];
}

/** How each word was first spelled, because a stemmer needs its accents. @type {Map<string, string>} */
const accented = new Map();

/** @param {string} lower */
function folded(lower) {
  const bare = lower.normalize("NFKD").replace(ACCENTS, "").normalize("NFC");
  // By way of capitals, so that ß and ss are alike.
  return bare.toUpperCase().toLowerCase().replaceAll("ς", "σ");
}

/** @param {string} text */
export function wordsOf(text) {
  const lower = text.toLowerCase().replace(/['’]/g, otherLanguage() ? " " : "");
  // Most text is plain ASCII, and skipping Unicode's rules for it makes indexing much quicker.
  if (!NOT_ASCII.test(lower)) return lower.match(/[a-z0-9]+/g) ?? [];
  if (otherLanguage()) {
    for (const word of lower.normalize("NFC").match(WORD) ?? []) {
      if (NOT_ASCII.test(word) && !accented.has(folded(word))) accented.set(folded(word), word);
    }
  }
  return folded(lower).match(WORD) ?? [];
}

/** @param {string} word */
function tokenOf(word) {
  return new lunr.Token(accented.get(word) ?? word, {});
}

/** Stems already worked out. A number in words has its figure as its stem. @type {Map<string, string>} */
const stems = new Map(NUMBERS.map((word, number) => [word, String(number)]));
const plainForms = new Map(IRREGULAR.split(" ").map((pair) => /** @type {[string, string]} */ (pair.split(":"))));

/** A word without its ending, by the rules of the page's language or else of English. @param {string} word */
export function stemOf(word) {
  let stem = stems.get(word);
  if (stem === undefined) {
    const language = otherLanguage();
    if (language) stem = folded(language.stemmer(tokenOf(word)).toString());
    else stem = lunr.stemmer(tokenOf(plainForms.get(word) ?? word)).toString();
    stems.set(word, stem);
  }
  return stem;
}

/** @param {string} word */
function isFiller(word) {
  const language = otherLanguage();
  if (language) return !language.stopWordFilter(tokenOf(word));
  return FILLERS.has(word) || !lunr.stopWordFilter(tokenOf(word));
}

/** Words as search by meaning takes them. Fillers stay, since set phrases are made with them. @param {string[]} words */
export function meaningStems(words) {
  const kept = [];
  for (const [position, word] of words.entries()) {
    const before = words[position - 1];
    if (SKIPPED.has(word) || (word === "many" && before === "how")) continue;
    let stem = stemOf(word);
    if (word === "die" && !otherLanguage()) stem = !before || BEFORE_A_VERB.has(before) ? "death" : "dice";
    kept.push({ word, stem, isFiller: isFiller(word) && !TELLING.has(stem) });
  }
  return kept;
}

/** The words that carry meaning, or all of them if none does. @param {string[]} words */
export function withoutFillers(words) {
  const kept = words.filter((word) => !isFiller(word));
  return kept.length ? kept : words;
}

/** How many typos a word of this length may have and still be recognised. @param {string} word */
export function typosAllowed(word) {
  if (word.length < 4 || /\d/.test(word)) return 0;
  if (word.length < 6) return 1;
  if (word.length < 11) return 2;
  return 3;
}

/**
 * The fewest letters added, dropped, changed or swapped that turn one word into the other; Infinity if over the limit.
 * This is the usual table of edit distances, in which `row[j]` compares the first `i` letters typed with the word's
 * first `j`. A swap looks two rows back, so three rows are kept.
 * @param {string} typed @param {string} word @param {number} limit
 */
export function typosBetween(typed, word, limit) {
  if (Math.abs(typed.length - word.length) > limit) return Infinity;
  /** @type {number[]} */
  let earlier = [];
  let previous = [];
  for (let j = 0; j <= word.length; j++) previous.push(j);
  for (let i = 1; i <= typed.length; i++) {
    const row = [i];
    let fewestInRow = i;
    for (let j = 1; j <= word.length; j++) {
      const changed = typed[i - 1] === word[j - 1] ? 0 : 1;
      let typos = Math.min(previous[j] + 1, row[j - 1] + 1, previous[j - 1] + changed);
      const isSwap = i > 1 && j > 1 && typed[i - 1] === word[j - 2] && typed[i - 2] === word[j - 1];
      if (isSwap) typos = Math.min(typos, earlier[j - 2] + 1);
      row.push(typos);
      fewestInRow = Math.min(fewestInRow, typos);
    }
    if (fewestInRow > limit) return Infinity;
    earlier = previous;
    previous = row;
  }
  return previous[word.length] <= limit ? previous[word.length] : Infinity;
}

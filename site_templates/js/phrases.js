/**
 * The words that the scripts add, in the page's language. A phrase's key is its English wording, with named blanks.
 * It is always written out in the call, so that the keys can be listed from the source.
 */

const BLANK = /\{(\w+)\}/;

/**
 * The wording in pieces, with each blank's value in its place. It is for a blank that holds an element.
 * @template Filling
 * @param {string} key @param {Record<string, Filling>} blanks @returns {(string | Filling)[]}
 */
export function phraseParts(key, blanks) {
  const wordings = globalThis.rulebinderPhrases ?? {};
  const wording = Object.hasOwn(wordings, key) ? wordings[key] : key;
  const parts = wording.split(BLANK).map((piece, position) => {
    const isBlank = position % 2 === 1;
    if (!isBlank) return piece;
    return Object.hasOwn(blanks, piece) ? blanks[piece] : `{${piece}}`;
  });
  return parts.filter((part) => part !== "");
}

/** @param {string} key @param {Record<string, unknown>} [blanks] */
export function phrase(key, blanks = {}) {
  return phraseParts(key, blanks).join("");
}

/** @param {number} count @param {string} keyForOne @param {string} keyForOthers @param {Record<string, unknown>} [blanks] */
export function countedPhrase(count, keyForOne, keyForOthers, blanks = {}) {
  return phrase(count === 1 ? keyForOne : keyForOthers, { count, ...blanks });
}

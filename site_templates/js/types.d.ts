/** What site/browser/search_data.py writes, and what the page adds to it. */

/** A number, or the spellings that a filter may use for a value. */
export type FilterValue = number | string[];

/** An entry, a chapter or one of its headings, a ruling, or another page. */
export interface Item {
  name: string;
  /** For a heading that has a symbol in it, or that the other notation writes differently. */
  nameHtml?: string;
  /** For a label that has a symbol in it. */
  labelHtml?: string;
  /** From the site's root. It also identifies the item. */
  url: string;
  label: string;
  /** Set for entries alone. */
  kind?: string;
  id?: string;
  /** What picks its colour and icon. */
  look: string;
  /** Its facts and rule, escaped by the build. */
  html?: string;
  /** An entry's Markdown, with links reduced to their words. */
  text?: string;
  /** For an entry with symbols in its text: that text with their words. */
  spoken?: string;
  /** In a game with a base: the mark of an entry that is new or changed. */
  origin?: string;
  aliases?: string[];
  /** How the game's other notation writes it. */
  shortForms?: string[];
  terms?: string[];
  /** The addresses that it had before it was renamed. */
  formerUrls?: string[];
  /** Its section's number in the source. */
  section?: string;
  /** Whether it is what that section is about. */
  leadsSection?: boolean;
  /** A heading of the source that the chapter does not have. It is found only by its name or number. */
  isSourceHeading?: boolean;
  /** Each field's label, and its value in words. */
  facts?: [string, string][];
  fields?: Record<string, FilterValue[]>;
  /** The least and the most that each amount with no one figure can be; null is no known bound. */
  varies?: Record<string, [number | null, number | null]>;
  game: Game;
}

export interface Field {
  name: string;
  type: string;
  /** Its label, and then any other that the second notation gives it. */
  labels: string[];
  /** Set for fields of numbers alone: the words and the figure of each number that is not shown as its figure. */
  figures?: [string, string][];
}

export interface Kind {
  label: string;
  plural: string;
  notice: string;
  fields: Field[];
}

export interface Game {
  id: string;
  title: string;
  credit: string;
  /** The list of every kind. */
  listUrl: string;
  synonyms: string[][];
  kinds: Record<string, Kind>;
  items: Item[];
}

declare global {
  var rulebinderGames: Game[] | undefined;
  /** The lines of search/english.txt. */
  var rulebinderEnglish: string[] | undefined;
  /** By the language that a page states. Only a site with a game in another language than English has them. */
  var rulebinderStemmers:
    Record<string, { stemmer: typeof lunr.stemmer; stopWordFilter: typeof lunr.stopWordFilter }> | undefined;
  /** By key, each phrase whose wording differs from its key. */
  var rulebinderPhrases: Record<string, string> | undefined;
}

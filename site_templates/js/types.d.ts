/** What site/browser/search_data.py writes, and what the page adds to it. */

/** A number, or the spellings that a filter may use for a value. */
export type FilterValue = number | string[];

/** An entry, a chapter or one of its headings, a ruling, or another page. */
export interface Item {
  name: string;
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
  aliases?: string[];
  /** How the game's other notation writes it. */
  symbols?: string[];
  terms?: string[];
  formerIds?: string[];
  /** Its section's number in the source. */
  section?: string;
  /** Whether it is what that section is about. */
  leadsSection?: boolean;
  /** Each field's label, and its value in words. */
  facts?: [string, string][];
  fields?: Record<string, FilterValue[]>;
  game: Game;
}

export interface Kind {
  label: string;
  plural: string;
  notice: string;
  fields: string[];
}

export interface Game {
  id: string;
  title: string;
  credit: string;
  synonyms: string[][];
  kinds: Record<string, Kind>;
  items: Item[];
}

declare global {
  var rulebinderGames: Game[] | undefined;
}

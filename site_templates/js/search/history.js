/**
 * Open results have an entry of their own in the history, above the page's. So Back closes them, and Back from a result
 * brings them up again. When they are closed in another way their entry stays, since going back from a script could
 * cancel a link that was just pressed. That entry is used again by the next search, and is passed over by Back.
 */

/**
 * An empty query marks an entry whose results were closed.
 * @typedef {{query: string, chosen: number}} Search
 */

/** @returns {Search | undefined} */
function searchOfEntry() {
  return history.state?.search;
}

export class SearchHistory {
  /** The search of the entry that we are on, and its address, as we last saw them. */
  #search = searchOfEntry();
  #address = location.href;

  /** @param {(search: Search | undefined) => void} show Called with the search to show, or with nothing to show none. */
  constructor(show) {
    addEventListener("popstate", () => {
      const left = this.#search;
      this.#search = searchOfEntry();
      const cameDown = left && !this.#search && history.state?.isUnderSearch;
      if (cameDown && !left.query) history.back();
      // The page may have changed its address since the entry above was made, as a list does for its filter.
      else if (cameDown) history.replaceState(history.state, "", this.#address);
      show(this.current);
    });
  }

  get current() {
    return this.#search?.query ? this.#search : undefined;
  }

  /** @param {Search} search */
  opened(search) {
    if (searchOfEntry()) {
      history.replaceState({ ...history.state, search }, "");
    } else {
      const state = history.state;
      history.replaceState({ ...state, isUnderSearch: true }, "");
      history.pushState({ ...state, search }, "");
    }
    this.#search = search;
    this.#address = location.href;
  }

  closed() {
    if (searchOfEntry()?.query) this.opened({ query: "", chosen: 0 });
  }
}

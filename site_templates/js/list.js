/** A list's filter box, chips and sorting. The typed filter is the one state: chips edit it, and the URL holds it. */

/** @import { Game, Item } from "./types.js" */
import { all, button, closestTo, element, one, setPressed } from "./dom.js";
import { entryView } from "./entry-view.js";
import { FilterError, NUMBER, parseFilter, select, slug, spelling, valuesOf } from "./filters.js";
import { loadLibrary } from "./library.js";
import { showPins } from "./pins.js";
import { CURRENT_GAME } from "./site.js";

const ROWS_AT_ONCE = 100;

/** A number's point matters, and a spelling would lose it. @param {string} value */
function spelled(value) {
  return NUMBER.test(value) ? value : spelling(value);
}

/** The terms that chips stand for, `field:a,b`, and the others. @param {Game} game @param {string} filter @param {string} field */
function splitTerms(game, filter, field) {
  const terms = parseFilter(game, filter);
  const own = terms.filter((term) => term.field === field && !term.negated && ":=".includes(term.sign));
  const others = terms.filter((term) => !own.includes(term)).map((term) => term.source);
  return { chosen: own.flatMap((term) => term.values.map(spelled)), others };
}

/** @param {Game} game @param {string} filter @param {string} field @param {string} value */
function toggled(game, filter, field, value) {
  const { chosen, others } = splitTerms(game, filter, field);
  const values = chosen.includes(spelled(value))
    ? chosen.filter((each) => each !== spelled(value))
    : [...chosen, value];
  const listed = values.map((each) => (/[\s,]/.test(each) ? `"${each}"` : each)).join(",");
  return [...others, ...(listed ? [`${slug(field)}:${listed}`] : [])].join(" ");
}

/** Entries without the field come last in either direction. @param {Item[]} entries @param {string} sort */
function sorted(entries, sort) {
  const [field, direction] = sort.startsWith("-") ? [sort.slice(1), -1] : [sort, 1];
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  if (field === "name") return entries.toSorted((a, b) => direction * compare(a.name, b.name));
  /** @param {Item} entry */
  const key = (entry) => {
    const [value] = valuesOf(entry, field);
    return typeof value === "number" ? direction * value : Number.MAX_VALUE;
  };
  return entries.toSorted((a, b) => key(a) - key(b));
}

/** @param {Item[]} entries */
function rowsOf(entries) {
  const stack = element("div", { class: "rb-stack" });
  const showMore = () => {
    const shown = stack.childElementCount;
    stack.append(...entries.slice(shown, shown + ROWS_AT_ONCE).map((entry) => entryView(entry)));
    more.hidden = stack.childElementCount === entries.length;
  };
  const more = button({ class: "rb-button" }, showMore, "Show more");
  showMore();
  return [element("h2", { class: "rb-unseen" }, "Results"), stack, element("div", { class: "rb-pager" }, more)];
}

/** @param {HTMLElement} list */
export function startList(list) {
  const input = /** @type {HTMLInputElement} */ (one(".rb-filter", list));
  const [rows, status] = [one(".rb-rows", list), one(".rb-sort p", list)];
  const [unfiltered, unfilteredStatus] = [[...rows.childNodes], status.textContent];
  const opened = new URLSearchParams(location.search);
  let sort = opened.get("sort") ?? "";
  input.value = opened.get("q") ?? "";

  /** Runs a step that reads the filter, and says what is wrong if it cannot be read. @param {(game: Game) => void} step */
  async function withGame(step) {
    const { games } = await loadLibrary();
    try {
      step(games.find((game) => game.id === CURRENT_GAME) ?? games[0]);
      input.removeAttribute("aria-invalid");
    } catch (error) {
      if (!(error instanceof FilterError)) throw error;
      status.textContent = error.message;
      input.setAttribute("aria-invalid", "true");
    }
  }

  /** @param {Game} game */
  function show(game) {
    const filter = input.value.trim();
    /** @param {Item} item */
    const belongs = (item) => item.kind && [item.kind, ""].includes(list.dataset.list ?? "");
    const entries = select(game, filter).filter(belongs);
    const state = new URLSearchParams(
      [
        ["q", filter],
        ["sort", sort],
      ].filter(([, value]) => value),
    );
    history.replaceState(null, "", String(state) ? `?${state}` : location.pathname);
    rows.replaceChildren(...(filter || sort ? rowsOf(sorted(entries, sort)) : unfiltered));
    showPins();
    status.textContent = filter ? `${entries.length} of ${game.items.filter(belongs).length}` : unfilteredStatus;
    for (const facet of all(".rb-facet", list)) {
      const { chosen } = splitTerms(game, filter, facet.dataset.field ?? "");
      for (const chip of facet.querySelectorAll("button")) setPressed(chip, chosen.includes(spelled(chip.value)));
      if (chosen.length) facet.closest("details")?.setAttribute("open", "");
    }
    for (const chip of one(".rb-sort", list).querySelectorAll("button")) {
      setPressed(chip, [chip.value, `-${chip.value}`].includes(sort));
      chip.toggleAttribute("data-descending", sort === `-${chip.value}`);
    }
  }

  input.addEventListener("input", () => withGame(show));
  one(".rb-controls", list).addEventListener("click", (event) => {
    const chip = /** @type {HTMLButtonElement | null} */ (closestTo(event, ".rb-chip"));
    if (!chip) return;
    withGame((game) => {
      const field = closestTo(event, ".rb-facet")?.dataset.field;
      if (field) input.value = toggled(game, input.value, field, chip.value);
      else sort = sort === chip.value ? `-${sort}` : sort === `-${chip.value}` ? "" : chip.value;
      show(game);
    });
  });
  if (input.value || sort) withGame(show);
}

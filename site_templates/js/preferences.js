/** The theme and each game's notation, which are remembered and applied before the page is first drawn. */

import { all, one, setPressed } from "./dom.js";
import { GAME_IDS, recall, remember } from "./site.js";

/** Sent to the document when a game's notation is switched, here or in another tab. */
export const NOTATION_CHANGED = "rb-notation-changed";

const page = document.documentElement;
const systemDark = matchMedia("(prefers-color-scheme: dark)");

function isDark() {
  return page.dataset.theme ? page.dataset.theme === "dark" : systemDark.matches;
}

export function applyPreferences() {
  if (recall("theme")) page.dataset.theme = recall("theme");
  page.dataset.translated = GAME_IDS.filter((game) => recall(`notation:${game}`)).join(" ");
}

function showPreferences() {
  const before = page.dataset.translated;
  applyPreferences();
  if (page.dataset.translated !== before) document.dispatchEvent(new Event(NOTATION_CHANGED));
  setPressed(one(".rb-theme"), isDark());
  const translated = (page.dataset.translated ?? "").split(" ");
  for (const button of /** @type {HTMLButtonElement[]} */ (all(".rb-switch button"))) {
    setPressed(button, translated.includes(button.name) === Boolean(button.value));
  }
}

export function startPreferences() {
  one(".rb-theme").onclick = () => {
    page.dataset.theme = isDark() ? "light" : "dark";
    remember("theme", page.dataset.theme);
    showPreferences();
  };
  for (const button of /** @type {HTMLButtonElement[]} */ (all(".rb-switch button"))) {
    button.onclick = () => {
      remember(`notation:${button.name}`, button.value);
      showPreferences();
    };
  }
  systemDark.addEventListener("change", showPreferences);
  addEventListener("storage", showPreferences);
  addEventListener("pageshow", showPreferences);
  showPreferences();
}

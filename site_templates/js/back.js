/**
 * Back can bring a page back whole. Safari then takes any input with `autocomplete="off"` for a secret, and resets it,
 * which would leave an empty box above a filtered list. An input that is reset to what it holds loses nothing.
 */

import { all } from "./dom.js";

export function keepInputsThroughBack() {
  addEventListener("pagehide", () => {
    for (const input of /** @type {HTMLInputElement[]} */ (all("input[autocomplete=off]"))) {
      input.defaultValue = input.value;
      input.defaultChecked = input.checked;
    }
  });
}

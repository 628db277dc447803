/** Runs in the head of every page. */

import { keepInputsThroughBack } from "./back.js";
import { startContents } from "./contents.js";
import { all } from "./dom.js";
import { startDownloads } from "./downloads.js";
import { startDrawers } from "./drawers.js";
import { startHand } from "./hand/page.js";
import { startList } from "./lists/list.js";
import { startOffline } from "./offline.js";
import { startPaper } from "./paper.js";
import { startPins } from "./hand/pins.js";
import { applyPreferences, startPreferences } from "./preferences.js";
import { startPreviews } from "./previews.js";
import { startSearch } from "./search/box.js";
import { ROOT } from "./site.js";
import { startTableRoll } from "./table-rolls.js";
import { linkStores } from "./store/link.js";

document.documentElement.classList.replace("no-js", "js");
document.documentElement.dataset.root = ROOT;
applyPreferences();
const storeReady = linkStores();
startOffline();
keepInputsThroughBack();

document.addEventListener("DOMContentLoaded", () => {
  startPreferences();
  startSearch();
  startPins(storeReady);
  startPreviews();
  startPaper();
  startDrawers();
  startDownloads();
  all(".rb-contents").forEach(startContents);
  all(".rb-content [data-roll]").forEach(startTableRoll);
  all(".rb-list").forEach(startList);
  for (const hand of all(".rb-hand")) startHand(hand, storeReady);
});

/** Starts the play page, and follows the links that lead to it. */

import { one } from "../dom.js";
import { fail } from "../encounters/fight.js";
import { phrase } from "../phrases.js";
import { savedBuild } from "../store/builds.js";
import { linkStores } from "../store/link.js";
import { openText } from "./files.js";
import { PlayPage } from "./page.js";
import { canJoin, join, sourceOfBuild } from "./panels/add.js";

const NO_SUCH_BUILD = phrase(
  "This link is to a build that this browser does not have, or that cannot take part in a fight.",
);

/** `#fight=` holds a saved fight, and `#build=` the id of a build to add. @param {PlayPage} page */
function followLink(page) {
  const link = new URLSearchParams(location.hash.slice(1));
  const [fight, buildId] = [link.get("fight"), link.get("build")];
  if (fight === null && buildId === null) return;
  // A reload must not follow it again.
  history.replaceState(history.state, "", location.pathname + location.search);
  page.run(() => {
    if (fight !== null) return openText(page, fight, "link");
    const build = savedBuild(page.rules.game, buildId ?? "");
    if (!build || !canJoin(page.rules, build)) fail(NO_SUCH_BUILD);
    join(page, sourceOfBuild(build));
    page.showResult();
  });
}

async function startPlaying() {
  if (!globalThis.rulebinderPlay) return;
  // A link acts at once, so it must wait for what the other pages saved.
  if (location.hash) await linkStores();
  const page = new PlayPage(one(".rb-play"), globalThis.rulebinderPlay);
  page.begin();
  followLink(page);
  addEventListener("hashchange", () => followLink(page));
}

startPlaying();

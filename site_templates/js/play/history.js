/**
 * The panels share one entry in the history, above the page's, so that Back leaves a panel and not the fight. As with
 * search, the entry stays when a panel is closed in another way. It is used again by the next, and passed over by Back.
 */

function isOnPanelEntry() {
  return Boolean(history.state?.isPanel);
}

export class PanelHistory {
  #wasOnPanelEntry = isOnPanelEntry();

  /** @param {() => boolean} isOpen @param {() => void} leave Goes back by one panel. */
  constructor(isOpen, leave) {
    addEventListener("popstate", () => {
      const cameDown = this.#wasOnPanelEntry && history.state?.isUnderPanel;
      this.#wasOnPanelEntry = isOnPanelEntry();
      if (!cameDown) return;
      if (!isOpen()) return history.back();
      leave();
      // Browsers pass over an entry that is added without a tap, so the one that there is must serve again.
      if (isOpen()) history.forward();
    });
  }

  opened() {
    if (isOnPanelEntry()) return;
    history.replaceState({ ...history.state, isUnderPanel: true }, "");
    history.pushState({ isPanel: true }, "");
    this.#wasOnPanelEntry = true;
  }
}

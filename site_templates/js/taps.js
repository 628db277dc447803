/** A tap that closes something must not also press whatever was beneath it. */

/** Call it during a `pointerdown`. The click that ends that touch is dropped; if it turns into a scroll, none is. */
export function swallowTap() {
  const tap = new AbortController();
  const options = { capture: true, signal: tap.signal };

  /** @param {Event} event */
  function swallow(event) {
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "click") tap.abort();
  }

  // The mouse event that a tap imitates would move the focus.
  addEventListener("mousedown", swallow, options);
  addEventListener("click", swallow, options);
  for (const type of ["pointerdown", "pointercancel", "keydown"]) addEventListener(type, () => tap.abort(), options);
}

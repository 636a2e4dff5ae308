// Drops the second half of a double tap on the page's own buttons and menu, or on the More that has opened
// the menu. Taps that both land on keys or the LCD are judged in src/host/front/double_taps.rs.

/** In milliseconds. */
const DOUBLE_TAP = 450;
/** How far apart the two taps may be, in CSS pixels. */
const REACH = 24;

export function dropSecondTaps() {
  let first = { time: -Infinity, x: 0, y: 0, isOnTheCase: false };
  let isSurplus = false;
  /** @param {Event} event */
  const drop = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  /** @param {PointerEvent} event */
  const judge = (event) => {
    const isOnTheCase = event.target instanceof Element && event.target.closest(".key, #glass") !== null;
    const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, isOnTheCase };
    const isDouble = tap.time - first.time < DOUBLE_TAP && Math.hypot(tap.x - first.x, tap.y - first.y) <= REACH;
    isSurplus = event.button === 0 && isDouble && !(isOnTheCase && first.isOnTheCase);
    if (isSurplus) drop(event);
    else if (event.button === 0) first = tap;
  };
  window.addEventListener("pointerdown", judge, { capture: true });
  window.addEventListener("keydown", () => {
    first.time = -Infinity;
  });
  // A click from the keyboard, a screen reader or our own script has no count.
  window.addEventListener("click", (event) => isSurplus && event.detail > 0 && drop(event), { capture: true });
}

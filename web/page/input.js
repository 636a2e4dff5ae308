// Passes on the keyboard, the mouse and fingers.

import { element } from "./elements.js";
import { onCanvas } from "./layout.js";

/** @import { Loop } from "./loop.js" */

/** A notch of the wheel, in each of the browser's units: pixels, lines and pages. */
const NOTCH = [100, 3, 1];

const room = element("room", HTMLElement);
const menu = element("menu", HTMLDialogElement);

/** @param {KeyboardEvent} event */
function isForTheBrowser(event) {
  // Tab is SHIFT. Shift+Tab leads to the page's buttons, among which both move as usual.
  const isOnAButton = event.target instanceof HTMLButtonElement && event.target.checkVisibility?.() !== false;
  const movesFocus = event.key === "Tab" && (event.shiftKey || isOnAButton);
  const pressesButton = isOnAButton && (event.key === "Enter" || event.key === " ");
  // With Alt, only a sign that a Mac's Option or AltGr has typed is ours.
  const isShortcut = event.altKey && !/^([^\p{L}\p{N}]|Dead|[²³])$/u.test(event.key);
  return menu.open || movesFocus || pressesButton || isShortcut;
}

/** @param {Loop} loop */
export function listenToKeys(loop) {
  const { page } = loop;
  loop.on(window, "keydown", (event) => {
    const withControl = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (isForTheBrowser(event) || !page.key_down(event.code, event.key, withControl, event.shiftKey)) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  // A Mac reports no key's release while Cmd is down.
  loop.on(window, "keyup", (event) => (event.key === "Meta" ? page.release_everything() : page.key_up(event.code)));
  loop.on(window, "blur", () => page.release_everything());
  loop.on(document, "paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text) page.paste(text);
  });
}

/** @param {Loop} loop */
export function listenToPointers(loop) {
  const { page } = loop;
  let lastPointerType = "";
  loop.on(room, "pointerdown", (event) => {
    lastPointerType = event.pointerType;
    if (event.button === 0) page.pointer_down(event.pointerId, ...onCanvas(event), event.pointerType === "touch");
  });
  loop.on(window, "pointerup", (event) => page.pointer_up(event.pointerId));
  loop.on(window, "pointercancel", (event) => page.pointer_up(event.pointerId));
  loop.on(room, "pointermove", (event) => {
    if (event.pointerType === "mouse") page.mouse_at(...onCanvas(event));
  });
  loop.on(room, "pointerleave", () => page.mouse_at());
  // A click without a pointer comes from a screen reader or from the keyboard.
  loop.on(room, "click", (event) => {
    const hasNoPointer = event.detail === 0 || lastPointerType === "";
    lastPointerType = "";
    if (hasNoPointer && event.target instanceof HTMLButtonElement) page.choose(event.target.name);
  });
  // To a finger, this is only a key that is held.
  loop.on(room, "contextmenu", (event) => {
    event.preventDefault();
    if (lastPointerType !== "touch") page.choose("window-menu");
  });
  loop.on(room, "wheel", (event) => {
    event.preventDefault();
    if (!event.ctrlKey) page.turn_wheel(-event.deltaY / (NOTCH[event.deltaMode] ?? 1), event.timeStamp);
  });
  // A key must not take the focus. Safari zooms and magnifies whatever the styles say, and the click after a
  // tap on More would land in the menu.
  for (const name of ["mousedown", "touchstart", "gesturestart"]) {
    room.addEventListener(name, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
}

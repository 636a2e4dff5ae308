// Passes on the keyboard, the mouse and fingers.

import { element } from "./elements.js";
import { onLcd } from "./layout.js";
import { keysVibrate } from "./menu.js";

/** @import { Loop } from "./loop.js" */

/** A notch of the wheel, in each of the browser's units: pixels, lines and pages. */
const NOTCH = [100, 3, 1];
/** In milliseconds: how long a key vibrates. */
const TICK = 8;

const room = element("room", HTMLElement);
const glass = element("glass", HTMLDivElement);
const line = element("line", HTMLFormElement);

/** @param {KeyboardEvent} event */
function isForTheBrowser(event) {
  // Tab is SHIFT. Shift+Tab leads to the page's buttons, among which both move as usual.
  const isOnAButton = event.target instanceof HTMLButtonElement && event.target.checkVisibility?.() !== false;
  const movesFocus = event.key === "Tab" && (event.shiftKey || isOnAButton);
  const pressesButton = isOnAButton && (event.key === "Enter" || event.key === " ");
  // With Alt, only a sign that a Mac's Option or AltGr has typed is ours.
  const isShortcut = event.altKey && !/^([^\p{L}\p{N}]|Dead|[²³])$/u.test(event.key);
  const isElsewhere = event.target instanceof HTMLInputElement || document.querySelector("dialog[open]");
  return isElsewhere || movesFocus || pressesButton || isShortcut;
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
}

/** @param {Loop} loop */
export function listenToPointers(loop) {
  const { page } = loop;
  let lastPointerType = "";
  loop.on(room, "pointerdown", (event) => {
    lastPointerType = event.pointerType;
    if (event.button !== 0 || !(event.target instanceof Element)) return;
    const [button, isFinger] = [event.target.closest("button"), event.pointerType === "touch"];
    const place = Float32Array.of(event.clientX, event.clientY);
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    // What stands in the box for the phone's keyboard is not on the LCD yet, and must not be passed over.
    const confirms = button?.name === "EXE" || glass.contains(event.target);
    if (confirms && line.querySelector("input")?.value) line.requestSubmit();
    else if (button?.classList.contains("key")) {
      if (isFinger && keysVibrate) navigator.vibrate?.(TICK);
      page.tap_key(event.pointerId, place, button.name);
    } else if (button) page.choose(button.name);
    else if (glass.contains(event.target)) page.tap_lcd(event.pointerId, place, ...onLcd(event), isFinger);
  });
  loop.on(element("help", HTMLDivElement), "click", () => page.choose("help"));
  loop.on(window, "pointerup", (event) => page.pointer_up(event.pointerId));
  loop.on(window, "pointercancel", (event) => page.pointer_up(event.pointerId));
  loop.on(glass, "pointermove", (event) => {
    loop.mouse = event.pointerType === "mouse" ? onLcd(event) : undefined;
  });
  loop.on(glass, "pointerleave", () => {
    loop.mouse = undefined;
  });
  // A click without a pointer comes from a screen reader or from the keyboard.
  loop.on(room, "click", (event) => {
    const hasNoPointer = event.detail === 0 || lastPointerType === "";
    lastPointerType = "";
    const button = event.target instanceof Element && event.target.closest("button");
    if (hasNoPointer && button) page.choose(button.name);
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

/**
 * A phone's keyboard corrects and completes what is typed, so the line is passed on only when it is entered.
 * @param {Loop} loop
 */
export function listenToTheLine(loop) {
  loop.on(line, "submit", (event) => {
    event.preventDefault();
    const input = line.querySelector("input");
    if (!input || !loop.page.enter(input.value)) return;
    line.reset();
    input.blur();
  });
}

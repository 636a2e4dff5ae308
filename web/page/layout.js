// Shows the case. That needs no WebAssembly, so it is on the screen before the calculator has loaded.

import { element } from "./elements.js";
import { remembered } from "./remembered.js";
import { isUsable, layOut, moved, pictureOf, skinsFor } from "./skins.js";

/** @import { Page } from "./cfx.js" */
/** @import { Loop } from "./loop.js" */
/** @import { Area, Key, Piece } from "./skins.js" */

/** The height of a line in the bar, in CSS pixels. page.css has it too. */
const MESSAGE_LINE = 17;

const room = element("room", HTMLElement);
const glass = element("glass", HTMLDivElement);
const picture = element("picture", HTMLCanvasElement);
const controls = element("controls", HTMLDivElement);

export const isTouched = () => matchMedia("(pointer: coarse)").matches;

/** The skin that the user has switched to. A remembered one counts only where its keys are large enough. */
let chosen = { name: /^skin = "(\w+)"/m.exec(remembered("1/window.toml") ?? "")?.[1], isFresh: false };
let shown = "";
makeRoomForKeys(/^key_history = true/m.test(remembered("1/window.toml") ?? ""));
/** The place, size and density of the page that the case was laid out for. */
let fitted = measure();

/**
 * Shows or hides the strip of the last keys. The case follows the size of its room by itself.
 * @param {boolean} showsKeys
 */
export function makeRoomForKeys(showsKeys) {
  document.documentElement.classList.toggle("with-keys", showsKeys);
  element("last-keys", HTMLCanvasElement).hidden = !showsKeys;
}

function measure() {
  const { left, top, width, height } = room.getBoundingClientRect();
  return { left, top, width, height, density: devicePixelRatio };
}

/**
 * @param {HTMLElement} target
 * @param {Area} area
 */
export function place(target, area) {
  const [left, top, width, height] = area.map((length) => `${length}px`);
  Object.assign(target.style, { left, top, width, height });
  return target;
}

/** @param {Piece} piece */
function showPiece({ picture, shows, from, to }) {
  const image = Object.assign(new Image(), { src: pictureOf(picture), alt: "", draggable: false });
  const frame = place(document.createElement("div"), to);
  frame.append(place(image, moved(shows, { from, to: [0, 0, to[2], to[3]] })));
  return frame;
}

/**
 * @param {string} name
 * @param {Area} area
 */
function button(name, area) {
  return place(Object.assign(document.createElement("button"), { type: "button", name }), area);
}

/** @param {Key} key */
function keyButton({ name, area, cap }) {
  const made = button(name, area);
  made.className = "key";
  made.append(place(document.createElement("span"), [cap[0] - area[0], cap[1] - area[1], cap[2], cap[3]]));
  return made;
}

/**
 * @param {string} name The action's.
 * @param {Area} area
 * @param {string} sign
 * @param {string} label
 */
function actionButton(name, area, sign, label) {
  const made = button(name, area);
  made.className = "action";
  made.setAttribute("aria-label", label);
  made.append(Object.assign(document.createElement("b"), { textContent: sign }), label);
  return made;
}

export function showCase() {
  const { left, top, width, height } = measure();
  fitted = measure();
  const isChosen = chosen.isFresh || isUsable(chosen.name, width, height);
  const layout = layOut((isChosen && chosen.name) || skinsFor(width, height, isTouched())[0], width, height);
  const root = document.documentElement;
  shown = layout.name;
  root.dataset.skin = shown;
  root.style.background = layout.backdrop;
  root.style.setProperty("--zoom", String(layout.zoom));
  element("pieces", HTMLDivElement).replaceChildren(...layout.pieces.map(showPiece));
  controls.replaceChildren(
    actionButton("help", layout.help, "?", isTouched() ? "Help" : "Help and PC keys"),
    actionButton("window-menu", layout.more, "≡", "More"),
    ...layout.keys.map(keyButton),
  );
  place(glass, layout.glass);
  place(element("brand", HTMLParagraphElement), layout.bar);
  const [x, y, barWidth, barHeight] = layout.bar;
  place(element("bar", HTMLDivElement), [left + x, top + y, barWidth, barHeight]);
  root.style.setProperty("--bar-lines", String(Math.max(1, Math.floor((barHeight - 4) / MESSAGE_LINE))));
  // The help for a PC leaves the keys free, since it marks them.
  const [glassLeft, glassTop, glassWidth, glassHeight] = layout.glass;
  root.style.setProperty("--glass-width", `${glassWidth}px`);
  place(
    element("help", HTMLDivElement),
    isTouched() ? [left, top, width, height] : [left + glassLeft, top + y, glassWidth, glassTop + glassHeight - y],
  );
  element("case", HTMLDivElement).hidden = false;
}

/**
 * Gives the case what only the calculator knows: the keys' names, and the LCD with one pixel of the canvas on
 * each of the screen's.
 * @param {Page} page
 */
export function fillCase(page) {
  for (const key of controls.querySelectorAll("button")) {
    const names = key.className === "key" && page.names_of(key.name);
    if (!names) continue;
    key.setAttribute("aria-label", names.label);
    if (names.description) key.setAttribute("aria-description", names.description);
    key.firstElementChild?.setAttribute("data-pc-key", names.pc_key);
    names.free();
  }
  const [{ left, top, width, height }, density] = [glass.getBoundingClientRect(), devicePixelRatio];
  const [across = 0, down = 0] = page.fit(width * density, height * density);
  [picture.width, picture.height] = [across, down];
  // The canvas of a very large LCD is stretched.
  const zoom = across < 0.9 * Math.min(width, 2 * height) * density ? (0.98 * width) / across : 1 / density;
  const start = (/** @type {number} */ edge, /** @type {number} */ spare) =>
    Math.round((edge + spare / 2) * density) / density - edge;
  place(picture, [start(left, width - across * zoom), start(top, height - down * zoom), across * zoom, down * zoom]);
}

/** Returns the name of the skin that shows, of the next one and of the previous one. */
export function skinsInTurn() {
  const { width, height } = measure();
  const names = skinsFor(width, height, isTouched());
  const cycle = names[0] === "phone" ? names : ["classic", "wide", "lcd"];
  const at = cycle.indexOf(shown);
  return {
    shown,
    next: cycle[(at + 1) % cycle.length] ?? "",
    previous: cycle[at - 1] ?? cycle[cycle.length - 1] ?? "",
  };
}

/**
 * @param {Page} page
 * @param {string} name
 */
export function switchSkin(page, name) {
  chosen = { name: name === "phone" ? undefined : name, isFresh: true };
  page.remember_skin(chosen.name);
  showCase();
  fillCase(page);
}

/** @param {Loop} loop */
export function followTheScreen(loop) {
  const refit = () => {
    // Some browsers shrink the page for their own keyboard.
    const isTyping = document.activeElement instanceof HTMLInputElement && measure().width === fitted.width;
    if (isTyping || JSON.stringify(fitted) === JSON.stringify(measure())) return;
    chosen.isFresh = false;
    showCase();
    fillCase(loop.page);
    loop.turn();
  };
  // A window that moves to another monitor may keep its size.
  const followDensity = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, { once: true });
    refit();
  };
  new ResizeObserver(refit).observe(room);
  // Turning a phone from one side to the other moves its notch, and changes no size.
  for (const name of ["resize", "orientationchange", "focusout"]) {
    window.addEventListener(name, () => setTimeout(refit));
  }
  followDensity();
  loop.on(picture, "contextrestored", () => loop.page.redraw());
}

/**
 * @param {MouseEvent} event
 * @returns {[number, number]} Its place in the LCD's pixels.
 */
export function onLcd(event) {
  const { left, top, width, height } = picture.getBoundingClientRect();
  return [((event.clientX - left) * 128) / width, ((event.clientY - top) * 64) / height];
}

/**
 * Lights a part of the LCD, or none.
 * @param {Int32Array | undefined} part
 */
export function lightUp(part) {
  const pointed = element("pointed", HTMLDivElement);
  const [x = 0, y = 0, width = 0, height = 0] = part ?? [];
  glass.style.cursor = part ? "pointer" : "";
  // Where the whole LCD can be clicked, the pointer's shape says enough.
  pointed.hidden = !part || (width >= 128 && height >= 64);
  if (pointed.hidden) return;
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = picture;
  /** @type {Area} */
  const to = [offsetLeft, offsetTop, offsetWidth, offsetHeight];
  place(pointed, moved([x, y, width, height], { from: [0, 0, 128, 64], to }));
}

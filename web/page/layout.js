// Puts the case in the middle of the page, with one pixel of the canvas on each of the screen's.

import { element } from "./elements.js";

/** @import { Control, Page } from "./cfx.js" */
/** @import { Loop } from "./loop.js" */

/** In milliseconds. Drawing the case takes too long to follow a window's edge. */
const RESIZE_REST = 100;

const room = element("room", HTMLElement);
const body = element("case", HTMLDivElement);
const picture = element("picture", HTMLCanvasElement);
const controls = element("controls", HTMLDivElement);

/** The size and density that the case was drawn for. */
let fitted = "";

function measure() {
  const { width, height } = room.getBoundingClientRect();
  return { width, height, density: devicePixelRatio };
}

/**
 * @param {HTMLElement} target
 * @param {Iterable<number>} area Left, top, width and height, in device pixels.
 */
function place(target, area) {
  const [left, top, width, height] = Array.from(area, (length) => `${length / devicePixelRatio}px`);
  Object.assign(target.style, { left, top, width, height });
}

/** @param {Control} control */
function button(control) {
  const made = document.createElement("button");
  made.type = "button";
  made.name = control.name;
  made.ariaLabel = control.label;
  if (control.description) made.setAttribute("aria-description", control.description);
  place(made, control.area);
  return made;
}

/** @param {Page} page */
export function fit(page) {
  const { width, height, density } = measure();
  fitted = JSON.stringify(measure());
  const layout = page.fit(width, height, density);
  [picture.width, picture.height] = [layout.width, layout.height];
  const left = Math.max(0, Math.floor((width * density - layout.width) / 2));
  const top = Math.max(0, Math.floor((height * density - layout.height) / 2));
  place(body, [left, top, layout.width, layout.height]);
  document.documentElement.style.background = layout.backdrop;
  controls.replaceChildren(...layout.controls.map(button));
}

/** @param {Loop} loop */
export function followTheScreen(loop) {
  let timer = 0;
  const refit = () => {
    if (fitted !== JSON.stringify(measure())) fit(loop.page);
    loop.turn();
  };
  const refitSoon = () => {
    clearTimeout(timer);
    timer = window.setTimeout(refit, RESIZE_REST);
  };
  // A window that moves to another monitor may keep its size.
  const followDensity = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, { once: true });
    refitSoon();
  };
  new ResizeObserver(refitSoon).observe(room);
  followDensity();
  loop.on(picture, "contextrestored", () => loop.page.redraw());
}

/**
 * @param {MouseEvent} event
 * @returns {[number, number]} Its place in the canvas's pixels.
 */
export function onCanvas(event) {
  const { left, top, width, height } = picture.getBoundingClientRect();
  return [((event.clientX - left) * picture.width) / width, ((event.clientY - top) * picture.height) / height];
}

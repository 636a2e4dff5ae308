// The More menu. It is the window's, in a size for fingers, with the page's files before it.

import { element } from "./elements.js";
import { isTouched, skinsInTurn } from "./layout.js";
import { remember, remembered } from "./remembered.js";

/** @import { MenuItem, Page } from "./cfx.js" */
/** @import { Loop } from "./loop.js" */

const menu = element("menu", HTMLDialogElement);
const items = element("items", HTMLDivElement);
const keptLoads = element("kept-loads", HTMLDivElement);
const ticks = element("ticks", HTMLButtonElement);

/** Whether keys vibrate under a finger, where the browser can do that. */
export let keysVibrate = remembered("page/keys-vibrate") !== "no";

/** @param {MenuItem} item */
function button(item) {
  const made = document.createElement("button");
  made.name = item.action;
  made.textContent = item.action === "help" && isTouched() ? "Help" : item.label;
  made.classList.toggle("starts-group", item.starts_group);
  if (item.is_ticked) made.setAttribute("aria-pressed", "true");
  return made;
}

/**
 * @param {number} load
 * @param {number} age How many loads have come since.
 */
function bringBackButton(load, age) {
  const made = document.createElement("button");
  made.value = String(load);
  made.textContent = `Bring back what ${age ? `was replaced ${age + 1} loads ago` : "the last load replaced"}`;
  return made;
}

/** @param {Page} page */
export function openMenu(page) {
  keptLoads.replaceChildren(...[...page.kept_loads()].reverse().map(bringBackButton));
  const { next, previous } = skinsInTurn();
  const offered = page.menu(next, previous).filter((item) => item.action !== "skin-back" || next !== previous);
  items.replaceChildren(...offered.map(button));
  ticks.hidden = !("vibrate" in navigator && isTouched());
  ticks.setAttribute("aria-pressed", String(keysVibrate));
  menu.showModal();
  markMoreBelow();
}

function markMoreBelow() {
  menu.classList.toggle("has-more", menu.scrollTop + menu.clientHeight < menu.scrollHeight - 2);
}

/** @param {Loop} loop */
export function listenToMenu(loop) {
  loop.on(menu, "submit", ({ submitter }) => {
    menu.close();
    if (submitter instanceof HTMLButtonElement && submitter.name) loop.page.choose(submitter.name);
  });
  ticks.addEventListener("click", () => {
    keysVibrate = !keysVibrate;
    remember("page/keys-vibrate", keysVibrate ? "yes" : "no");
  });
  menu.addEventListener("scroll", markMoreBelow);
  // The backdrop counts as the dialog, and the form covers all the rest of it.
  let isDownOutside = false;
  menu.addEventListener("pointerdown", (event) => {
    isDownOutside = event.target === menu;
  });
  menu.addEventListener("click", () => {
    if (isDownOutside) menu.close();
    isDownOutside = false;
  });
  menu.addEventListener("contextmenu", (event) => event.preventDefault());
}

// The More menu. It is the window's, in a size for fingers, with the page's files before it.

import { element } from "./elements.js";

/** @import { MenuItem } from "./cfx.js" */
/** @import { Loop } from "./loop.js" */

const menu = element("menu", HTMLDialogElement);
const items = element("items", HTMLDivElement);

/** @param {MenuItem} item */
function button(item) {
  const made = document.createElement("button");
  made.name = item.action;
  made.textContent = item.label;
  made.classList.toggle("starts-group", item.starts_group);
  if (item.is_ticked) made.ariaPressed = "true";
  return made;
}

/** @param {MenuItem[]} list */
export function openMenu(list) {
  items.replaceChildren(...list.map(button));
  menu.showModal();
}

/** @param {Loop} loop */
export function listenToMenu(loop) {
  loop.on(menu, "submit", ({ submitter }) => {
    menu.close();
    if (submitter instanceof HTMLButtonElement && submitter.name) loop.page.choose(submitter.name);
  });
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

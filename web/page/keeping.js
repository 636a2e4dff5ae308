// Keeps what the user has: their place across a reload, and their memory where a browser may erase it.

import { element } from "./elements.js";
import { remember, remembered } from "./remembered.js";
import { copyText, paste } from "./sharing.js";

/** @import { Page } from "./cfx.js" */
/** @import { Loop } from "./loop.js" */

/** In milliseconds: how often memory is looked at for something worth keeping. */
const LOOK_INTERVAL = 2000;

export const isInstalled =
  matchMedia("(display-mode: standalone)").matches || ("standalone" in navigator && navigator.standalone === true);
/** Safari, and every browser on an iPhone, erases the storage of a site that is not visited for a week. */
const mayErase = !isInstalled && (navigator.vendor.startsWith("Apple") || /iPhone|iPad/.test(navigator.userAgent));
/** Each tab has its own place. An installed app is one tab, which the system often ends. */
const PLACES = isInstalled ? "localStorage" : "sessionStorage";

/**
 * @param {Page} page
 * @returns {boolean} Whether there was a place to return to.
 */
export function returnToPlace(page) {
  const place = remembered("page/place", PLACES);
  if (place) page.return_to(place);
  return place !== null;
}

/** @param {Loop} loop */
export function saveWhenLeft(loop) {
  const { page } = loop;
  const save = () => {
    remember("page/place", page.place(), PLACES);
    return page.save();
  };
  window.addEventListener("pagehide", save);
  window.addEventListener("beforeunload", (event) => save() || event.preventDefault());
  loop.on(document, "visibilitychange", () => {
    page.release_everything();
    save();
    page.redraw();
  });
}

/** @param {Loop} loop */
export function guardMemory(loop) {
  const { page } = loop;
  const [dialog, warning] = [element("keeping", HTMLDialogElement), element("may-erase", HTMLButtonElement)];
  /** @type {Promise<boolean> | undefined} */
  let isLasting;
  const look = async () => {
    // Firefox asks the user about this, so it waits until there is something to keep.
    if (document.hidden || !page.has_memory()) return;
    isLasting ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
    if (mayErase && !remembered("page/told-of-erasing") && page.has_much_to_lose() && !(await isLasting)) {
      remember("page/told-of-erasing", "yes");
      warning.hidden = false;
    }
  };
  setInterval(look, LOOK_INTERVAL);
  look();

  element("erase-warning", HTMLParagraphElement).hidden = !mayErase;
  for (const opener of [warning, element("keep", HTMLButtonElement)]) {
    opener.addEventListener("click", () => {
      warning.hidden = true;
      dialog.showModal();
    });
  }
  loop.on(element("copy-memory", HTMLButtonElement), "click", async () => {
    try {
      if (await copyText(page.memory_as_text()))
        return page.tell("Copied your memory. Now paste it where you want it.", false);
      page.download_memory();
    } catch (cause) {
      page.tell(`Cannot copy your memory: ${cause}.`, true);
    }
  });
  loop.on(element("paste-memory", HTMLButtonElement), "click", () => paste(page));
}

// Starts the calculator. All that it does is decided in src/host/browser/.

import loadModule, { Page } from "./cfx.js";
import { element } from "./elements.js";
import { useModule } from "./fibers.js";
import { listenToKeys, listenToPointers } from "./input.js";
import { fit, followTheScreen } from "./layout.js";
import { Loop } from "./loop.js";
import { listenToMenu, openMenu } from "./menu.js";
import { copy, listenForFilesAndLinks, openLink, paste } from "./sharing.js";
import { dropSecondTaps } from "./taps.js";

const notice = element("notice", HTMLParagraphElement);

/** @param {string} text */
function showFailure(text) {
  notice.textContent = text;
  notice.hidden = false;
  element("case", HTMLDivElement).hidden = true;
}

/** @param {Loop} loop */
function saveWhenLeft({ page }) {
  window.addEventListener("pagehide", () => page.save());
  window.addEventListener("beforeunload", (event) => {
    if (!page.save()) event.preventDefault();
  });
}

/** @param {Loop} loop */
function restWhileHidden(loop) {
  loop.on(document, "visibilitychange", () => {
    loop.page.release_everything();
    loop.page.save();
    loop.page.redraw();
  });
}

/**
 * A browser allows this only over HTTPS and on localhost. Elsewhere the page needs its server.
 * @param {Loop} loop
 */
async function workOffline(loop) {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("offline.js");
  loop.on(document, "visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  serviceWorker.addEventListener("message", ({ data: newestFolder }) => {
    if (!import.meta.url.includes(newestFolder))
      loop.page.tell("There is a new version. Reload the page to get it.", false);
  });
}

async function start() {
  useModule(await loadModule());
  const page = new Page(crypto.getRandomValues(new Uint32Array(1))[0] ?? 0, navigator.language);
  /** @type {Record<string, () => void>} */
  const actions = {
    skin: () => fit(page),
    "window-menu": () => openMenu(page),
    copy: () => copy(page),
    paste: () => paste(page),
  };
  const loop = new Loop(page, (name) => actions[name]?.());
  if (location.hash) openLink(page);
  else page.greet();
  fit(page);
  notice.hidden = true;
  loop.turn();
  for (const listen of [
    dropSecondTaps,
    listenToKeys,
    listenToPointers,
    listenToMenu,
    listenForFilesAndLinks,
    followTheScreen,
    saveWhenLeft,
    restWhileHidden,
  ]) {
    listen(loop);
  }
  loop.on(element("message", HTMLParagraphElement), "click", () => page.dismiss_message());
  workOffline(loop).catch(() => {});
}

window.addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
    showFailure(`The calculator has stopped (${error.message}). Reload the page; what was saved is still there.`);
  }
});
start().catch((error) => showFailure(`The calculator cannot start in this browser: ${error}`));

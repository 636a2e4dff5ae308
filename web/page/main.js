// Starts the calculator. All that it does is decided in src/host/browser/.

import loadModule, { Page } from "./cfx.js";
import { downloadCase } from "./downloads.js";
import { element } from "./elements.js";
import { useModule } from "./fibers.js";
import { listenToKeys, listenToPointers, listenToTheLine } from "./input.js";
import { guardMemory, isInstalled, returnToPlace, saveWhenLeft } from "./keeping.js";
import { copyKeys, copyPictureOfKeys } from "./key-history.js";
import { fillCase, followTheScreen, skinsInTurn, switchSkin } from "./layout.js";
import { Loop } from "./loop.js";
import { listenToMenu, openMenu } from "./menu.js";
import { copy, listenForFilesAndLinks, openLink, paste } from "./sharing.js";
import { pictureOf, SKINS } from "./skins.js";
import { dropSecondTaps } from "./taps.js";

const notice = element("notice", HTMLParagraphElement);

/** @param {string} text */
function showFailure(text) {
  notice.textContent = text;
  notice.hidden = false;
  document.documentElement.style.background = "";
  element("case", HTMLDivElement).hidden = true;
}

/**
 * A browser allows this only over HTTPS and on localhost. Elsewhere the page needs its server.
 * @param {Loop} loop
 */
async function workOffline(loop) {
  const { serviceWorker } = navigator;
  const update = element("update", HTMLButtonElement);
  update.addEventListener("click", () => location.reload());
  serviceWorker.addEventListener("message", ({ data: newestFolder }) => {
    update.hidden = import.meta.url.includes(`/${newestFolder}/`);
  });
  const registration = await serviceWorker.register("offline.js");
  loop.on(document, "visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  await serviceWorker.ready;
  // A new version replaces this one's files, so the pictures of the other skins are fetched while they are there.
  for (const name of ["keypad", ...SKINS.map((skin) => skin.name)]) {
    document.head.append(Object.assign(new Image(), { src: pictureOf(name) }));
  }
  await registration.update();
}

/** @param {Page} page */
function begin(page) {
  if (location.hash) return openLink(page);
  if (returnToPlace(page) || page.has_memory()) return;
  page.advise(
    isInstalled
      ? "Played in the browser before? More, Keep or move my games brings them here."
      : "Play TACTIX or SNAKE, or calculate in RUN.",
  );
}

async function start() {
  useModule(await loadModule());
  const page = new Page(crypto.getRandomValues(new Uint32Array(1))[0] ?? 0, navigator.language);
  /** @type {Record<string, () => void>} */
  const actions = {
    skin: () => switchSkin(page, skinsInTurn().next),
    "skin-back": () => switchSkin(page, skinsInTurn().previous),
    "picture-case": () => downloadCase(page, skinsInTurn().shown),
    "window-menu": () => openMenu(page),
    copy: () => copy(page),
    "keys-copy": () => copyKeys(page),
    "keys-picture": () => copyPictureOfKeys(page),
    paste: () => paste(page),
  };
  const loop = new Loop(page, (name) => actions[name]?.());
  begin(page);
  // Starting and the first frame are two tasks, so that neither keeps the page waiting long.
  await new Promise((resolve) => setTimeout(resolve));
  fillCase(page);
  loop.turn();
  for (const listen of [
    dropSecondTaps,
    listenToKeys,
    listenToPointers,
    listenToTheLine,
    listenToMenu,
    listenForFilesAndLinks,
    followTheScreen,
    saveWhenLeft,
    guardMemory,
  ]) {
    listen(loop);
  }
  const message = element("message", HTMLParagraphElement);
  loop.on(message, "click", () => {
    if (message.scrollHeight > message.clientHeight + 1) alert(message.textContent);
    page.dismiss_message();
  });
  workOffline(loop).catch(() => {});
}

window.addEventListener("error", ({ error }) => {
  if (error instanceof RangeError || error instanceof WebAssembly.RuntimeError) {
    showFailure(`The calculator has stopped (${error.message}). Reload the page; what was saved is still there.`);
  }
});
if (notice.className !== "too-old") {
  start().catch((error) => showFailure(`The calculator cannot start. Check the connection, and reload. (${error})`));
}

// Offers files to the user and asks them for some, also for src/host/browser/files.rs.

import { element } from "./elements.js";
import { CLASSIC, pictureOf, SKINS } from "./skins.js";

/** @import { Page } from "./cfx.js" */

/** In milliseconds. Some browsers read a download only after they have asked about it. */
const KEPT_FOR = 120_000;

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  // With a text's type, a phone would add .txt to the name.
  const type = /\.(png|gif)$/.test(name) ? `image/${name.slice(-3)}` : "application/octet-stream";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR);
}

/**
 * Names a picture by the time, so that no two get one name, even across a reload.
 * @param {string} extension
 */
export function pictureName(extension) {
  const local = new Date(Date.now() - 60_000 * new Date().getTimezoneOffset());
  return `cfx-${local.toISOString().slice(0, 19).replaceAll(":", "").replace("T", "-")}.${extension}`;
}

/**
 * Downloads a picture of the whole calculator.
 * @param {Page} page
 * @param {string} name The skin's. A phone's layout gives the classic one.
 */
export async function downloadCase(page, name) {
  const skin = SKINS.find((skin) => skin.name === name) ?? CLASSIC;
  const lcd = await createImageBitmap(new Blob([page.picture().slice()]));
  const image = Object.assign(new Image(), { src: pictureOf(skin.name) });
  await image.decode();
  const zoom = lcd.width / 128 / skin.scale;
  const [width, height] = skin.size.map((side) => Math.round(side * zoom));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const [left, top, across, down] = skin.glass;
  const brush = canvas.getContext("2d");
  if (!brush) return;
  brush.imageSmoothingQuality = "high";
  brush.drawImage(image, 0, 0, canvas.width, canvas.height);
  const [x, y] = [(left + across / 2) * zoom - lcd.width / 2, (top + down / 2) * zoom - lcd.height / 2];
  brush.drawImage(lcd, Math.round(x), Math.round(y));
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!png) return;
  const file = pictureName("png").replace(".", "-case.");
  download(file, new Uint8Array(await png.arrayBuffer()));
  page.tell(`Downloaded ${file}`, false);
}

/** Whether the last thing that the user did is a finger that is still down. */
let isFingerDown = false;
for (const name of ["pointerdown", "touchend", "touchcancel"]) {
  window.addEventListener(
    name,
    (event) => {
      isFingerDown = event instanceof PointerEvent && event.pointerType === "touch";
    },
    { capture: true },
  );
}

/** Opens the file chooser. A browser allows that only once a finger is lifted, and a key acts before that. */
export function chooseFiles() {
  const open = () => element("open", HTMLButtonElement).dispatchEvent(new Event("click"));
  if (isFingerDown) window.addEventListener("touchend", open, { once: true });
  else queueMicrotask(open);
}

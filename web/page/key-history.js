// Draws the last keys, in the strip below the case and in a picture for a worksheet.

import { download, pictureName } from "./downloads.js";
import { element } from "./elements.js";
import { copyText } from "./sharing.js";
import { CLASSIC, pictureOf } from "./skins.js";

/** @import { Page, ShownKey } from "./cfx.js" */

/** The room for one key with its caption, in the classic skin's units. The window's strip has the same. */
const [CELL_WIDTH, CELL_HEIGHT] = [72, 76];
/** How far down in its cell a key's centre is. */
const MIDDLE = 47;
const KEYS_A_ROW = 12;
const PICTURE_ZOOM = 1.5;
const NO_KEYS = "There are no keys to copy";

const strip = element("last-keys", HTMLCanvasElement);
/** The picture that the keys are cut from. It is fetched only once it is needed. */
const keypad = new Image();
/** What the strip was last drawn from. */
let drawn = "";

function fetchKeypad() {
  if (!keypad.src) keypad.src = pictureOf(CLASSIC.name);
}

/**
 * @param {CanvasRenderingContext2D} brush
 * @param {string} text
 * @param {number} y
 * @param {number} size
 * @param {string} color
 */
function write(brush, text, y, size, color) {
  Object.assign(brush, { font: `bold ${size}px Arial, sans-serif`, textAlign: "center", textBaseline: "middle" });
  brush.fillStyle = color;
  // Some systems would draw an arrow as an emoji.
  brush.fillText(text.replace(/[◀▶↔]/, "$&\ufe0e"), CELL_WIDTH / 2, y, CELL_WIDTH - 16);
}

/**
 * @param {CanvasRenderingContext2D} brush
 * @param {number} width
 * @param {number} height
 * @param {number} middle
 */
function outline(brush, width, height, middle = MIDDLE) {
  brush.beginPath();
  brush.roundRect((CELL_WIDTH - width) / 2, middle - height / 2, width, height, 8);
}

/**
 * @param {CanvasRenderingContext2D} brush
 * @param {ShownKey} key
 * @param {boolean} isForPrint
 */
function drawCap(brush, key, isForPrint) {
  const cap = CLASSIC.keys.find(({ name }) => name === key.name)?.cap;
  if (!cap || isForPrint || !keypad.naturalWidth) {
    outline(brush, 62, 40);
    Object.assign(brush, { fillStyle: "white", strokeStyle: "black", lineWidth: 2 });
    brush.fill();
    // A name is no key, so it has no frame.
    if (cap) brush.stroke();
    return write(brush, key.legend, MIDDLE + 1, key.legend.length > 3 ? 18 : 24, "black");
  }
  // The small keys are enlarged, to be read from as far away as the digits.
  const [x, y, width, height] = cap;
  const [zoom, density] = [Math.min(62 / width, 46 / height), keypad.naturalWidth / CLASSIC.size[0]];
  brush.save();
  outline(brush, width * zoom, height * zoom);
  brush.clip();
  brush.translate((CELL_WIDTH - width * zoom) / 2, MIDDLE - (height * zoom) / 2);
  brush.imageSmoothingQuality = "high";
  brush.drawImage(
    keypad,
    x * density,
    y * density,
    width * density,
    height * density,
    0,
    0,
    width * zoom,
    height * zoom,
  );
  brush.restore();
}

/** @param {Page} page */
export function showLastKeys(page) {
  if (strip.hidden) return;
  fetchKeypad();
  const [width, height] = [strip.clientWidth, strip.clientHeight];
  const room = Math.floor(((width / Math.max(height, 1)) * CELL_HEIGHT) / CELL_WIDTH);
  const [keys, isLit] = [page.last_keys(room), page.is_key_lit()];
  const legends = keys.map((key) => key.legend);
  const captions = keys.map((key) => key.caption);
  const state = JSON.stringify([legends, captions, isLit, width, height, devicePixelRatio, keypad.naturalWidth]);
  const brush = state !== drawn && strip.getContext("2d");
  if (brush) {
    drawn = state;
    [strip.width, strip.height] = [width * devicePixelRatio, height * devicePixelRatio];
    strip.setAttribute("aria-label", `The last keys: ${legends.join(" ")}`);
    const zoom = strip.height / CELL_HEIGHT;
    for (const [index, key] of keys.entries()) {
      brush.setTransform(zoom, 0, 0, zoom, ((index + 0.5) * strip.width) / room - (zoom * CELL_WIDTH) / 2, 0);
      const isOnLight = isLit && index === keys.length - 1;
      if (isOnLight) {
        outline(brush, CELL_WIDTH, CELL_HEIGHT - 2, CELL_HEIGHT / 2);
        brush.fillStyle = "#ffe94d";
        brush.fill();
      }
      drawCap(brush, key, false);
      const color = key.is_shifted ? "#f5b955" : key.is_alpha ? "#ff8a94" : "white";
      write(brush, key.caption, 14, 18, isOnLight ? "black" : color);
    }
  }
  for (const key of keys) key.free();
}

/** @param {Page} page */
export async function copyKeys(page) {
  const text = page.keys_as_text();
  if (!text) page.tell(NO_KEYS, true);
  else if (await copyText(text)) page.tell("Copied the keys as text", false);
  else prompt("Copy these keys:", text);
}

/**
 * @param {ShownKey[]} keys
 * @param {boolean} isForPrint
 * @returns {Promise<Blob>}
 */
async function pictureOfKeys(keys, isForPrint) {
  fetchKeypad();
  await keypad.decode().catch(() => {});
  const [across, down] = [CELL_WIDTH * PICTURE_ZOOM, CELL_HEIGHT * PICTURE_ZOOM];
  const [width, height] = [Math.min(keys.length, KEYS_A_ROW) * across, Math.ceil(keys.length / KEYS_A_ROW) * down];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const brush = canvas.getContext("2d");
  if (!brush) throw new Error("the browser has no canvas");
  brush.fillStyle = "white";
  brush.fillRect(0, 0, width, height);
  for (const [index, key] of keys.entries()) {
    const [column, row] = [index % KEYS_A_ROW, Math.floor(index / KEYS_A_ROW)];
    brush.setTransform(PICTURE_ZOOM, 0, 0, PICTURE_ZOOM, column * across, row * down);
    drawCap(brush, key, isForPrint);
    write(brush, key.caption, 14, 18, "black");
    key.free();
  }
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("no PNG")))));
}

/**
 * Copies a picture of the keys, or downloads it where the browser does not allow that.
 * @param {Page} page
 */
export async function copyPictureOfKeys(page) {
  const keys = page.last_keys();
  if (!keys.length) return page.tell(NO_KEYS, true);
  const png = pictureOfKeys(keys, page.is_for_print());
  try {
    // Safari allows a copy only at once, so it gets the picture as a promise.
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    page.tell(`Copied a picture of the last keys (${keys.length})`, false);
  } catch {
    const file = pictureName("png").replace(".", "-keys.");
    download(file, new Uint8Array(await (await png).arrayBuffer()));
    page.tell(`Downloaded ${file}`, false);
  }
}

// Where the case's pictures, the LCD and the keys go on the page. The pictures are made from the files in
// skins/, and a test holds the figures here against those.

/** @typedef {[number, number, number, number]} Area Left, top, width and height. */
/** @typedef {{name: string, area: Area, cap: Area}} Key A key takes taps in all of its area, and is drawn in `cap`. */
/**
 * @typedef {object} Skin All lengths are in the skin's units.
 * @property {string} name
 * @property {number} scale The size of an LCD pixel.
 * @property {[number, number]} size
 * @property {Area} frame What has to fit on the page.
 * @property {string} backdrop
 * @property {Area} glass
 * @property {Area} bar The place for messages, which has neither the LCD nor a key.
 * @property {Area} help
 * @property {Area} more
 * @property {Key[]} keys
 */
/** @typedef {{picture: string, shows: Area, from: Area, to: Area}} Piece A part of a picture, and its place. */
/** @typedef {Omit<Skin, "scale" | "size" | "frame"> & {pieces: Piece[], zoom: number}} Layout In CSS pixels. */

/** The least size of a place for a finger, in CSS pixels. */
const FINGER = 44;
/** The longest short side of a screen that gets the layout for phones. */
const PHONE_SIDE = 500;
/** The least zoom at which a finger can hit a key, in CSS pixels per unit of the skin. */
const LEAST_USABLE_ZOOM = 0.5;

/**
 * Makes a row of keys, each of which reaches halfway to the next.
 * @param {string} names
 * @param {Area} area Of the whole row.
 * @param {Area} first The middle, the width and the height of the first key's cap.
 * @param {number} step
 * @returns {Key[]}
 */
function row(names, [left, top, width, height], [x, y, capWidth, capHeight], step) {
  return names.split(" ").map((name, index, all) => {
    const middle = x + index * step;
    const start = index === 0 ? left : middle - step / 2;
    const end = index === all.length - 1 ? left + width : middle + step / 2;
    /** @type {Area} */
    const cap = [middle - capWidth / 2, y - capHeight / 2, capWidth, capHeight];
    return { name, area: [start, top, end - start, height], cap };
  });
}

/** @type {Area} */
const SOFT_KEYS = [33, 356, 394, 66];
/** @type {Area} */
const OTHER_KEYS = [33, 422, 394, 492];
/** @type {Area} */
const ALL_KEYS = [33, 356, 394, 558];

const KEYPAD = [
  ...row("F1 F2 F3 F4 F5 F6", SOFT_KEYS, [72.5, 393, 50, 26], 63),
  ...row("SHIFT OPTN VARS MENU", [33, 422, 259, 58], [70, 455, 49, 30], 64),
  ...row("ALPHA SQUARE POWER EXIT", [33, 480, 259, 58], [70, 513, 49, 30], 64),
  ...row("UP", [337, 422, 45, 58], [360, 448, 56, 24], 0),
  ...row("DOWN", [337, 480, 45, 58], [360, 520, 56, 24], 0),
  ...row("LEFT", [292, 422, 45, 116], [319, 484, 24, 46], 0),
  ...row("RIGHT", [382, 422, 45, 116], [401, 484, 24, 46], 0),
  ...row("XTT LOG LN SIN COS TAN", [33, 538, 394, 58], [70, 571, 49, 30], 64),
  ...row("FRAC FD LPAREN RPAREN COMMA STORE", [33, 596, 394, 60], [70, 630, 49, 30], 64),
  ...row("7 8 9 DEL AC", [33, 656, 394, 65], [75, 692, 60, 42], 77.5),
  ...row("4 5 6 MUL DIV", [33, 721, 394, 65], [75, 757, 60, 42], 77.5),
  ...row("1 2 3 ADD SUB", [33, 786, 394, 65], [75, 822, 60, 42], 77.5),
  ...row("0 DOT EXP NEG EXE", [33, 851, 394, 63], [75, 887, 60, 42], 77.5),
];

/**
 * Returns where `area` goes if `from` is stretched onto `to`.
 * @param {Area} area
 * @param {{from: Area, to: Area}} stretch
 * @returns {Area}
 */
export function moved([x, y, width, height], { from, to }) {
  const [across, down] = [to[2] / from[2], to[3] / from[3]];
  return [to[0] + (x - from[0]) * across, to[1] + (y - from[1]) * down, width * across, height * down];
}

/**
 * Returns the keys that lie in `from`, at their places in `to`.
 * @param {Key[]} keys
 * @param {{from: Area, to: Area}} stretch
 */
function movedKeys(keys, stretch) {
  const [, top, , height] = stretch.from;
  return keys
    .filter(({ area }) => area[1] >= top && area[1] < top + height)
    .map(({ name, area, cap }) => ({ name, area: moved(area, stretch), cap: moved(cap, stretch) }));
}

/** @type {Skin} */
export const CLASSIC = {
  name: "classic",
  scale: 3,
  size: [460, 960],
  frame: [0, 0, 460, 960],
  backdrop: "#c9cbc6",
  glass: [33, 78, 394, 214],
  bar: [16, 8, 428, 66],
  help: [40, 914, 140, 46],
  more: [182, 914, 80, 46],
  keys: KEYPAD,
};

/** @type {Skin} */
const WIDE = {
  name: "wide",
  scale: 6,
  size: [1296, 636],
  frame: [0, 0, 1296, 636],
  backdrop: "#c9cbc6",
  glass: [46, 112, 784, 408],
  bar: [70, 16, 736, 88],
  help: [882, 590, 140, 46],
  more: [1024, 590, 80, 46],
  keys: movedKeys(KEYPAD, { from: ALL_KEYS, to: [875, 32, 394, 558] }),
};

/** @type {Skin} */
const LCD = {
  name: "lcd",
  scale: 4,
  size: [540, 304],
  frame: [0, -36, 540, 340],
  backdrop: "#222426",
  glass: [8, 28, 524, 268],
  bar: [8, -34, 524, 34],
  help: [4, 2, 140, 26],
  more: [146, 2, 80, 26],
  keys: row("MENU EXIT AC EXE", [288, 0, 248, 28], [319, 14, 54, 20], 62),
};

export const SKINS = [CLASSIC, WIDE, LCD];

/**
 * @param {Skin} skin
 * @param {number} width
 * @param {number} height
 */
function zoomIn({ frame }, width, height) {
  return Math.min(width / frame[2], height / frame[3]);
}

/**
 * Puts the whole skin in the middle of the page.
 * @param {Skin} skin
 * @param {number} width
 * @param {number} height
 * @returns {Layout}
 */
function whole(skin, width, height) {
  const { name, backdrop, frame, size } = skin;
  const zoom = zoomIn(skin, width, height);
  const [across, down] = [frame[2] * zoom, frame[3] * zoom];
  /** @type {{from: Area, to: Area}} */
  const stretch = { from: frame, to: [(width - across) / 2, (height - down) / 2, across, down] };
  /** @type {Area} */
  const from = [0, 0, ...size];
  return {
    name,
    backdrop,
    zoom,
    pieces: [{ picture: name, shows: from, from, to: moved(from, stretch) }],
    glass: moved(skin.glass, stretch),
    bar: moved(skin.bar, stretch),
    help: moved(skin.help, stretch),
    more: moved(skin.more, stretch),
    keys: movedKeys(skin.keys, stretch),
  };
}

/**
 * Fills a phone's screen with the LCD and the classic keypad, under a strip for messages. On its side, only
 * the soft keys stay below the LCD.
 * @param {number} width
 * @param {number} height
 * @returns {Layout}
 */
function forPhone(width, height) {
  const isUpright = width < height;
  const beside = isUpright ? 0 : Math.min(390, Math.round(0.47 * width));
  const left = width - beside;
  // So much below the LCD is enough for a finger on each key, and a little more is comfortable.
  const [least, comfortable] = isUpright ? [0, 480] : [FINGER, 64];
  const glassWidth = Math.min(left, 2 * (height - FINGER - least - 6));
  const glassHeight = Math.round(glassWidth / 2) + 6;
  const strip = Math.max(FINGER, Math.min(isUpright ? 72 : height, height - glassHeight - comfortable));
  const [x, below] = [(left - glassWidth) / 2, strip + glassHeight];
  const keypad = { picture: "keypad", shows: ALL_KEYS };
  /** @type {Piece[]} */
  const pieces = [{ ...keypad, from: isUpright ? ALL_KEYS : SOFT_KEYS, to: [x, below, glassWidth, height - below] }];
  if (!isUpright) pieces.push({ ...keypad, from: OTHER_KEYS, to: [left, 0, beside, height] });
  const button = FINGER + 4;
  return {
    name: "phone",
    backdrop: "#232527",
    zoom: 1,
    pieces,
    glass: [x, strip, glassWidth, glassHeight],
    bar: [2, 0, left - 2 * button - 2, strip],
    help: [left - 2 * button, 0, button, strip],
    more: [left - button, 0, button, strip],
    keys: pieces.flatMap((piece) => movedKeys(KEYPAD, piece)),
  };
}

/**
 * Returns the names of the skins that suit a page of this size, with the best first.
 * @param {number} width
 * @param {number} height
 * @param {boolean} isTouched Whether fingers are what points.
 */
export function skinsFor(width, height, isTouched) {
  const isClassic = zoomIn(CLASSIC, width, height) >= Math.min(1, zoomIn(WIDE, width, height));
  const [best, other] = isClassic ? ["classic", "wide"] : ["wide", "classic"];
  return isTouched && Math.min(width, height) <= PHONE_SIDE ? ["phone", best] : [best, other, "lcd"];
}

/**
 * @param {string | undefined} name
 * @param {number} width
 * @param {number} height
 */
export function isUsable(name, width, height) {
  return SKINS.some((skin) => skin.name === name && zoomIn(skin, width, height) >= LEAST_USABLE_ZOOM);
}

/**
 * @param {string | undefined} name
 * @param {number} width
 * @param {number} height
 */
export function layOut(name, width, height) {
  const skin = SKINS.find((skin) => skin.name === name);
  return skin ? whole(skin, width, height) : forPhone(width, height);
}

/** @param {string} name A skin's name, or "keypad". */
export function pictureOf(name) {
  return new URL(`${name}.webp`, import.meta.url).href;
}

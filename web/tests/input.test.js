// The keyboard, the mouse and fingers.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, drop, middleOf, onLcd, PHONE, press, ROOT, setHidden, shows, siteForTests, tap } from "./site.js";

/** @import { Page } from "playwright-core" */

const site = await siteForTests();

/** Shows the code of the key that is down. */
const KEY_WATCHER = 'Locate 1,1,"KEY"\nDo\nGetkey→K\nK=0⇒Locate 6,1," "\nLocate 5,1,K\nLpWhile 1';

/**
 * Returns a function that says where all fingers now are.
 * @param {Page} page
 */
async function fingersOn(page) {
  const browser = await page.context().newCDPSession(page);
  /**
   * @param {"touchStart" | "touchMove" | "touchEnd"} type
   * @param {{x: number, y: number, id?: number}[]} touchPoints
   */
  return (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
}

test("the PC keyboard calculates, with Tab as SHIFT", async () => {
  const page = await site.open(DESKTOP);
  await press(page, "1 6 * 7 Enter");
  await shows(page, "42");
  await press(page, "2 * Tab _ Enter");
  await shows(page, "84");
});

test("typed and pasted text is read as a listing, in its letter case", async () => {
  const page = await site.open(DESKTOP);
  await press(page, "1");
  await page.keyboard.type("6.67e-11*2e11+0*pi\n");
  await shows(page, "13.34");
  await page.keyboard.type("5->I:I*i*i\n");
  await shows(page, "-5");
  /** @param {string} text */
  const paste = (text) =>
    page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  await paste("100−3²\n");
  await shows(page, "91");
  await paste("1€");
  await shows(page, /Not pasted: the calculator has no/, "#message");
});

test("a dead ^ is the power, wherever the layout has it and whatever the next key becomes", async () => {
  const page = await site.open(DESKTOP);
  const browser = await page.context().newCDPSession(page);
  await press(page, "1");
  const cases = [
    { base: "2", code: "Backquote", next: "3", result: "2^3\n8" },
    { base: "3", code: "BracketLeft", next: "²", result: "3^2\n9" },
    { base: "4", code: "Equal", next: "3", result: "4^3\n64" },
  ];
  for (const { base, code, next, result } of cases) {
    await press(page, base);
    for (const stroke of [
      { key: "Dead", code },
      { key: next, code: "Digit3" },
    ]) {
      await browser.send("Input.dispatchKeyEvent", { type: "keyDown", ...stroke });
      await browser.send("Input.dispatchKeyEvent", { type: "keyUp", ...stroke });
    }
    await press(page, "Enter");
    await shows(page, result);
  }
});

test("the mouse and a finger press keys, and so does a screen reader by their names", async () => {
  for (const device of [DESKTOP, PHONE]) {
    const page = await site.open(device);
    for (const key of ["1", "8", "8", "MUL", "2"]) {
      const { x, y } = await middleOf(page, key);
      await (device.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    }
    await page.getByRole("button", { name: "EXE", exact: true }).dispatchEvent("click");
    await shows(page, "176");
    assert.equal(await page.locator("#controls button[aria-label]").count(), 52);
  }
});

test("a double tap does not act on the screen or the menu that it has opened", async () => {
  const page = await site.open(PHONE);
  /** @param {string} name */
  const tapTwice = async (name) => {
    const { x, y } = await middleOf(page, name);
    await page.touchscreen.tap(x, y);
    await page.waitForTimeout(120);
    await page.touchscreen.tap(x, y);
    await page.waitForTimeout(500);
  };
  await tapTwice("EXE");
  await shows(page, "New Game");
  await tapTwice("window-menu");
  assert.equal(await page.getByRole("dialog").count(), 1);
});

test("a tap on the LCD opens what it shows there", async () => {
  const page = await site.open(PHONE);
  await press(page, "Enter");
  await shows(page, "PLAY OPT");
  await page.touchscreen.tap(...(await onLcd(page, 32, 60)));
  await shows(page, "Range");
});

test("a finger that just misses takes the nearest number, and one on another number takes none", async () => {
  const page = await site.open(PHONE);
  await press(page, "Enter Enter");
  await page.touchscreen.tap(...(await onLcd(page, 27, 22)));
  await shows(page, "ONLY COL 1");
  await page.touchscreen.tap(...(await onLcd(page, 21, 22)));
  await shows(page, "THE REPLY");
});

test("the help marks the PC keys, and on a phone speaks of fingers", async () => {
  const page = await site.open(DESKTOP);
  await press(page, "?");
  await shows(page, "Save the LCD (F12)", "#help");
  assert.equal(await page.locator('.marked [name="EXE"] span').getAttribute("data-pc-key"), "Enter");
  await page.screenshot({ path: join(ROOT, "target/screenshots/DESKTOP_HELP.png") });

  const phone = await site.open(PHONE);
  await tap(phone, "help");
  assert.doesNotMatch(await phone.locator("#help").innerText(), /PC|Ctrl|[Cc]lick/);
  await phone.screenshot({ path: join(ROOT, "target/screenshots/PHONE_HELP.png") });
  await phone.getByText("Tap here to close").tap();
  await phone.locator("#help").waitFor({ state: "hidden" });
});

test("two fingers hold two keys, each until it is lifted", async () => {
  const page = await site.open(PHONE);
  await drop(page, { "KEYS.txt": KEY_WATCHER });
  await shows(page, /KEY\s+0/);
  const touch = await fingersOn(page);
  const first = { ...(await middleOf(page, "7")), id: 1 };
  const second = { ...(await middleOf(page, "EXE")), id: 2 };
  await touch("touchStart", first);
  await page.waitForTimeout(1200);
  await shows(page, /KEY\s+74/);
  await touch("touchStart", first, second);
  await shows(page, /KEY\s+31/);
  await touch("touchEnd", first);
  await page.waitForTimeout(300);
  await shows(page, /KEY\s+31/);
  await touch("touchEnd");
  await shows(page, /KEY\s+0/);
  assert.equal(await page.getByRole("dialog").count(), 0);
});

test("a held PC key is let go when the page loses the focus", async () => {
  const page = await site.open(DESKTOP);
  await drop(page, { "KEYS.txt": KEY_WATCHER });
  await shows(page, /KEY\s+0/);
  await page.keyboard.down("ArrowUp");
  await shows(page, /KEY\s+28/);
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await shows(page, /KEY\s+0/);
});

test("pinching, dragging and double taps neither zoom, scroll nor select", async () => {
  const page = await site.open(PHONE);
  const touch = await fingersOn(page);
  const apart = (gap = 0) => [1, -1].map((side) => ({ x: 195 + side * gap, y: 400 + side * gap, id: side + 1 }));
  await touch("touchStart", ...apart(10));
  for (let gap = 20; gap < 150; gap += 10) await touch("touchMove", ...apart(gap));
  await touch("touchEnd");
  for (const _ of [1, 2]) await page.touchscreen.tap(195, 20);
  await page.mouse.dblclick(195, 20);
  const state = await page.evaluate(() => [visualViewport?.scale, scrollX, scrollY, String(getSelection())]);
  assert.deepEqual(state, [1, 0, 0, ""]);
});

test("AC breaks a program and a calculation that would not end", async () => {
  const page = await site.open(DESKTOP);
  await drop(page, { "LOOP.txt": '"GO"\nWhile 1\nWhileEnd' });
  await shows(page, "GO");
  await press(page, "End");
  await shows(page, "Break");

  await press(page, "Home 1 F8 F4 F6 F3");
  await page.keyboard.type("1.01^(1/x),x,1,999999)\n");
  await page.waitForTimeout(1000);
  assert.match((await page.textContent("#lcd-text")) ?? "", /\)\s*$/, "it has a result already");
  await press(page, "End End 6 * 7 Enter");
  await shows(page, "42");
});

test("a hidden page does no work, and goes on where it was", async () => {
  const page = await site.open(DESKTOP);
  await drop(page, { "COUNT.txt": "Do\nN+1→N\nLocate 1,1,N\nLpWhile 1" });
  await shows(page, /^\d\d/);
  await setHidden(page, true);
  const timers = await page.evaluate(async () => {
    const wait = window.setTimeout;
    let count = 0;
    Object.assign(window, { setTimeout: (/** @type {() => void} */ work, time = 0) => ++count && wait(work, time) });
    await new Promise((done) => wait(done, 1000));
    return count;
  });
  assert.equal(timers, 0);
  const count = Number(await page.textContent("#lcd-text"));
  await setHidden(page, false);
  await page.waitForFunction((count) => Number(document.getElementById("lcd-text")?.textContent) > count, count);
});

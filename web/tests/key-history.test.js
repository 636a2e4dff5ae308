// The strip of the last keys, and pictures for print.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, DESKTOP, PHONE, PHONE_ON_ITS_SIDE, press, shows, siteForTests, tap } from "./site.js";

/** @import { Page } from "playwright-core" */

const site = await siteForTests();

/**
 * @param {Page} page
 * @param {string} keys
 */
const stripShows = (page, keys) => page.getByRole("img", { name: `The last keys: ${keys}`, exact: true }).waitFor();

/** @param {Page} page */
async function assertNothingIsCovered(page) {
  const strip = await page.locator("#last-keys").boundingBox();
  const bottoms = await page
    .locator("#glass, #controls button")
    .evaluateAll((all) => all.map((found) => found.getBoundingClientRect().bottom));
  assert(strip && strip.height >= 40 && Math.max(...bottoms) <= strip.y + 1);
}

/**
 * Returns the width of the clipboard's picture, and its colours.
 * @param {Page} page
 */
const copiedPicture = (page) =>
  page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const image = item && (await createImageBitmap(await item.getType("image/png")));
    const brush = image && new OffscreenCanvas(image.width, image.height).getContext("2d");
    if (!brush) throw new Error("no picture");
    brush.drawImage(image, 0, 0);
    const pixels = new Uint32Array(brush.getImageData(0, 0, image.width, image.height).data.buffer);
    return { width: image.width, colors: [...new Set(pixels)].sort() };
  });

test("the strip has the real keys, and is copied, cleared and remembered", async () => {
  const page = await site.open({ ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  assert(await page.locator("#last-keys").isHidden());
  await press(page, "Control+k 1 s q r t 4");
  await page.locator('#controls .lit[name="4"]').waitFor();
  await stripShows(page, "1 SHIFT x² 4");
  for (let skins = 0; skins < 3; skins++) {
    await press(page, "PageDown");
    await assertNothingIsCovered(page);
  }
  await choose(page, "Copy the keys as text");
  await shows(page, "Copied the keys", "#message");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "1 SHIFT x² 4");
  await choose(page, "Copy the keys as a picture");
  await shows(page, "Copied a picture", "#message");
  assert.equal((await copiedPicture(page)).width, 4 * 108);
  await choose(page, "Pictures black on white");
  await choose(page, "Copy the LCD");
  await shows(page, "Copied the LCD", "#message");
  assert.deepEqual(await copiedPicture(page), { width: 512, colors: [0xff000000, 0xffffffff] });
  await choose(page, "Clear the keys");
  await page.getByRole("img", { name: /^The last keys:\s*$/ }).waitFor();
  await page.reload();
  await page.locator("#last-keys").waitFor();
});

test("on a phone the strip covers neither the LCD nor a key", async () => {
  for (const device of [PHONE, PHONE_ON_ITS_SIDE]) {
    const page = await site.open(device);
    await choose(page, "Show the last keys");
    await page.waitForTimeout(500);
    await tap(page, "1 SIN");
    await stripShows(page, "1 sin");
    await assertNothingIsCovered(page);
  }
});

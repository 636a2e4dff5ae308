// The case fits each screen, with one pixel of the canvas on each of the screen's.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { choose, DESKTOP, PHONE, PHONE_ON_ITS_SIDE, press, ROOT, shows, siteForTests } from "./site.js";

/** @import { Page } from "playwright-core" */

const site = await siteForTests();

/**
 * Waits until the case is sharp, whole, and as large as the page allows.
 * @param {Page} page
 * @param {boolean} isUpright
 */
function fits(page, isUpright) {
  return page.waitForFunction((isUpright) => {
    const canvas = document.querySelector("canvas");
    if (!canvas) return false;
    const { left, top, right, bottom, width, height } = canvas.getBoundingClientRect();
    const isSharp = Math.abs(width * devicePixelRatio - canvas.width) < 0.1;
    const isWhole = left >= 0 && top >= 0 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
    const fills = Math.max(width / innerWidth, height / innerHeight) > 0.99;
    return isSharp && isWhole && fills && height > width === isUpright;
  }, isUpright);
}

for (const [name, device] of Object.entries({ PHONE, PHONE_ON_ITS_SIDE, DESKTOP })) {
  test(`it fits the ${name}, and so does its menu`, async () => {
    const page = await site.open(device);
    await fits(page, device === PHONE);
    await press(page, "Enter Enter");
    await shows(page, "F1 HINT");
    await page.screenshot({ path: join(ROOT, `target/screenshots/${name}.png`) });
    await page.getByRole("button", { name: "More" }).click();
    await page.screenshot({ path: join(ROOT, `target/screenshots/${name}_MENU.png`) });
    assert(await page.getByRole("dialog").evaluate((menu) => menu.scrollHeight <= menu.clientHeight));
  });
}

test("a message covers no key", async () => {
  for (const device of [PHONE, PHONE_ON_ITS_SIDE, DESKTOP]) {
    const page = await site.open(device, "#wrong");
    await shows(page, "Cannot open the link", "#message");
    const message = await page.locator("#message").boundingBox();
    assert(message);
    for (const key of await page.locator("#controls button").all()) {
      const { x = 0, y = 0, width = 0 } = (await key.boundingBox()) ?? {};
      const isBeside = x >= message.x + message.width || x + width <= message.x;
      assert(isBeside || y >= message.y + message.height, String(await key.getAttribute("name")));
    }
  }
});

test("turning the phone changes the skin, and the game goes on", async () => {
  const page = await site.open(PHONE);
  await press(page, "1 6 *");
  await page.setViewportSize({ width: 750, height: 340 });
  await fits(page, false);
  await press(page, "7 Enter");
  await shows(page, "42");
});

test("a chosen skin is remembered", async () => {
  const page = await site.open({ viewport: { width: 1400, height: 1100 } });
  await fits(page, true);
  await choose(page, "wide");
  await fits(page, false);
  await page.reload();
  await fits(page, false);
});

// The case fits each screen, a phone's has room for fingers, and the pictures are those of the skins.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { SKINS } from "../page/skins.js";
import { choose, DESKTOP, PHONE, PHONE_ON_ITS_SIDE, press, ROOT, sample, shows, siteForTests } from "./site.js";

/** @import { Page } from "playwright-core" */
/** @typedef {{name: string, left: number, top: number, right: number, bottom: number}} Box */

const site = await siteForTests();

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 2 };
/** What Safari's bars leave of a phone's screen. */
const PHONE_WITH_BARS = { ...PHONE, viewport: { width: 390, height: 670 } };

/**
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<Box[]>}
 */
const boxes = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all.map((found) => ({ ...found.getBoundingClientRect().toJSON(), name: found.getAttribute("name") ?? found.id })),
    );

/**
 * @param {Box} one
 * @param {Box} other
 */
const overlap = (one, other) =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.1 &&
  Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 0.1;

/**
 * Checks that these elements lie on the page, inside its margins.
 * @param {Page} page
 * @param {string} selector
 */
async function assertInside(page, selector, { left = 0, top = 0, right = 0, bottom = 0 } = {}) {
  const { width = 0, height = 0 } = page.viewportSize() ?? {};
  for (const box of await boxes(page, selector)) {
    const margins = [box.left - left, box.top - top, width - right - box.right, height - bottom - box.bottom];
    assert(Math.min(...margins) > -0.5, JSON.stringify(box));
  }
}

/**
 * @param {Page} page
 * @param {string} name
 */
const hasSkin = (page, name) => page.locator(`html[data-skin="${name}"]`).waitFor({ state: "attached" });

test("the pictures and the places of the keys are those of the skins", () => {
  const checksum = execSync("cat skins/*.toml | cksum", { cwd: ROOT });
  assert(checksum.equals(sample("web/pictures/skins.cksum")), "run web/pictures/make.sh");
  for (const { name, scale, size, glass, keys } of SKINS) {
    const file = sample(`skins/${name}.toml`).toString();
    /** @param {string} field */
    const read = (field) => JSON.parse(new RegExp(`^${field} = (.*)`, "m").exec(file)?.[1] ?? "null");
    assert.deepEqual([scale, size, glass], ["scale", "size", "glass"].map(read));
    const [right, down] = read("classic_keypad_at") ?? [0, 0];
    const keypad = right ? sample("skins/classic.toml").toString() : file;
    const drawn = [...keypad.matchAll(/^(\w+) = \{ style = "\w+", at = \[([\d.]+), ([\d.]+)\]/gm)];
    assert.deepEqual(
      keys.map(({ name, cap }) => [name, cap[0] + cap[2] / 2, cap[1] + cap[3] / 2]).sort(),
      drawn.map(([, name, x, y]) => [name, Number(x) + right, Number(y) + down]).sort(),
    );
  }
});

for (const [name, device] of Object.entries({ PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE, DESKTOP })) {
  test(`it fits the ${name} with a sharp LCD, and no message covers that or a key`, async () => {
    const page = await site.open(device, `#${"wrong".repeat(20)}`);
    await shows(page, "Cannot open the link", "#message");
    await assertInside(page, "#controls button, #picture, #message");
    const [message, ...others] = [
      ...(await boxes(page, "#message")),
      ...(await boxes(page, "#controls button, #picture")),
    ];
    assert.deepEqual(
      others.filter((box) => message && overlap(message, box)),
      [],
    );
    const error = await page.locator("#picture").evaluate((canvas) => {
      return canvas.getBoundingClientRect().width * devicePixelRatio - Number(canvas.getAttribute("width"));
    });
    assert(Math.abs(error) < 0.1);
    await page.screenshot({ path: join(ROOT, `target/screenshots/${name}_MESSAGE.png`) });

    await press(page, "Enter Enter");
    await shows(page, "F1 HINT");
    assert.equal(await page.textContent("#message"), "", "it outstays its cause");
    await page.screenshot({ path: join(ROOT, `target/screenshots/${name}.png`) });
    await page.getByRole("button", { name: "More" }).click();
    await assertInside(page, "#menu, #close");
    await page.screenshot({ path: join(ROOT, `target/screenshots/${name}_MENU.png`) });
  });
}

for (const [name, device] of Object.entries({ PHONE, PHONE_WITH_BARS, PHONE_ON_ITS_SIDE })) {
  test(`on the ${name} each key and button has room for a finger, with no gaps between keys`, async () => {
    const page = await site.open(device);
    const keys = await boxes(page, ".key");
    await page.getByRole("button", { name: "More" }).click();
    const all = [...keys, ...(await boxes(page, ".action, #menu button:visible"))];
    assert.deepEqual(
      all.filter((box) => Math.min(box.right - box.left, box.bottom - box.top) < 43.9),
      [],
    );
    assert(keys.every((key) => keys.every((other) => key === other || !overlap(key, other))));
    /** @param {Box[]} boxes */
    const area = (boxes) => boxes.reduce((sum, box) => sum + (box.right - box.left) * (box.bottom - box.top), 0);
    assert(area(keys) > 0.998 * area(await boxes(page, "#pieces div")));
    const [{ left = 0, right = 0 } = {}] = await boxes(page, "#picture");
    assert(right - left >= 384);
  });
}

test("turning a phone with a notch keeps everything clear of it, and the calculation goes on", async () => {
  const page = await site.open(PHONE);
  const browser = await page.context().newCDPSession(page);
  await press(page, "1 6 *");
  for (const { viewport, insets } of [
    { viewport: { width: 390, height: 844 }, insets: { left: 0, top: 47, right: 0, bottom: 34 } },
    { viewport: { width: 844, height: 390 }, insets: { left: 47, top: 0, right: 0, bottom: 21 } },
    { viewport: { width: 844, height: 390 }, insets: { left: 0, top: 0, right: 47, bottom: 21 } },
  ]) {
    await page.setViewportSize(viewport);
    await browser.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await page.evaluate(() => window.dispatchEvent(new Event("orientationchange")));
    await page.waitForTimeout(500);
    await page.getByRole("button", { name: "More" }).click();
    await assertInside(page, "#controls button, #picture, #bar, #menu", insets);
    await press(page, "Escape");
  }
  await press(page, "7 Enter");
  await shows(page, "42");
});

test("a chosen skin is remembered, and a phone can go back to its own", async () => {
  const page = await site.open({ viewport: { width: 1400, height: 1100 } });
  await hasSkin(page, "classic");
  await choose(page, "wide");
  await page.reload();
  await hasSkin(page, "wide");

  const phone = await site.open(PHONE);
  for (const skin of ["classic", "phone"]) {
    await choose(phone, `to the ${skin} skin`);
    await phone.reload();
    await hasSkin(phone, skin);
    await shows(phone, "MAIN MENU");
    await phone.screenshot({ path: join(ROOT, `target/screenshots/PHONE_${skin}.png`) });
  }
});

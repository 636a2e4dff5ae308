// What only a phone has, with stand-ins for what a browser without one lacks.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { cfx, choose, onLcd, PHONE, press, ROOT, setHidden, shows, siteForTests, stored, tap } from "./site.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

const site = await siteForTests();

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const IPHONE = { ...PHONE, ...CLIPBOARD, userAgent: "Mozilla/5.0 (iPhone) Safari" };
const INVITATION = cfx("tactix", "invite", "--name", "Anna", "--seed", "1").toString().trim();

/**
 * Opens the page in a browser in which `prepare` has run first.
 * @param {BrowserContextOptions} device
 * @param {() => void} prepare
 */
async function prepared(device, prepare, link = "") {
  const visitor = await site.visitor(device);
  await visitor.addInitScript(prepare);
  return site.openTab(visitor, link);
}

/**
 * Returns what the stand-ins have noted since the last call.
 * @param {Page} page
 */
const calls = (page) => page.evaluate(() => Reflect.get(window, "calls").splice(0));

/**
 * @param {Page} page
 * @param {string} text
 */
async function typeWithKeyboard(page, text) {
  await page.getByRole("textbox").tap();
  await page.getByRole("textbox").fill(text);
  await press(page, "Enter");
}

test("a link is answered in two taps, and the share sheet may accept, be cancelled, or refuse", async () => {
  const standIn = () => {
    const calls = /** @type {string[]} */ ([]);
    const failures = [undefined, "AbortError", "NotAllowedError"];
    Object.assign(window, { calls });
    navigator.share = async (data) => {
      calls.push(data?.url ?? "");
      const failure = failures.shift();
      if (failure) throw new DOMException("", failure);
    };
  };
  const page = await prepared({ ...PHONE, ...CLIPBOARD }, standIn, `#${INVITATION}`);
  await shows(page, "Your name");
  await page.screenshot({ path: join(ROOT, "target/screenshots/PHONE_NAME.png") });
  await typeWithKeyboard(page, "B€n");
  await shows(page, "a name cannot have", "#message");
  await page.getByRole("textbox").fill("Jörg’é ");
  await tap(page, "EXE");
  await shows(page, "PICK A");
  await page.waitForTimeout(500);
  await page.touchscreen.tap(...(await onLcd(page, 21, 16)));
  for (const message of ["", "", "Copied the link"]) {
    await page.waitForTimeout(600);
    await page.getByRole("button", { name: "Send this as a link" }).tap();
    await page.waitForTimeout(200);
    assert.equal(await page.textContent("#message"), message);
  }
  await page.screenshot({ path: join(ROOT, "target/screenshots/PHONE_SEND.png") });
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.deepEqual(await calls(page), [link, link, link]);
  assert.deepEqual(JSON.parse(cfx("tactix", "show", link, "--json").toString()).names, ["JÖRG'E", "ANNA"]);
});

test("a code can be typed with the phone's keyboard, and the phone turned meanwhile", async () => {
  const page = await site.open(PHONE);
  await tap(page, "EXE 4 F3");
  await page.getByRole("textbox").tap();
  await page.setViewportSize({ width: 844, height: 390 });
  await page.waitForFunction(() => (document.querySelector('[name="EXE"]')?.getBoundingClientRect().top ?? 999) < 390);
  await typeWithKeyboard(page, INVITATION.toLowerCase().replaceAll("-", " "));
  await shows(page, "Tactix with ANNA");
});

test("keys vibrate until that is switched off, which is remembered", async () => {
  const page = await prepared(PHONE, () => {
    const calls = /** @type {unknown[]} */ ([]);
    Object.assign(window, { calls });
    navigator.vibrate = (time) => calls.push(time) > 0;
  });
  await tap(page, "1 2");
  assert.equal((await calls(page)).length, 2);
  await choose(page, "Keys vibrate");
  await page.reload();
  await shows(page, /\S/);
  await tap(page, "3");
  assert.deepEqual(await calls(page), []);
});

test("after a night in the background the game's clock has stood still, and the daily field is the new day's", async () => {
  const visitor = await site.visitor({ ...PHONE, timezoneId: "Europe/Berlin" });
  await visitor.clock.install({ time: new Date("2027-03-04T22:00:00+01:00") });
  const page = await site.openTab(visitor);
  await press(page, "Enter Enter 3");
  await setHidden(page, true);
  await visitor.clock.fastForward("10:00:00");
  await setHidden(page, false);
  await press(page, "Escape 2");
  await shows(page, "2027-03-05");
  const clock = /milliseconds = (\d+)/.exec((await stored(page))["cfx9850g/1/tactix-game.toml"] ?? "")?.[1];
  assert(Number(clock) < 20_000, clock);
});

test("a game whose storage is erased under it is saved again with the next move", async () => {
  const page = await site.open(PHONE);
  await press(page, "Enter Enter 3");
  await shows(page, "THE REPLY");
  await page.evaluate(() => localStorage.clear());
  await press(page, "Enter");
  await page.waitForFunction(() => /moves = \[3, \d, \d/.test(localStorage["cfx9850g/1/tactix-game.toml"]));
});

test("on an iPhone someone with a snake is told once, and moves their memory to the installed app", async () => {
  const refuseToPersist = () => {
    const calls = /** @type {string[]} */ ([]);
    Object.assign(window, { calls });
    // A new tab's first, blank page has no storage.
    Object.assign(navigator.storage ?? {}, { persist: async () => calls.push("persist") < 0 });
  };
  const snake = cfx("snake", "code", "tests/data/ZED.snake").toString().trim();
  const page = await prepared(IPHONE, refuseToPersist, `#${snake}`);
  await press(page, "F1");
  const warning = page.getByRole("button", { name: "may erase your games" });
  await warning.waitFor();
  assert.deepEqual(await calls(page), ["persist"]);
  await page.screenshot({ path: join(ROOT, "target/screenshots/PHONE_WARNING.png") });
  await warning.tap();
  await page.waitForTimeout(500);
  await page.screenshot({ path: join(ROOT, "target/screenshots/PHONE_KEEPING.png") });
  await page.getByRole("button", { name: "Copy my memory" }).tap();
  await shows(page, "Copied your memory", "#message");
  const memory = await page.evaluate(() => navigator.clipboard.readText());
  await page.reload();
  await page.waitForTimeout(2500);
  assert(await warning.isHidden());

  const app = await prepared(IPHONE, () => Object.assign(navigator, { standalone: true }));
  await shows(app, "Played in the browser before?", "#message");
  await app.evaluate((memory) => navigator.clipboard.writeText(memory), memory);
  await choose(app, "Keep or move");
  await app.waitForTimeout(500);
  await app.getByRole("button", { name: "Paste my memory" }).tap();
  await shows(app, "The memory is loaded", "#message");
  const file = "cfx9850g/1/ZED.snake";
  assert.equal((await stored(app))[file], (await stored(page))[file] ?? "missing");

  // The system ends an app that is in the background, and it starts afresh.
  await press(app, "1 6 * 7 Enter");
  await setHidden(app, true);
  await shows(await site.openTab(app.context()), /6×7\s+42/);
});

test("LINK's RECV opens the file chooser", async () => {
  const page = await site.open(PHONE);
  await press(page, "c");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, "F2")]);
  await chooser.setFiles(join(ROOT, "tests/data/ZED.snake"));
  await shows(page, "Whose snake is it?");
});

test("a browser without SIMD gets a plain sentence", async () => {
  const visitor = await site.visitor(PHONE);
  await visitor.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
  const page = await visitor.newPage();
  await page.goto(site.url);
  await shows(page, /^This browser is too old.*Safari 16.4/, "#notice");
  assert(await page.locator("#case").isHidden());
});

test("a link has a title, a description and a picture for chat apps", async () => {
  const page = await site.open(PHONE);
  /** @param {string} name */
  const meta = async (name) => (await page.locator(`meta[property="og:${name}"]`).getAttribute("content")) ?? "";
  assert.match(`${await meta("title")} ${await meta("description")}`, /Tactix.*calculator/);
  assert((await fetch(new URL(await meta("image"), site.url))).ok);
});

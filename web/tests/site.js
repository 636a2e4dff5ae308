// Serves the built page on localhost, and opens it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, extname, join, resolve } from "node:path";
import { after, afterEach } from "node:test";
import { chromium } from "playwright-core";

/** @import { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core" */

export const ROOT = resolve(import.meta.dirname, "../..");
export const SITE = resolve(process.env.CFX_SITE ?? join(ROOT, "target/site"));
const CFX = process.env.CFX ?? join(ROOT, "target/debug/cfx");
const CHROMIUM = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

/** @type {BrowserContextOptions} */
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
/** @type {BrowserContextOptions} */
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 844, height: 390 }, deviceScaleFactor: 2.625 };
/** @type {BrowserContextOptions} */
export const DESKTOP = { viewport: { width: 1366, height: 680 } };

/** @type {Record<string, string>} */
const TYPES = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".html": "text/html",
  ".webp": "image/webp",
};

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "cfx-web-"));

/**
 * Runs the desktop program.
 * @param {string[]} words
 */
export function cfx(...words) {
  return execFileSync(CFX, words, { cwd: ROOT, maxBuffer: 1 << 28, stdio: "pipe", env: {} });
}

export class Site {
  /** What the page has done wrong: errors in its script, and requests to other places. @type {string[]} */
  faults = [];
  folder = SITE;
  isReachable = true;
  url = "";
  /** @type {Promise<Browser> | undefined} */
  #browser;
  // Plain web space: a folder below the site's root, and no special headers.
  #server = createServer((request, response) => {
    const path = new URL(request.url ?? "", this.url).pathname.replace(/^\/cfx\//, "") || "index.html";
    if (!this.isReachable) return response.destroy();
    try {
      const bytes = readFileSync(join(this.folder, path));
      return response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(bytes);
    } catch {
      return response.writeHead(404).end();
    }
  });

  static async start() {
    const site = new Site();
    await once(site.#server.listen(0, "127.0.0.1"), "listening");
    const address = site.#server.address();
    assert(address && typeof address === "object");
    site.url = `http://127.0.0.1:${address.port}/cfx/`;
    return site;
  }

  /**
   * A browser that has never been here.
   * @param {BrowserContextOptions} device
   */
  async visitor(device) {
    this.#browser ??= chromium.launch({ executablePath: CHROMIUM });
    const context = await (await this.#browser).newContext({ locale: "en-GB", ...device });
    context.setDefaultTimeout(20_000);
    context.on("weberror", (error) => this.faults.push(String(error.error().stack)));
    context.on("request", (request) => {
      if (!request.url().includes(new URL(this.url).host)) this.faults.push(`a request to ${request.url()}`);
    });
    return context;
  }

  /**
   * @param {BrowserContext} visitor
   * @param {string} link What follows the address.
   */
  async openTab(visitor, link = "") {
    const page = await visitor.newPage();
    await page.goto(this.url + link);
    await shows(page, /\S/);
    return page;
  }

  /** @param {BrowserContextOptions} device */
  async open(device, link = "") {
    return this.openTab(await this.visitor(device), link);
  }

  /** Closes every page, and fails if one has done wrong. */
  async tidy() {
    for (const context of (await this.#browser)?.contexts() ?? []) await context.close();
    [this.folder, this.isReachable] = [SITE, true];
    assert.deepEqual(this.faults.splice(0), []);
  }

  async stop() {
    await (await this.#browser)?.close();
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

/**
 * Waits for a text, on the LCD unless `where` names another element.
 * @param {Page} page
 * @param {string | RegExp} text
 */
export async function shows(page, text, where = "#lcd-text") {
  const found = page.locator(where).filter({ hasText: text }).waitFor({ state: "attached" });
  await found.catch(async () => assert.fail(`no ${text} in:\n${await page.textContent(where)}`));
}

/**
 * @param {Page} page
 * @param {string} keys PC keys, with spaces between.
 */
export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/**
 * Chooses an item of the More menu.
 * @param {Page} page
 * @param {string} label
 */
export async function choose(page, label) {
  // The item may lie where More is, and two quick clicks there would be a double tap.
  await page.waitForTimeout(500);
  await page.getByRole("button", { name: "More" }).click();
  await page.waitForTimeout(500);
  await page
    .getByRole("dialog", { name: "More" })
    .getByRole("button", { name: new RegExp(label) })
    .click();
}

/**
 * The file that `cause` makes the page download.
 * @param {Page} page
 * @param {() => Promise<unknown>} cause
 */
export async function downloaded(page, cause) {
  const [download] = await Promise.all([page.waitForEvent("download"), cause()]);
  const path = join(scratchFolder(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** The site for one file of tests. It is tidied after each. */
export async function siteForTests() {
  const site = await Site.start();
  afterEach(() => site.tidy());
  after(() => site.stop());
  return site;
}

/**
 * @param {Page} page
 * @param {string} key The calculator's name for it.
 */
export async function middleOf(page, key) {
  const box = await page.locator(`#controls [name="${key}"]`).boundingBox();
  assert(box, `no key ${key}`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * Returns the middle of an LCD pixel on the page.
 * @param {Page} page
 * @param {number} x
 * @param {number} y
 * @returns {Promise<[number, number]>}
 */
export async function onLcd(page, x, y) {
  const box = await page.locator("#picture").boundingBox();
  assert(box);
  return [box.x + ((x + 0.5) * box.width) / 128, box.y + ((y + 0.5) * box.height) / 64];
}

/**
 * Taps calculator keys with a finger.
 * @param {Page} page
 * @param {string} keys
 */
export async function tap(page, keys) {
  for (const key of keys.split(" ")) {
    const { x, y } = await middleOf(page, key);
    await page.touchscreen.tap(x, y);
  }
}

/**
 * Drops files on the page.
 * @param {Page} page
 * @param {Record<string, string | Buffer>} files
 */
export async function drop(page, files) {
  const list = Object.entries(files).map(([name, contents]) => ({ name, bytes: [...Buffer.from(contents)] }));
  await page.evaluate((list) => {
    const dataTransfer = new DataTransfer();
    for (const { name, bytes } of list) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, list);
}

/** @param {string} path From the repository's root. */
export const sample = (path) => readFileSync(join(ROOT, path));

/**
 * All that the browser has stored.
 * @param {Page} page
 */
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/**
 * Plays a key script in the page's module, and returns the GIF with the milliseconds that it took.
 * @param {Page} page
 * @param {string} words
 * @param {string[]} paths Files to open first.
 */
export async function replay(page, words, paths = []) {
  const files = paths.map((path) => ({ name: basename(path), bytes: [...sample(path)] }));
  const { gif, time } = await page.evaluate(
    async ({ words, files }) => {
      /** @type {typeof import("../page/cfx.js")} */
      const { replay, GivenFile } = await import(new URL("cfx.js", document.scripts[0]?.src).href);
      const given = files.map(({ name, bytes }) => new GivenFile(name, new Uint8Array(bytes)));
      const start = performance.now();
      const gif = replay(words, given);
      return { time: performance.now() - start, gif: Array.from(gif, (byte) => String.fromCharCode(byte)).join("") };
    },
    { words, files },
  );
  return { gif: Buffer.from(gif, "latin1"), time };
}

/**
 * Chromium without a screen never hides a page, so the page is told that it is.
 * @param {Page} page
 * @param {boolean} hidden
 */
export async function setHidden(page, hidden) {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

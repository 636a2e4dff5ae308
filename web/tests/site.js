// Serves the built page on localhost, and opens it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { chromium } from "playwright-core";

/** @import { BrowserContext, BrowserContextOptions, Page } from "playwright-core" */

export const ROOT = resolve(import.meta.dirname, "../..");
export const SITE = resolve(process.env.CFX_SITE ?? join(ROOT, "target/site"));
const CFX = process.env.CFX ?? join(ROOT, "target/debug/cfx");
const CHROMIUM = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

/** @type {BrowserContextOptions} */
export const PHONE = { viewport: { width: 390, height: 750 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
/** @type {BrowserContextOptions} */
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 844, height: 350 }, deviceScaleFactor: 2.625 };
/** @type {BrowserContextOptions} */
export const DESKTOP = { viewport: { width: 1366, height: 680 } };

/** @type {Record<string, string>} */
const TYPES = { ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".html": "text/html" };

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
  #browser = chromium.launch({ executablePath: CHROMIUM });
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
    const context = await (await this.#browser).newContext(device);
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
    for (const context of (await this.#browser).contexts()) await context.close();
    [this.folder, this.isReachable] = [SITE, true];
    assert.deepEqual(this.faults.splice(0), []);
  }

  async stop() {
    await (await this.#browser).close();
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
  await page.getByRole("button", { name: "More" }).click();
  await page.getByRole("dialog").getByRole("button", { name: label }).click();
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

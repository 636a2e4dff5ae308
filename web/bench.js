// Measures the built page, for docs/speed.md. CFX names a release build of the desktop program.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { cfx, DESKTOP, drop, PHONE, press, replay, SITE, Site, setHidden } from "./tests/site.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

const RUNS = 7;
/** Level 4 plays a whole game against itself. */
const DEMO = "seed:1 TAN F2 DOWN DOWN DOWN DOWN DOWN 4 EXIT F5 wait:60000";

/** @param {() => Promise<number>} measure */
async function median(measure) {
  const results = [];
  while (results.length < RUNS) results.push(await measure());
  return Math.round(results.sort((a, b) => a - b)[RUNS >> 1] ?? 0);
}

function printSizes() {
  const paths = readdirSync(SITE, { recursive: true }).map((name) => join(SITE, String(name)));
  const files = paths.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path));
  /** @param {(file: Buffer) => Buffer} pack */
  const megabytes = (pack) => (files.reduce((sum, file) => sum + pack(file).length, 0) / 1e6).toFixed(2);
  const [brotli, gzip] = [megabytes(brotliCompressSync), megabytes((file) => gzipSync(file, { level: 9 }))];
  console.log(`Size: ${brotli} MB with Brotli, ${gzip} MB with gzip, ${megabytes((file) => file)} MB plain`);
}

/**
 * Returns the milliseconds of a first visit to the case, to the menu, and of its longest task.
 * @param {BrowserContextOptions} device
 */
async function firstVisit(device) {
  const visitor = await site.visitor(device);
  await visitor.addInitScript(() => {
    const times = { case: 0, menu: 0, longest: 0 };
    Object.assign(window, { times });
    new PerformanceObserver((list) => {
      for (const { entryType, startTime, duration } of list.getEntries()) {
        if (entryType === "longtask") times.longest = Math.max(times.longest, duration);
        else times.case = startTime;
      }
    }).observe({ entryTypes: ["longtask", "largest-contentful-paint"] });
    const watcher = new MutationObserver(() => {
      if (!document.getElementById("lcd-text")?.textContent) return;
      watcher.disconnect();
      requestAnimationFrame(() => Object.assign(times, { menu: performance.now() }));
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
  const page = await site.openTab(visitor);
  await page.waitForTimeout(1000);
  /** @type {Record<string, number>} */
  const times = await page.evaluate(() => Reflect.get(window, "times"));
  await site.tidy();
  return times;
}

/**
 * The share of five seconds that the page's thread works.
 * @param {Page} page
 */
async function load(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable");
  const seconds = async () =>
    (await browser.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0;
  const before = await seconds();
  await page.waitForTimeout(5000);
  return `${(((await seconds()) - before) * 20).toFixed(1)}%`;
}

printSizes();
const site = await Site.start();
for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const what of ["case", "menu", "longest"]) {
    console.log(`First visit, ${name}, ${what}: ${await median(async () => (await firstVisit(device))[what] ?? 0)} ms`);
  }
}

const page = await site.open(DESKTOP);
const inBrowser = await median(async () => (await replay(page, DEMO)).time);
const natively = await median(async () => {
  const start = performance.now();
  cfx("--headless", "--keys", DEMO, "--record", "-");
  return performance.now() - start;
});
console.log(`A game of level 4: ${inBrowser} ms, natively ${natively} ms (${(inBrowser / natively).toFixed(2)}×)`);

await press(page, "Enter Enter");
console.log(`Waiting for a move: ${await load(page)} of a core`);
await drop(page, { "LOOP.txt": "While 1\nWhileEnd" });
await setHidden(page, true);
console.log(`Hidden, with a program running: ${await load(page)} of a core`);
await site.stop();

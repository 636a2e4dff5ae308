// Measures the built page, for docs/browser.md. CFX names a release build of the desktop program.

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

/** @param {BrowserContextOptions} device */
async function timeToMenu(device) {
  const visitor = await site.visitor(device);
  await visitor.addInitScript(() => {
    const watcher = new MutationObserver(() => {
      if (!document.getElementById("lcd-text")?.textContent) return;
      watcher.disconnect();
      requestAnimationFrame(() => performance.mark("menu"));
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
  const page = await site.openTab(visitor);
  const time = await (await page.waitForFunction(() => performance.getEntriesByName("menu")[0]?.startTime)).jsonValue();
  await site.tidy();
  return time ?? 0;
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
  console.log(`First visit to the menu, ${name}: ${await median(() => timeToMenu(device))} ms`);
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

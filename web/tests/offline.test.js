// One visit is enough, and a new version replaces the kept one.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, press, SITE, scratchFolder, setHidden, shows, siteForTests } from "./site.js";

/** @import { Page } from "playwright-core" */

const site = await siteForTests();

/** @param {Page} page */
const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** The same site, as web/build.sh would name it after a change. */
function nextVersion() {
  const folder = scratchFolder();
  cpSync(SITE, folder, { recursive: true });
  const app = readdirSync(folder).find((name) => name.startsWith("app-")) ?? "";
  renameSync(join(folder, app), join(folder, "app-2"));
  for (const path of ["index.html", "manifest.json", "offline.js"].map((name) => join(folder, name))) {
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(app, "app-2"));
  }
  return folder;
}

test("after one visit it starts without its server, from a link too", async () => {
  const visitor = await site.visitor(PHONE);
  await isKept(await site.openTab(visitor));
  site.isReachable = false;
  await shows(await site.openTab(visitor, "?from=chat#daily"), "THAT IS PAR");
});

test("an open page tells of a new version, which is then the one that is kept", async () => {
  const page = await site.open(PHONE);
  await isKept(page);
  await press(page, "1 4 2 > a Enter");
  site.folder = nextVersion();
  await setHidden(page, false);
  await shows(page, "There is a new version", "#message");

  site.isReachable = false;
  await page.reload();
  await shows(page, "MAIN MENU");
  assert.equal(await page.locator("script").getAttribute("src"), "app-2/main.js");
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
  await press(page, "1 a Enter");
  await shows(page, "42");
});

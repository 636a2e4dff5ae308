// One visit is enough, and a new version replaces the kept one.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from "node:fs";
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
  const update = page.getByRole("button", { name: "There is a new version" });
  await update.waitFor();

  site.isReachable = false;
  await Promise.all([page.waitForEvent("load"), update.tap()]);
  await shows(page, "42→A");
  assert.equal(await page.locator("script").last().getAttribute("src"), "app-2/main.js");
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
  await press(page, "a + 1 Enter");
  await shows(page, "43");
});

/** @type {Record<string, (folder: string) => void>} */
const HALF_UPDATES = {
  "a missing file": (folder) => rmSync(join(folder, "app-2/cfx_bg.wasm")),
  "a file that is cut off": (folder) => truncateSync(join(folder, "app-2/cfx_bg.wasm"), 1000),
  "the old index.html": (folder) => cpSync(join(SITE, "index.html"), join(folder, "index.html")),
};
for (const [name, spoil] of Object.entries(HALF_UPDATES)) {
  test(`an update with ${name} changes nothing`, async () => {
    const page = await site.open(PHONE);
    await isKept(page);
    const folder = nextVersion();
    spoil(folder);
    site.folder = folder;
    const outcome = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      while (!registration.installing) await registration.update();
      const worker = registration.installing;
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      return worker.state;
    });
    assert.equal(outcome, "redundant");
    await page.reload();
    await shows(page, "MAIN MENU");
  });
}

test("Chromium finds nothing against installing it", async () => {
  const page = await site.open(PHONE);
  await isKept(page);
  const { installabilityErrors } = await (await page.context().newCDPSession(page)).send(
    "Page.getInstallabilityErrors",
  );
  // A test's browser profile is always a private one.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
});

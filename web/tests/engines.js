// The page in Firefox and in WebKit. It needs a display, so .ci/browser runs it apart, under Xvfb.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as wait } from "node:timers/promises";
import { Builder, By, Key } from "selenium-webdriver";
import { cfx, ROOT, Site } from "./site.js";

const MINI_BROWSER = execSync("ls /usr/lib/*/webkit2gtk-4.[01]/MiniBrowser | tail -n 1", { encoding: "utf8" }).trim();

/** For each engine: its driver's command, and what to ask that for. */
const ENGINES = {
  Firefox: { command: "geckodriver", capabilities: { browserName: "firefox" } },
  WebKit: {
    command: "WebKitWebDriver",
    capabilities: {
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": { binary: MINI_BROWSER, args: ["--automation"] },
    },
  },
};

/** A whole game and its review, a training puzzle, and a graph. */
const REPLAY = `seed:1 date:2026-12-25 TAN EXE ${"EXE wait:3000 ".repeat(18)} F5 wait:5000 EXIT EXIT 5 wait:5000
  MENU 5 type:sin(x)/x EXE F6 wait:5000`;

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  assert(address && typeof address === "object");
  await once(server.close(), "close");
  return address.port;
}

for (const [name, { command, capabilities }] of Object.entries(ENGINES)) {
  test(name, { timeout: 240_000 }, async (engine) => {
    const [site, port] = [await Site.start(), await freePort()];
    const [server, url] = [spawn(command, [`--port=${port}`], { stdio: "ignore" }), `http://127.0.0.1:${port}`];
    const stop = () => site.stop().then(() => server.kill());
    for (let tries = 0; tries < 100 && !(await fetch(`${url}/status`).catch(() => false)); tries++) await wait(100);
    const browser = await new Builder()
      .usingServer(url)
      .withCapabilities(capabilities)
      .build()
      .catch((error) => stop().then(() => Promise.reject(error)));
    engine.after(() => browser.quit().finally(stop));
    await browser.manage().setTimeouts({ script: 120_000 });

    /** @param {string} script */
    const run = (script) => browser.executeScript(script).catch(() => undefined);
    const lcd = async () => String(await run("return document.getElementById('lcd-text').textContent"));
    /** @param {RegExp} text */
    const shows = (text) =>
      browser.wait(async () => text.test(await lcd()), 30_000).catch(async () => assert.match(await lcd(), text));
    /** @param {string[]} keys */
    const press = (...keys) =>
      browser
        .actions()
        .sendKeys(...keys)
        .perform();
    // Firefox's own refresh goes round the service worker.
    const reload = async () => {
      await run("window.isOld = true; location.reload()");
      await browser.wait(() => run("return !window.isOld"), 30_000);
    };

    await engine.test("plays Tactix by the mouse and the keyboard", async () => {
      await browser.get(site.url);
      await shows(/MAIN MENU/);
      await browser.findElement(By.name("EXE")).click();
      await shows(/TACTIX/);
      await press(Key.ENTER, "3");
      await shows(/THE REPLY|IN DER/);
      mkdirSync(join(ROOT, "target/screenshots"), { recursive: true });
      writeFileSync(join(ROOT, `target/screenshots/${name}.png`), await browser.takeScreenshot(), "base64");
    });
    await engine.test("keeps the game across a reload", async () => {
      await reload();
      await shows(/EXE: \w+ [1-9]:[1-9]/);
    });
    await engine.test("starts offline", async () => {
      await browser.wait(() => run("return navigator.serviceWorker.controller !== null"), 30_000);
      site.isReachable = false;
      await reload();
      await shows(/EXE: \w+ [1-9]:[1-9]/);
    });
    await engine.test("replays to the desktop's pixels", async () => {
      // Firefox gives a driver's script its own copy of a module, which has to be started first.
      const gif = await browser.executeAsyncScript(
        `const [words, done] = arguments;
        const load = (name) => import(new URL(name, document.scripts[0].src).href);
        (async () => {
          const [cfx, fibers] = [await load("cfx.js"), await load("fibers.js")];
          fibers.useModule(await cfx.default());
          return btoa(Array.from(cfx.replay(words, []), (byte) => String.fromCharCode(byte)).join(""));
        })().then(done, (error) => done(String(error)));`,
        REPLAY,
      );
      assert(
        gif === cfx("--headless", "--keys", REPLAY, "--record", "-").toString("base64"),
        String(gif).slice(0, 200),
      );
    });
  });
}

// What is stored, and what happens when it cannot be.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  cfx,
  choose,
  DESKTOP,
  downloaded,
  drop,
  press,
  ROOT,
  sample,
  scratchFolder,
  shows,
  siteForTests,
  stored,
} from "./site.js";

/** @import { Page } from "playwright-core" */

const site = await siteForTests();

/** @param {Page} page */
const downloadMemory = (page) => downloaded(page, () => choose(page, "Download memory"));

/** @param {string} folder */
const filesIn = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);

test("a game and a variable survive a reload, and a closed tab", async () => {
  const visitor = await site.visitor(DESKTOP);
  const page = await site.openTab(visitor);
  await press(page, "Enter Enter Enter Home 1 4 2 > a Enter");
  await page.reload();
  await shows(page, /42→A\s+42/);
  await press(page, "a + 1 > a Enter");
  await shows(page, "43");
  await page.close({ runBeforeUnload: true });
  await page.waitForEvent("close");

  const next = await site.openTab(visitor);
  await press(next, "Enter");
  await shows(next, "Continue");
  await press(next, "Home 1 a Enter");
  await shows(next, "43");
});

test("two tabs keep each other's variables and programs", async () => {
  const visitor = await site.visitor(DESKTOP);
  const tabs = { A: await site.openTab(visitor), B: await site.openTab(visitor) };
  for (const tab of Object.values(tabs)) await press(tab, "1");
  for (const [name, tab] of Object.entries(tabs)) {
    await drop(tab, { [`${name}${name}.txt`]: `${name.charCodeAt(0)}→${name}` });
    await shows(tab, String(name.charCodeAt(0)));
  }
  for (const tab of Object.values(tabs)) await tab.reload();
  const third = await site.openTab(visitor);
  await press(third, "1 a b Enter");
  await shows(third, String(65 * 66));
  await press(third, "Home b");
  await shows(third, /AA.*BB/s);
});

test("without storage it says so, plays on, and its memory can be downloaded", async () => {
  const visitor = await site.visitor(DESKTOP);
  await visitor.addInitScript(() => {
    const get = () => {
      throw new DOMException("refused", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const page = await site.openTab(visitor);
  await shows(page, "refuses storage", "#message");
  await press(page, "1 4 2 > a Enter");
  assert.match(readFileSync(await downloadMemory(page), "utf8"), /a = "42"/);
});

test("a full storage is reported, and the change is saved once there is room", async () => {
  const page = await site.open(DESKTOP);
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await press(page, "1 4 2 > a Enter Home");
  await shows(page, "storage is full", "#message");
  assert.match(readFileSync(await downloadMemory(page), "utf8"), /a = "42"/);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await page.waitForFunction(() => localStorage.getItem("cfx9850g/1/calculator.toml")?.includes('a = "42"'));
});

test("the first release's memory goes from the desktop to the page and back, whole", async () => {
  const [released, returned] = [join(ROOT, "tests/formats/v1"), scratchFolder()];
  const memory = cfx("memory", "save", "-", "--data-dir", released);
  const page = await site.open(DESKTOP);
  await drop(page, { "cfx-memory.toml": memory });
  await shows(page, "The memory is loaded", "#message");
  await page.reload();
  await shows(page, "MAIN MENU");
  await press(page, "Enter F4");
  await shows(page, "SÖREN");

  cfx("memory", "load", await downloadMemory(page), "--data-dir", returned);
  const isMemory = (/** @type {string[]} */ [name = ""]) => !/^window\.toml|\.(txt|lock)$/.test(name);
  assert.deepEqual(filesIn(returned).filter(isMemory), filesIn(released).filter(isMemory));
});

test("a memory replaces nothing unasked, and what it replaces can be brought back", async () => {
  const page = await site.open(DESKTOP);
  const load = () => drop(page, { "cfx-memory (1).toml": sample("tests/formats/added/cfx-memory.toml") });
  await press(page, "Enter F2 F4");
  const [question] = await Promise.all([
    page.waitForEvent("dialog").then((asked) => asked.dismiss().then(() => asked)),
    load(),
  ]);
  assert.match(question.message(), /replaces the options of Tactix/);
  await shows(page, "Range");

  page.once("dialog", (asked) => asked.accept());
  assert.match(readFileSync(await downloaded(page, load), "utf8"), /range = 30/);
  await shows(page, "MAIN MENU");
  await press(page, "Enter F2");
  await shows(page, "Zahlenbereich");

  await page.reload();
  await shows(page, "Neues Spiel");
  page.once("dialog", (asked) => asked.accept());
  await choose(page, "Bring back what the last load replaced");
  await shows(page, "The memory is loaded", "#message");
  await press(page, "Enter");
  await shows(page, "1-30");
});

test("Load memory refuses a cut memory and a program, whatever their names", async () => {
  const page = await site.open(DESKTOP);
  const whole = sample("tests/formats/next/cfx-memory.toml");
  /** @type {[Buffer, string][]} */
  const cases = [
    [whole.subarray(0, whole.lastIndexOf("[[file]]")), "cut off or damaged"],
    [Buffer.from("6*7"), "no saved memory"],
  ];
  for (const [buffer, cause] of cases) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose(page, "Load memory")]);
    await chooser.setFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    await shows(page, cause, "#message");
  }
  assert.deepEqual(await stored(page), {});
  await drop(page, { "a.txt": whole });
  await shows(page, "The memory is loaded", "#message");
});

test("a tab shows what another has saved", async () => {
  const visitor = await site.visitor(DESKTOP);
  const [first, second] = [await site.openTab(visitor), await site.openTab(visitor)];
  await press(first, "Enter");
  await shows(first, "New Game");
  await press(second, "Enter Enter 3");
  await shows(first, "Continue");
});

test("Ctrl+Z undoes what a program did, also after a reload, and the menu takes that back", async () => {
  const page = await site.open(DESKTOP);
  await press(page, "4 7 7 Enter");
  await drop(page, { "WIPE.txt": '{55}→List 1\n"WIPED"' });
  await shows(page, "WIPED");
  await page.reload();
  await shows(page, "Program List");
  await press(page, "Home 4 Control+z");
  await shows(page, /1 77/);
  await shows(page, "Prog WIPE", "#message");
  await choose(page, "Undo in memory");
  await shows(page, /1 55/);
});

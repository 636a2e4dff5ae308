// Files that come in and go out, and links.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  cfx,
  choose,
  DESKTOP,
  downloaded,
  drop,
  PHONE,
  press,
  ROOT,
  sample,
  shows,
  siteForTests,
  stored,
  tap,
} from "./site.js";

const site = await siteForTests();

const SNAKE_CODE = cfx("snake", "code", "tests/data/ZED.snake").toString().trim();

test("a chosen snake is added, a dropped recording plays, and a dropped program runs", async () => {
  const page = await site.open(PHONE);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose(page, "Open a file")]);
  await chooser.setFiles(join(ROOT, "tests/data/ZED.snake"));
  await shows(page, "Whose snake is it?");
  await press(page, "ArrowDown Enter");
  await shows(page, "Received");
  assert("cfx9850g/1/ZED.snake" in (await stored(page)));
  await drop(page, { "DUEL.REC": sample("tests/data/DUEL.REC") });
  await shows(page, "CHAMP");
  await drop(page, { "A.txt": "\uFEFF6×7\r\n" });
  await shows(page, "42");
});

test("a bad file or link is refused with its cause, and its text stays text", async () => {
  const page = await site.open(DESKTOP, "#<img/src=x>");
  await shows(page, "Cannot open the link", "#message");
  await drop(page, { "<img src=x>.snake": "card pink" });
  await shows(page, "Cannot open <img src=x>.snake: line 1", "#message");
  await drop(page, { "BIG.snake": " ".repeat(300_000) });
  await shows(page, /BIG.snake.*KB/, "#message");
  await drop(page, { "cfx-memory.toml": "version = 9" });
  await shows(page, "newer cfx", "#message");
  assert.deepEqual(await stored(page), {});
  await drop(page, { "A.txt": '"<img src=x>"' });
  await shows(page, "<img src=x>");
  assert.equal(await page.locator('img[src="x"]').count(), 0);
});

test("the LCD saves as the PNG that the desktop makes, also with its case, and as a GIF", async () => {
  const page = await site.open(DESKTOP);
  const picture = await downloaded(page, () => choose(page, "Save the LCD"));
  assert(readFileSync(picture).equals(cfx("--headless", "--screenshot", "-")));

  const whole = readFileSync(await downloaded(page, () => choose(page, "Save the case")));
  assert.deepEqual([whole.readUInt32BE(16), whole.readUInt32BE(20)], [864, 424]);

  await choose(page, "Record a GIF");
  await press(page, "Enter");
  await page.waitForTimeout(300);
  const recording = await downloaded(page, () => choose(page, "Stop recording"));
  assert.match(readFileSync(recording, "latin1"), /^GIF89a.{1000,};$/s);
});

/** @type {[string, string, string][]} */
const LINKS = [
  ["daily", "THAT IS PAR", "tactix-daily.toml"],
  [SNAKE_CODE, "Keep it and fight?", "ZED.snake"],
];
for (const [link, question, file] of LINKS) {
  test(`a link stores ${file} only after a yes`, async () => {
    const page = await site.open(PHONE, `#${link}`);
    await shows(page, question);
    await page.reload();
    await shows(page, /DEMO|FIGHT|SNAKE/);
    assert.deepEqual(await stored(page), {});
    await page.goto(`${site.url}#${link}`);
    await shows(page, question);
    await press(page, "F1 Enter");
    await page.waitForFunction((key) => key in localStorage, `cfx9850g/1/${file}`);
  });
}

test("a finished game becomes a link, which challenges a friend", async () => {
  const page = await site.open({ ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await press(page, "Enter F2 ArrowDown 2 ArrowDown 2 Escape Enter");
  const share = page.getByRole("button", { name: "Send this as a link" });
  for (let tries = 0; !(await share.isVisible()); tries++) {
    assert(tries < 100, `no code in:\n${await page.textContent("#lcd-text")}`);
    await press(page, (await page.textContent("#lcd-text"))?.includes("REVIEW") ? "+" : "Enter");
    await page.waitForTimeout(200);
  }
  await share.click();
  await shows(page, "Copied the link", "#message");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const friend = await site.open(PHONE, link.replace(site.url, ""));
  await shows(friend, "Can you beat that?");
  assert.deepEqual(await stored(friend), {});
});

test("a program becomes a link, which a friend plays on a phone and then keeps", async () => {
  const page = await site.open({ ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await press(page, "b F6 F3");
  await page.getByRole("button", { name: "Send this as a link" }).click();
  await shows(page, "Copied the link", "#message");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert(link.length <= 6000, `${link.length} characters`);

  const friend = await site.open(PHONE, link.replace(site.url, ""));
  await shows(friend, "Play TACTIX?");
  await tap(friend, "F1");
  await shows(friend, "HIGHSCORE");
  await tap(friend, "AC");
  await shows(friend, "Break");
  await tap(friend, "MENU");
  await shows(friend, "Keep TACTIX?");
  assert.deepEqual(await stored(friend), {});
  await tap(friend, "F3");
  await friend.waitForFunction(() => localStorage["cfx9850g/1/programs.toml"]?.includes("TACTIX"));

  await friend.goto(link.slice(0, 2000));
  await shows(friend, "the code is cut off", "#message");
});

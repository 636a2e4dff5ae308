// Tactix by link, between browsers that share nothing, and between the page and the desktop.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cfx, DESKTOP, PHONE, press, shows, siteForTests, stored } from "./site.js";

/** @import { Page } from "playwright-core" */

const site = await siteForTests();

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** @param {string} link */
const shown = (link) => JSON.parse(cfx("tactix", "show", link, "--json").toString());

/**
 * Moves until the turn is over. Returns the link to send, unless the friend has ended the game.
 * @param {Page} page
 */
async function answer(page) {
  const share = page.getByRole("button", { name: "Send this as a link" });
  for (let tries = 0; !(await share.isVisible()); tries++) {
    const text = (await page.textContent("#lcd-text")) ?? "";
    assert(tries < 300, `no link in:\n${text}`);
    if (text.includes("SO FAR")) return undefined;
    if (/KEY 1-|PICK|JUMP/.test(text)) await press(page, "ArrowDown Enter");
    await page.waitForTimeout(100);
  }
  // The last click on this button may have been a moment ago, and two would be a double tap.
  await page.waitForTimeout(500);
  await page.bringToFront();
  await share.click();
  await shows(page, "Copied the link", "#message");
  return page.evaluate(() => navigator.clipboard.readText());
}

/**
 * Opens a link in a new tab, as a chat app does.
 * @param {Page} page
 * @param {string} link
 */
async function follow(page, link) {
  const tab = await site.openTab(page.context(), link.replace(site.url, ""));
  await page.close();
  return tab;
}

test("a whole game by link between two browser profiles", async () => {
  let mover = await site.open({ ...DESKTOP, ...CLIPBOARD });
  await press(mover, "Enter 4 Enter a n n a Enter Enter");
  let link = await answer(mover);
  assert(link);
  let other = mover;
  mover = await site.open({ ...PHONE, ...CLIPBOARD }, link.replace(site.url, ""));
  await shows(mover, "Tactix with ANNA");
  assert.deepEqual(await stored(mover), {});
  await press(mover, "b e n Enter");
  for (let next = await answer(mover); next; next = await answer(mover)) {
    link = next;
    [mover, other] = [await follow(other, link), mover];
  }
  const { names, to_move, scores } = shown(link);
  assert.deepEqual([names, to_move], [["ANNA", "BEN"], null]);
  for (const page of [mover, other]) {
    assert.match((await stored(page))["cfx9850g/1/tactix-history.toml"] ?? "", new RegExp(link.split("#")[1] ?? "#"));
  }
  await shows(mover, new RegExp(`${scores.join(" : ")}|${scores.toReversed().join(" : ")}`));
});

test("a whole game between the page and the desktop", async () => {
  let code = cfx("tactix", "invite", "--name", "Anna", "--seed", "1").toString().trim();
  const page = await site.open({ ...PHONE, ...CLIPBOARD }, `#${code}`);
  await shows(page, "Tactix with ANNA");
  await press(page, "b e n Enter");
  for (let link = await answer(page); link && shown(link).to_move; link = await answer(page)) {
    code = link;
    while (shown(code).to_move === 2) {
      const line = cfx("tactix", "move", "--level", "3", shown(code).position).toString().trim();
      code = cfx("tactix", "reply", code, line).toString().trim();
    }
    await page.goto(`${site.url}#${code}`);
    await page.getByRole("button", { name: "Send this as a link" }).waitFor({ state: "hidden" });
  }
  const saved = /code = "(.*)"/.exec((await stored(page))["cfx9850g/1/tactix-friends.toml"] ?? "")?.[1] ?? "";
  assert.deepEqual([shown(saved).names, shown(saved).to_move], [["BEN", "ANNA"], null]);
});

test("Tactix starts in the browser's language", async () => {
  const page = await site.open({ ...DESKTOP, locale: "de-AT" });
  await press(page, "Enter");
  await shows(page, "Neues Spiel");
});

// The same seed and keys give the same pixels as natively. A GIF holds every frame and its time.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { cfx, DESKTOP, ROOT, replay, Site, sample } from "./site.js";

const site = await Site.start();
const page = await site.open(DESKTOP);
after(() => site.tidy().finally(() => site.stop()));

/**
 * @param {string} keys
 * @param {string} [program]
 * @returns {Promise<string>} The LCD's last text.
 */
async function playsAsNatively(keys, program) {
  const words = `seed:1 date:2026-12-25 ${keys}`;
  const native = [...(program ? ["run", program] : []), "--headless", "--keys", words];
  const { gif } = await replay(page, words, program ? [program] : []);
  assert(gif.equals(cfx(...native, "--record", "-")), "the recordings differ");
  return cfx(...native, "--print", "text").toString();
}

// A page has no command line, so a game's flags are left out, and its keys meet the usual options.
const SHORTCUTS = { tactix: "down:TAN up:TAN", snake: "down:FRAC up:FRAC", run: "speed:max" };

const scripts = readdirSync(join(ROOT, "tests/screens")).filter((name) => name.endsWith(".keys"));
assert(scripts.length > 50);
for (const name of scripts) {
  test(name, async () => {
    const script = sample(`tests/screens/${name}`).toString();
    const [, command, file] = script.match(/^# cfx ?(\w*) ?(\S*)/) ?? [];
    const opening = Object.entries(SHORTCUTS).find(([name]) => name === command)?.[1] ?? "";
    const keys = `${opening}\n${script.replace(/seed:\d+/, "")}\nwait:1000`;
    await playsAsNatively(keys, command === "run" ? file : undefined);
  });
}

/** @param {string} options The keys that go from the range to the level. */
const level4 = (options) => `TAN F2 ${options} 4 EXIT`;
const WHOLE_GAME = "EXE wait:3000 ".repeat(18);

/** @type {[string, string, RegExp][]} */
const JOBS = [
  ["level 4 against itself", `${level4("DOWN DOWN DOWN DOWN DOWN")} F5 wait:20000`, /PLAYER 2/],
  [
    "level 4 and a hint on the largest field",
    `${level4("DOWN RIGHT RIGHT DOWN RIGHT RIGHT DOWN DOWN DOWN")} EXE EXE wait:8000 F1 F1 wait:8000`,
    /HINT/,
  ],
  [
    "a review and its best line",
    `TAN EXE ${WHOLE_GAME} F5 wait:9000 EXE wait:1000 ADD wait:1000 EXIT EXIT`,
    /ACCURACY/,
  ],
  ["the daily field", "TAN 2 wait:20000", /THAT IS PAR/],
  ["a puzzle's answer", "TAN 1 1 wait:6000", /THAT MOVE LOSES/],
  ["a lost game as a puzzle", `TAN EXE ${WHOLE_GAME} EXIT 5 wait:9000`, /YOUR LOST GAME/],
  ["a fair field", "TAN 4 EXE EXE F3 DOWN F3 EXE wait:9000", /PICK A/],
  ["a rush", `TAN 6 EXE ${"wait:2000 1 2 3 ".repeat(12)} wait:2000`, /THREE MISTAKES/],
  ["a snake's test", "FRAC F3 F2 EXE 5 8 wait:500", /Better by/],
  ["a long sum", "1 OPTN F4 F6 F3 type:x^2,x,1,20000) EXE wait:20000", /2.66686667/],
  ["a sum that AC breaks", "1 OPTN F4 F6 F3 SIN type:x,x,1,999999) EXE wait:300 AC AC type:6*7 EXE", /42/],
  ["a graph of sums", "5 OPTN F4 F6 F3 SIN type:kx/k,k,1,50) EXE F6 wait:20000 F1 wait:1000", /Y=-0.80/],
  ["a long integral", "1 type:∫(sinx,0,3000) EXE wait:20000", /1.9756822/],
  ["an integral inside Solve", "1 type:Solve(∫(e^(-x²),0,x)=0.5,1) EXE wait:5000", /0.55103942/],
  ["an integral that gives up", "1 type:∫(sin(1/x),0,1) EXE wait:60000", /Gave up/],
  ["many roots in G-Solv", "5 type:sin(100x)+0.5 EXE F6 wait:3000 F5 F1 wait:20000", /ROOT/],
];
for (const [name, keys, text] of JOBS) {
  test(name, async () => assert.match(await playsAsNatively(keys), text));
}

test("a long program: Tactix in Casio BASIC", async () => {
  assert.match(
    await playsAsNatively(`speed:max ${"wait:1000 1 wait:500 EXE ".repeat(30)}`, "src/basic/built_in/TACTIX.txt"),
    /CPU/,
  );
});

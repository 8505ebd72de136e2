#!/usr/bin/env node
// bench/page.mjs [KIAI]
// Times the page from a click to the next paint. Needs chromium, and `npm ci` in web/.
// The campaign is in memory (/dev/shm), which leaves out the disk's part in a commit.
import { mkdtemp, rm } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { launchBrowser, Server, toPairs } from "../web/tests/harness.mjs";

const TARGET_MS = 50;
const ODDS_TARGET_MS = 200;
const REPEATS = 15;
const MOST_ANSWERS = 30;
/** Lets the page fall idle, as it does between a person's clicks. */
const PAUSE_MS = 150;
const LEVEL_20 = { level: "20", class: "wu-jen", race: "human" };

function report(what, times, target = TARGET_MS) {
  const sorted = [...times].sort((a, b) => a - b);
  const [median, slowest] = [sorted[sorted.length >> 1], sorted.at(-1)];
  const figure = (ms) => `${ms.toFixed(1).padStart(6)} ms`;
  const verdict = median <= target ? "" : "  MISSED";
  console.log(
    `${what.padEnd(40)} ${figure(median)}  slowest ${figure(slowest)}  under ${target}${verdict}`,
  );
}

/** Runs in the page: clicks or types, waits for `watched` to change, and then for the paint. */
async function clickToPaint({ targets, typed, watched }) {
  const target = targets.map((selector) => document.querySelector(selector)).find(Boolean);
  const changed = new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    const changes = { childList: true, subtree: true, characterData: true };
    observer.observe(document.querySelector(watched), changes);
  });
  const began = performance.now();
  if (typed === undefined) {
    target.click();
  } else {
    target.value = typed;
    target.dispatchEvent(new Event("input", { bubbles: true }));
  }
  await changed;
  // A message posted from an animation frame arrives once that frame is painted.
  await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    requestAnimationFrame(() => port2.postMessage(0));
  });
  return performance.now() - began;
}

async function time(page, gesture) {
  await page.waitForTimeout(PAUSE_MS);
  return page.evaluate(clickToPaint, gesture);
}

async function answers(page) {
  const times = [];
  while (times.length < MOST_ANSWERS && !(await page.getByText("All done").isVisible())) {
    const isBasket = await page.locator(".basket").isVisible();
    if (isBasket) {
      await Promise.all([
        page.waitForResponse("**/drafts/*"),
        page.getByText("Fill it for me").click(),
      ]);
    }
    const targets = [...(isBasket ? [] : [".question [data-first]"]), ".question .primary"];
    times.push(await time(page, { targets, watched: ".bench" }));
  }
  return times;
}

async function edits(page) {
  const times = [];
  for (let n = 0; n < REPEATS; n++) {
    const gesture = { targets: [".number-field input"], typed: 200 + n, watched: ".markup" };
    times.push(await time(page, gesture));
  }
  return times;
}

/** An award of experience: to its first question, and from finishing it to the changed sheet. */
async function actions(page) {
  const [asked, taken] = [[], []];
  for (let n = 0; n < REPEATS; n++) {
    await page.getByLabel("Find an action").fill("Gain experience");
    asked.push(await time(page, { targets: [".deeds button"], watched: ".actions" }));
    const finish = ".ways button:nth-child(2)";
    taken.push(await time(page, { targets: [finish], watched: ".work .markup" }));
  }
  return { asked, taken };
}

/** From one more foe to the new odds, and from the usual attack to the log. */
async function fight(page) {
  const [odds, turns] = [[], []];
  for (let n = 0; n < REPEATS; n++) {
    const targets = [".side-1 .stepper button:last-child"];
    odds.push(await time(page, { targets, watched: ".fates" }));
  }
  await page.getByText("Begin the fight").click();
  await page.locator(".usual").waitFor();
  while (turns.length < REPEATS && (await page.locator(".usual").isVisible())) {
    turns.push(await time(page, { targets: [".usual"], watched: ".bench" }));
  }
  return { odds, turns };
}

process.env.KIAI = process.argv[2] ?? fileURLToPath(new URL("../build/kiai", import.meta.url));
const scratch = await mkdtemp("/dev/shm/kiai-");
const server = new Server(`${scratch}/bench.kiai`);
const browser = await launchBrowser();
try {
  await server.start();
  const { campaign, games } = await server.api("state");
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const open = async (path, landmark) => {
    await page.goto("about:blank");
    await page.goto(`${server.url}#/${campaign.id}/${path}`);
    await page.locator(landmark).first().waitFor();
  };

  for (const { id: game } of games) {
    const pins = toPairs(game === "oa" ? LEVEL_20 : {});
    await open(`draft/${(await server.api("drafts", { game, pins, seed: 1 })).id}`, ".question");
    report(`${game}: an answer in the wizard`, await answers(page));
  }
  const id = await server.make("oa", LEVEL_20);
  await open(`record/${id}/edit`, ".number-field");
  report("oa at level 20: an edit", await edits(page));
  await open(`record/${id}`, ".deeds");
  const { asked, taken } = await actions(page);
  report("oa at level 20: an action's question", asked);
  report("oa at level 20: an action, to the sheet", taken);
  const who = [`side=0&id=${await server.make("oa", { level: "9" })}&count=6`, "side=1&kind=npc"];
  await open(`fights?game=oa&${new URLSearchParams(who.map((each) => ["who", each]))}`, ".fates");
  const { odds, turns } = await fight(page);
  report("oa: an encounter's odds", odds, ODDS_TARGET_MS);
  report("oa: a turn of a fight", turns);
} finally {
  await browser.close();
  await server.stop();
  await rm(scratch, { recursive: true });
}

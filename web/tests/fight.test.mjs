import assert from "node:assert/strict";
import { test } from "node:test";
import { startOnPhone } from "./app.mjs";
import { assertSound } from "./checks.mjs";
import { toPairs } from "./harness.mjs";
import { button, field, HOSTILE, idOf, link, MOST_STEPS, select } from "./page.mjs";

const GAMES = ["oa", "samurai", "eotfm", "touhou"];

const fighter = (page, name) => page.locator(".fighter", { hasText: name });

/** Does something, and returns the fight that the server replies with, once it is shown. */
async function move(page, action) {
  const [response] = await Promise.all([page.waitForResponse("**/fights/*/*"), action()]);
  const fight = await response.json();
  assert(response.ok(), fight.error);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return fight;
}

async function recruit(page, side, name) {
  await button(page, `Add to side ${side}`).click();
  await page.locator("dialog .option", { hasText: new RegExp(`^${name}`) }).click();
}

for (const game of GAMES) {
  test(`${game}: a fight is built, reloaded, taken back, ended and applied`, async (t) => {
    const { server, open } = await startOnPhone(t);
    const ids = [
      await server.make(game, { name: "Aki" }),
      await server.make(game, { name: "Ben" }, 2),
    ];
    const page = await open("fights");
    await page.getByRole("combobox", { name: "Game" }).selectOption(game);
    await recruit(page, 1, "Aki");
    await recruit(page, 2, "Ben");
    await page.locator(".fates").waitFor();
    await page.reload();
    await page.getByRole("heading", { name: "Aki against Ben" }).waitFor();
    await assertSound(page, "the builder");
    await button(page, "Begin the fight").click();
    await page.locator(".usual").waitFor();
    const stored = () => server.api(`fights/${idOf(page)}`);

    const begun = await stored();
    const { log } = await move(page, () => page.keyboard.press("Enter"));
    await page.reload();
    await page.locator(".log li").waitFor();
    assert.deepEqual(await page.locator(".log li p").allTextContents(), log[0].lines);
    await assertSound(page, "the tracker");
    const back = await move(page, () => page.getByRole("button", { name: /^Take back/ }).click());
    assert.deepEqual([back.fighters, back.log], [begun.fighters, undefined]);

    const { result } = await move(page, () => button(page, "Finish the fight").click());
    await page.getByRole("heading", { name: result }).waitFor();
    await button(page, "Apply to everyone").click();
    await button(page, "Finish the rest for me").or(button(page, "Undo this")).waitFor();
    if (await button(page, "Cancel").isVisible()) {
      await button(page, "Finish the rest for me").click();
    }
    await button(page, "Undo this").waitFor();
    await assertSound(page, "the aftermath");
    assert.equal((await stored()).to_settle, undefined);
    for (const id of ids) {
      const { chapters } = await server.api(`records/${id}/story`);
      assert.equal(chapters[0].lines[0], `Aki against Ben. ${result}`);
      const { steps } = await server.api(`records/${id}/answers?change=${chapters[0].change}`);
      assert.equal(steps.length, chapters[0].history.length);
    }

    await button(page, "Rematch").click();
    await page.locator(".usual").waitFor();
    await link(page, "Fights").click();
    await page.locator(".fights a").nth(1).waitFor();
  });
}

test("the builder offers only what can fight, and names a fight for its party", async (t) => {
  const { server, open } = await startOnPhone(t);
  const members = [
    await server.make("oa", { name: "Aki" }),
    await server.make("oa", { name: "Ben" }),
  ];
  await server.api("parties", { name: "Cranes", members });
  await server.api("make", { game: "oa", kind: "treasure", count: 40, seed: 1, save: true });
  await server.make("oa/npc", { name: "Goro" });
  const page = await open("fights");
  await recruit(page, 1, "Cranes");
  await button(page, "Add to side 2").click();
  await page.locator("dialog .option", { hasText: "Goro" }).waitFor();
  const offered = await page.locator("dialog .option b").allTextContents();
  assert.deepEqual(offered, ["Cranes", "Ben", "Aki", "Goro"]);

  await button(page, "Monster").click();
  await select(page, "Monster").selectOption("kappa");
  const dice = (await select(page, "Hit dice").locator("option").allTextContents()).slice(1);
  assert.deepEqual(
    dice,
    [...dice].sort((a, b) => a - b),
  );
  await button(page, "Add").click();
  await page.locator(".fates").waitFor();
  await button(page, "Begin the fight").click();
  await page.getByRole("heading", { name: /^Cranes against Kappa/, level: 1 }).waitFor();
});

test("the GM types in real dice, wounds, a condition, a follower and a rout", async (t) => {
  const { server, open } = await startOnPhone(t);
  const id = await server.make("eotfm", { name: "Aki" });
  await server.act([id], "companion", { role: "follower", name: HOSTILE });
  const ogre = { side: 1, kind: "foe", pins: toPairs({ name: "Ogre", hp: "500" }) };
  let fight = await server.api("fights", { game: "eotfm", entrants: [{ side: 0, id }, ogre] });
  const page = await open(`fight/${fight.id}`);

  await fighter(page, "Ogre").click();
  await field(page, "Hit points").fill("7");
  await page.keyboard.press("Enter");
  await fighter(page, "493 of 500").click();
  await field(page, "Condition").fill(HOSTILE);
  await field(page, "Rounds").fill("9");
  await field(page, "Loses its turns").check();
  await assertSound(page, "a fighter");
  await button(page, "Put it on").click();
  await fighter(page, `${HOSTILE} (loses turns, 9 rounds)`).waitFor();

  await button(page, "Add to side 1").click();
  await page.getByRole("button", { name: "Follower of Aki" }).click();
  await page.getByRole("spinbutton", { name: "Hit points" }).fill("12");
  await assertSound(page, "a foe's numbers");
  fight = await move(page, () => button(page, "Add").click());
  assert.deepEqual([fight.fighters[2].name, fight.fighters[2].hp], [HOSTILE, 12]);

  // Up to a roll that follows a choice, so that the reload is in the middle of a step.
  await page.getByText("Choose, or roll real dice").click();
  for (let n = 0; n < MOST_STEPS && !(fight.steps && fight.question.kind === "roll"); n++) {
    const next = fight.question?.kind === "choice" ? ".question [data-first]" : ".usual";
    fight = await move(page, () => page.locator(next).click());
  }
  await page.reload();
  await page.getByLabel("Or roll real dice").fill("3");
  fight = await move(page, () => button(page, "Use my dice").click());
  if (fight.steps) await move(page, () => page.locator(".usual").click());
  await page.getByText("Real dice: 3 on").waitFor();

  await field(page, "Anything else that happens").fill(HOSTILE);
  fight = await move(page, () => button(page, "Enter it").click());
  assert.deepEqual(fight.log.at(-1).lines, [HOSTILE]);
  await button(page, "Rout side 2").click();
  await page.getByRole("heading", { name: /^Side 1 wins/ }).waitFor();
});

test("the loot is rolled, and offered to the winners who live", async (t) => {
  const { server, open } = await startOnPhone(t);
  const ids = [
    await server.make("oa", { name: "Aki" }),
    await server.make("oa", { name: "Ben" }, 2),
  ];
  const kappa = { side: 1, kind: "monster", pins: toPairs({ monster: "kappa" }) };
  const entrants = [...ids.map((id) => ({ side: 0, id })), kappa];
  const page = await open(`fight/${(await server.api("fights", { game: "oa", entrants })).id}`);
  await fighter(page, "Ben").click();
  await page.getByRole("combobox", { name: "Is now" }).selectOption("dead");
  await move(page, () => button(page, "Set").click());
  await move(page, () => button(page, "Rout side 2").click());
  const { loot } = await move(page, () => button(page, "Roll the loot").click());

  // The hoard may have come up empty, so it is the request that is checked.
  const [request] = await Promise.all([
    page.waitForRequest("**/api/act?*"),
    button(page, "Give to Aki").click(),
  ]);
  const { who, action, pins } = request.postDataJSON();
  assert.deepEqual([who, action, pins], [[ids[0]], "split", toPairs({ from: `${loot[0]}` })]);
});

test("a duel shows the attacker's card, whose curtain flies unless motion is reduced", async (t) => {
  const { server, open } = await startOnPhone(t);
  const id = await server.make("touhou");
  const entrants = [0, 1].map((side) => ({ side, id }));
  const options = toPairs({ mode: "duel" });
  let fight = await server.api("fights", { game: "touhou", entrants, options });
  const page = await open(`fight/${fight.id}`);
  for (let n = 0; n < MOST_STEPS && !fight.spotlight; n++) {
    fight = await move(page, () => page.locator(".usual").click());
  }
  assert.equal(await page.locator(".spotlight title").textContent(), fight.spotlight.picture);
  const wave = page.locator(".wave:has(use)").first();
  const animation = () => wave.evaluate((it) => getComputedStyle(it).animationName);
  assert.equal(await animation(), "curtain");
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await animation(), "none");
  await assertSound(page, "a duel");
});

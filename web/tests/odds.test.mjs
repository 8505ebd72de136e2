import assert from "node:assert/strict";
import { test } from "node:test";
import { startApp, startOnPhone } from "./app.mjs";
import { assertSound } from "./checks.mjs";
import { button, field, select } from "./page.mjs";

const reported = (page, text) => page.locator('.report[aria-busy="false"]', { hasText: text });

test("odds redraw as one types, for dice, a table, a procedure and a study", async (t) => {
  const { open } = await startOnPhone(t);
  const page = await open("gm/odds");
  await field(page, "Dice").fill("2d");
  await page.getByRole("alert").waitFor();
  await page.keyboard.type("6");
  await page.reload();
  // Six of the 36 throws are a seven.
  await reported(page, "2d6")
    .getByRole("row", { name: /^7 16\.67%/ })
    .first()
    .waitFor();
  await assertSound(page, "the odds of dice");
  const word = await page
    .locator(".chart text:visible", { hasText: "Chance" })
    .first()
    .boundingBox();
  assert(word.height >= 12, `a chart's words are ${word.height} px high on a phone`);

  await button(page, "Rules and tables").click();
  await select(page, "The odds of").selectOption("oa/birth");
  const plain = await reported(page, "Odds: Character birth").textContent();
  await field(page, "Modifier").fill("20");
  await page.waitForFunction((it) => document.querySelector(".report").textContent !== it, plain);
  await assertSound(page, "the odds of a table");

  await select(page, "Game").selectOption("samurai");
  await select(page, "The odds of").selectOption("samurai/opposed");
  await field(page, "Skill").fill("7");
  await select(page, "Chart").selectOption("Own roll");
  // A skill of 7 succeeds on 1 to 6, and 7 is a critical.
  await page.locator(".chart", { hasText: /Own roll.*30\.00%/s }).waitFor();

  await button(page, "Study").click();
  await select(page, "Game").selectOption("oa");
  await field(page, "How many").fill("200");
  await select(page, "For each").selectOption("race");
  await select(page, "Chart").selectOption("hp");
  await page.locator(".chart", { hasText: /Hit points.*Korobokuru/s }).waitFor();
  await assertSound(page, "a study");
  // Four histograms would not fit, so a phone gets their means.
  await page.locator(".chart > svg:visible", { hasText: "Hit points, on average" }).waitFor();
  assert.doesNotMatch(await page.locator(".odds").textContent(), /\w_\w|oa\/|\(hp\)/);
  await page.goBack();
  assert.equal(await field(page, "Skill").inputValue(), "7");
});

test("a roll on a sheet shows its chance", async (t) => {
  const { server, open } = await startApp(t);
  const page = await open(`record/${await server.make("oa")}`);
  const save = page.locator('.value[data-key="save.spell"]');
  const needed = Number(await save.textContent());
  const chance = await save.locator("+ .chance").textContent();
  assert.equal(chance.trim(), `${5 * (21 - needed)}%`);
});

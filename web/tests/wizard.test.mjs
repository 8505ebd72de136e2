import assert from "node:assert/strict";
import { test } from "node:test";
import { startApp, startOnPhone } from "./app.mjs";
import { assertAccessible, assertFitsWidth } from "./checks.mjs";
import { toPairs } from "./harness.mjs";
import { advance, button, sheetTitled } from "./page.mjs";

const asked = (page) => page.locator(".question h2").textContent();
const asking = (page, name) =>
  page.locator(".question").getByRole("heading", { name, exact: true });
const draftId = (page) => page.url().match(/draft\/(\d+)/)[1];

/** Takes the suggestion with the keyboard, as the card has put the focus on it. */
async function takeSuggestion(page) {
  if (await page.locator(".basket").isVisible()) await page.keyboard.press("Enter");
  await advance(page, () => page.keyboard.press("Enter"));
}

async function answerUntil(page, target) {
  while (!(await target.isVisible())) await takeSuggestion(page);
}

test("a character of each game is built question by question", async (t) => {
  const { server, games, open } = await startOnPhone(t);
  assert(games.length > 0);
  for (const game of games) {
    await t.test(game.name, async () => {
      const page = await open();
      await page.getByRole("radio", { name: game.name }).check();
      await page.getByRole("button", { name: "Step by step" }).click();
      await page.locator(".question").waitFor();
      for (let i = 0; i < 3; i++) await takeSuggestion(page);
      if (await button(page, "Continue").isVisible()) await takeSuggestion(page);

      const midway = await asked(page);
      const steps = async () => (await server.api(`drafts/${draftId(page)}`)).steps.length;
      const answered = await steps();
      await page.reload();
      await asking(page, midway).waitFor();

      await takeSuggestion(page);
      assert((await steps()) > answered);
      await advance(page, () => page.getByRole("button", { name: /^Undo/ }).click());
      assert.equal(await asked(page), midway);
      assert.equal(await steps(), answered);

      await answerUntil(page, page.locator("h2:text-is('All done')"));
      const id = draftId(page);
      await page.keyboard.press("Enter");
      await page.waitForURL(`**/record/${id}`);
      const record = await server.api(`records/${id}`);
      assert.equal(record.game, game.id);
      assert.equal(record.findings, undefined);
      await sheetTitled(page, record.name).waitFor();
      await assertFitsWidth(page, "the sheet");
      await page.close();
    });
  }
});

async function openDraft(t, pins) {
  const app = await startApp(t);
  const { id } = await app.server.api("drafts", { game: "oa", pins: toPairs(pins) });
  const page = await app.open(`draft/${id}`);
  await page.locator(".question").waitFor();
  return { page, draft: () => app.server.api(`drafts/${id}`) };
}

async function useDice(page, faces) {
  await page.getByLabel("real dice").fill(faces);
  await advance(page, () => button(page, "Use my dice").click());
}

test("real dice, barred options, dragged scores, a lit row and a basket", async (t) => {
  const { page, draft } = await openDraft(t, { level: "1", method: "method-1" });
  await page.getByLabel("real dice").fill("7 1 1 1");
  await button(page, "Use my dice").click();
  await page.getByText("A d6 has no 7").waitFor();
  for (const total of ["13", "12", "11", "10", "9", "8"]) await useDice(page, total);

  await advance(page, () => page.getByRole("button", { name: /^Human/ }).click());
  const samurai = page.getByRole("button", { name: /^Samurai/ });
  assert.match(await samurai.textContent(), /needs \w+ 1\d; you have/);
  assert.equal(await samurai.getAttribute("aria-disabled"), "true");
  await assertAccessible(page, "a choice");
  await advance(page, () => page.getByRole("button", { name: /^Bushi/ }).click());

  await assertAccessible(page, "scores");
  await advance(page, () => button(page, "12").dragTo(page.locator(".slot")));
  assert.equal((await draft()).steps.at(-1).outcome, "12");
  await advance(page, () => button(page, "13").click());
  assert.equal((await draft()).steps.at(-1).outcome, "13");

  await answerUntil(page, asking(page, "Birth rank"));
  await useDice(page, "1 1");
  assert.match(await page.locator(".lit").textContent(), /Outcast/);
  await assertAccessible(page, "a roll");

  await answerUntil(page, page.locator(".basket"));
  const budget = await page.locator(".budgets").textContent();
  await page.getByRole("searchbox").fill("KATANA");
  await button(page, "One more: Katana").click();
  await page.getByRole("list", { name: "Chosen" }).getByText("Katana").waitFor();
  assert.notEqual(await page.locator(".budgets").textContent(), budget);
  await assertAccessible(page, "a basket");
});

test("changing an earlier answer keeps the later ones", async (t) => {
  const { page } = await openDraft(t, { race: "human", class: "bushi" });
  await advance(page, () => button(page, "Finish the rest for me").click());
  const name = await page.locator(".sheet h2").textContent();
  await page.getByText("Earlier answers").click();
  await advance(page, () => button(page, "Change: Age").click());
  await page.getByRole("spinbutton", { name: "Age" }).fill("77");
  await advance(page, () => button(page, "Next").click());
  await button(page, "Keep it").click();
  await page.waitForURL("**/record/*");
  await sheetTitled(page, name).waitFor();
  assert.match(await page.locator(".sheet").textContent(), /aged 77/);
});

test("a spell card is redrawn as it is built", async (t) => {
  const { open } = await startApp(t);
  const page = await open("gm/generators");
  await page.getByRole("searchbox").fill("spell card");
  await page.getByRole("button", { name: "Step by step" }).first().click();
  await page.locator(".question").waitFor();
  await answerUntil(page, page.locator(".basket"));
  const drawn = async (name) => {
    await button(page, "Empty it").click();
    await button(page, `One more: ${name}`).click();
    await button(page, `One less: ${name}`).waitFor();
    return page.locator(".picture > svg").innerHTML();
  };
  assert.notEqual(await drawn("Metal"), await drawn("Ectoplasm"));
});

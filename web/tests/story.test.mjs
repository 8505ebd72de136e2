import assert from "node:assert/strict";
import { test } from "node:test";
import { startOnPhone } from "./app.mjs";
import { assertSound } from "./checks.mjs";
import { button } from "./page.mjs";

/** Opens the answers of a record's latest chapter, and begins to change one. */
async function change(page, label) {
  await page.getByText("Rolls and answers").first().click();
  await page
    .getByRole("button", { name: new RegExp(`^Change: ${label}`) })
    .first()
    .click();
}

async function amend(page) {
  await button(page, "Amend").click();
  await page.getByText(/made again/).waitFor();
}

test("the timeline amends one gift and reverses another", async (t) => {
  const { server, open } = await startOnPhone(t);
  const id = await server.make("oa", { class: "samurai" });
  const party = await server.api("parties", { name: "Cranes", members: [id] });
  const purse = async () =>
    (await server.api(`records/${party.id}/explain?key=money`)).terms[0].amount;
  for (const money of ["5", "2"]) {
    await server.act([id], "give", { to: "Cranes", money, items: "none" });
  }

  const page = await open(`record/${id}/story`);
  const [second, first] = [0, 1].map((nth) =>
    page.locator(".timeline > li", { has: page.getByText("Give", { exact: true }) }).nth(nth),
  );
  await first.getByText("Rolls and answers").click();
  await first.getByRole("button", { name: /^Change: Money/ }).click();
  await first.getByRole("textbox").fill("9");
  await assertSound(page, "the story");
  await button(first, "Amend").click();
  await first.getByText("1 later change made again").waitFor();
  assert.equal(await purse(), 9 + 2);

  await button(second, "Reverse: Give").click();
  await button(second, "Restore: Give").waitFor();
  assert.equal(await purse(), 9);
  await page.getByRole("button", { name: /^Undo the last change of/ }).click();
  await button(second, "Reverse: Give").waitFor();
  assert.equal(await purse(), 9 + 2);
});

test("a past choice offers its options", async (t) => {
  const { server, open } = await startOnPhone(t);
  const id = await server.make("touhou");
  await server.act([id], "check", { skill: "spot" });
  const page = await open(`record/${id}/story`);
  await change(page, "(Which )?[Ss]kill");
  await page.locator(".amending select:focus").selectOption({ value: "listen" });
  await amend(page);
  const { chapters } = await server.api(`records/${id}/story`);
  assert.match(chapters.find(({ reversible }) => reversible).lines[0], /Listen/);
});

test("a past roll offers the rows of its table", async (t) => {
  const { server, open } = await startOnPhone(t);
  const id = await server.make("oa", { race: "human", class: "bushi" });
  const page = await open(`record/${id}/story`);
  await change(page, "Birth rank");
  await page.locator(".amending select").selectOption({ label: "2: Outcast" });
  await amend(page);
  assert.equal((await server.api(`records/${id}/explain?key=birth_rank`)).text, "Outcast");
});

test("a past purchase is a basket, with the money that there was then", async (t) => {
  const { server, open } = await startOnPhone(t);
  const id = await server.make("oa", { fen: "1000" });
  await server.act([id], "buy", { items: "battle-axe" });
  const page = await open(`record/${id}/story`);
  await change(page, "");
  await button(page, "Remove Battle axe").click();
  await page.getByRole("searchbox", { name: /^Search/ }).fill("blowpipe");
  await button(page, "One more: Blowpipe").click();
  // A battle axe costs 500 fen, and a blowpipe 10.
  await page.locator('.budgets progress[value="10"][max="1000"]').waitFor();
  await assertSound(page, "a past basket");
  await amend(page);
  assert.equal(
    (await server.api(`records/${id}/explain?key=fen`)).terms.reduce(
      (sum, { amount }) => sum + amount,
      0,
    ),
    990,
  );
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { startApp, startOnPhone } from "./app.mjs";
import { assertSound } from "./checks.mjs";
import { button, HOSTILE, link, save, select } from "./page.mjs";

const BUSHI = { race: "human", class: "bushi", name: "Kōno Jirō" };

test("a pack shows whose numbers it changes before it is saved", async (t) => {
  const { server, open } = await startApp(t);
  await server.make("oa", BUSHI);
  const page = await open("gm/rules/oa");
  await page.getByRole("checkbox", { name: /^ki Ki points/ }).check();
  await page.getByRole("link", { name: BUSHI.name }).waitFor();
  assert.equal((await server.api("rules?game=oa")).packs, undefined);
  await save(page);
  assert.equal((await server.api("rules?game=oa")).packs[0].name, "ki");
});

async function changeCell(page, row, column, value) {
  await select(page, "Row").selectOption({ label: row });
  await select(page, "Column").selectOption(column);
  const control = page.locator("dialog form").locator("input, select");
  await (typeof value === "boolean" ? control.selectOption(`${value}`) : control.fill(value));
  await assertSound(page, "a change to a table");
  await button(page, "Add the rule").click();
}

test("house rules are made cell by cell, and their text is edited", async (t) => {
  const { server, open } = await startOnPhone(t);
  await server.make("oa", { class: "samurai", name: "Kiku" });
  const page = await open("gm/tables/oa/weapons");
  await link(page, "Make a house rule of it").click();
  await changeCell(page, "Katana", "damage", "3d4");
  await page.getByRole("link", { name: /^Kiku.*Katana, damage: 1d10\S* → 3d4/ }).waitFor();
  await save(page);

  const about = `"${HOSTILE}" \\`;
  for (const [column, value] of [
    ["price", "7"],
    ["sword", false],
    ["about", about],
    ["melee.speed", "9"],
  ]) {
    await button(page, "Change a table").click();
    await select(page, "Table").selectOption("oa/weapons");
    await changeCell(page, "Katana", column, value);
  }
  const text = page.getByRole("textbox", { name: /^The text of house/ });
  const written = await text.inputValue();
  await text.fill(written.replace("price", "prise"));
  await page.getByRole("alert").getByText('Did you mean "price"?').waitFor();
  await text.fill(written.replace("price = 7", "price = 8"));
  await page.getByText(/^(This|No sheet) would change/).waitFor();
  await assertSound(page, "a pack's text");
  await save(page);

  const { rows } = await server.api("table/data?id=oa/weapons");
  const katana = rows.find(({ id }) => id === "katana");
  assert.deepEqual(
    [katana.damage, katana.price, katana.sword, katana.about, katana.melee.speed, katana.status],
    ["3d4", 8, false, about, "9", "house"],
  );
});

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { startOnPhone } from "./app.mjs";
import { assertSound } from "./checks.mjs";
import { button } from "./page.mjs";

async function exported(page, label) {
  if ((await page.getByRole("dialog").count()) === 0) await button(page, "Export to…").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, label).click(),
  ]);
  const name = download.suggestedFilename();
  await page.getByText(`Downloading ${name}`).waitFor();
  return { name, text: await readFile(await download.path(), "utf8") };
}

test("a character, a party, a table and the campaign download in each format", async (t) => {
  const { server, open } = await startOnPhone(t);
  const jiro = await server.make("oa", { class: "samurai", name: "Kōno Jirō" });
  const stray = await server.make("oa", { class: "barbarian", name: "=Stray" });
  const fairy = await server.make("touhou", { name: "Flurry" });
  const party = await server.api("parties", { name: "Iyo band", members: [jiro, stray] });

  let page = await open(`record/${jiro}`);
  const asked = [];
  page.on("request", (it) => it.url().includes("/api/exports/") && asked.push(it.url()));
  const note = await exported(page, "Obsidian");
  assert.equal(asked.length, 1);
  assert.equal(note.name, "Kōno Jirō.md");
  assert.match(note.text, /```statblock\n.*\nname: "Kōno Jirō"/);
  await page.getByText(/no portrait/).waitFor();
  await assertSound(page, "the export menu");
  assert.match((await exported(page, "GEDCOM")).text, /^1 NAME \/Kōno\/ Jirō$/m);

  page = await open(`record/${fairy}`);
  await button(page, "Export to…").click();
  await button(page, "GEDCOM").click();
  await page.getByRole("alert").getByText("Flurry has no family").waitFor();

  page = await open(`record/${party.id}`);
  assert.match((await exported(page, "Spreadsheet")).text, /^\uFEFFname,.*\n'=Stray,/s);
  const notes = await exported(page, "Obsidian");
  assert.equal(notes.name, "iyo-band.zip");
  assert.match(notes.text, /^PK.*Iyo band\.md.*Kōno Jirō\.md.*Stray\.md/s);

  page = await open("gm/tables/oa/birth");
  const table = JSON.parse((await exported(page, "Foundry VTT 12")).text);
  assert.deepEqual([table.formula, table._stats.coreVersion], ["2d10", "12.331"]);

  page = await open("campaign");
  assert.match((await exported(page, "Obsidian")).text, /^PK.*Characters\/Flurry\.md.*Index\.md/s);
});

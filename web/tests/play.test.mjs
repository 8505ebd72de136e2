import assert from "node:assert/strict";
import { test } from "node:test";
import { startOnPhone } from "./app.mjs";
import { assertSound } from "./checks.mjs";
import { advance, begin, button, field, HOSTILE, idOf, link, sheetTitled } from "./page.mjs";

const chapters = async (server, id) => (await server.api(`records/${id}/story`)).chapters;

test("an action takes real dice, outlasts a reload, and is undone", async (t) => {
  const { server, open } = await startOnPhone(t);
  const id = await server.make("touhou");
  const page = await open(`record/${id}`);
  await page.getByText(/^All \d+ actions$/).click();
  await assertSound(page, "the actions");
  await begin(page, "Skill check");
  await advance(page, () => page.locator(".option", { hasText: /^Spot/ }).click());
  while (!(await button(page, "Use my dice").isVisible())) {
    await advance(page, () => page.keyboard.press("Enter"));
  }
  await page.getByLabel("Or roll real dice").fill("7");
  await page.reload();
  await button(page, "Use my dice").waitFor();
  await assertSound(page, "an action's question");
  assert.equal((await chapters(server, id)).length, 1);

  await button(page, "Use my dice").click();
  await button(page, "Undo this").waitFor();
  const [{ history, lines }] = await chapters(server, id);
  assert.equal(history.find(({ key }) => key === "skill").answer, "spot");
  assert.deepEqual(history.at(-1), { key: "roll", dice: "1d20", answer: "7", by: "player" });
  assert.deepEqual(await page.locator(".told p").allTextContents(), lines);
  await button(page, "Undo this").click();
  await page.locator(".question").waitFor({ state: "detached" });
  assert.equal((await chapters(server, id)).length, 1);
});

test("a second tab cannot take the same action again", async (t) => {
  const { server, open } = await startOnPhone(t);
  const id = await server.make("touhou");
  const first = await open(`record/${id}`);
  await begin(first, "Skill check");
  const second = await open(`record/${id}`);
  await second.locator(".question").waitFor();

  await button(first, "Finish the rest for me").click();
  await button(first, "Undo this").waitFor();
  await button(second, "Finish the rest for me").click();
  await second.getByText("This was changed elsewhere").waitFor();
  await field(second, "Find an action").waitFor();
  assert.equal((await chapters(server, id)).length, 2);
});

test("a barred action says why, and the GM waives it", async (t) => {
  const { server, open } = await startOnPhone(t);
  const id = await server.make("touhou");
  await server.act([id], "wound", { amount: "1" });
  const { actions } = await server.api(`actions?ids=${id}`);
  const { name, bar, rule } = actions.find((action) => action.id === "level");

  const page = await open(`record/${id}`);
  await page.locator(".today").waitFor();
  await field(page, "Find an action").fill(name);
  await page.getByRole("button", { name: bar }).click();
  await field(page, "The GM’s reason to waive it").fill("A gift of the gods");
  await assertSound(page, "a refusal");
  await button(page, "Waive").click();
  await button(page, "Finish the rest for me").click();
  await button(page, "Undo this").waitFor();
  const [{ lines }] = await chapters(server, id);
  assert.equal(lines.at(-1), `The GM waived ${rule}: A gift of the gods`);
});

test("a party is founded from the roster, acts as one, and loses a member", async (t) => {
  const { server, open } = await startOnPhone(t);
  const ids = [
    await server.make("touhou", { name: "Aki" }),
    await server.make("touhou", { name: "Ben" }, 2),
  ];
  const page = await open();
  await field(page, "Select Aki").check();
  await field(page, "Select Ben").check();
  await link(page, "Act together").click();
  await page.locator(".block").nth(1).waitFor();
  await assertSound(page, "acting together");
  await button(page, "Found a party").click();
  await field(page, "Its name").fill(HOSTILE);
  await button(page, "Found it").click();
  await sheetTitled(page, HOSTILE).waitFor();

  await begin(page, "Write in the story");
  await page.getByRole("textbox").fill(HOSTILE);
  await button(page, "Next").click();
  await button(page, "Undo this").waitFor();
  assert.deepEqual(await page.locator(".told p").allTextContents(), [HOSTILE, HOSTILE]);
  for (const id of ids) assert.deepEqual((await chapters(server, id))[0].lines, [HOSTILE]);
  await assertSound(page, "a party");

  await link(page, "Name and members").click();
  await page.getByRole("checkbox", { name: /^Ben/ }).uncheck();
  await assertSound(page, "a party's members");
  await button(page, "Save").click();
  await page.getByText("A party of 1").waitFor();
});

test("a member sits out what a party does, and their sheets are printed together", async (t) => {
  const { server, open } = await startOnPhone(t);
  const members = [];
  for (const name of ["Aki", "Ben", "Cho"]) members.push(await server.make("touhou", { name }));
  const party = await server.api("parties", { name: "Cranes", members });
  const page = await open(`record/${party.id}`);
  await field(page, "Ben takes part").uncheck();
  await page.reload();
  await begin(page, "Gain experience");
  await button(page, "Finish the rest for me").click();
  await button(page, "Undo this").waitFor();
  assert.deepEqual(await page.locator(".told h3").allTextContents(), ["Aki", "Cho"]);
  assert.notEqual((await chapters(server, members[1]))[0].name, "Gain experience");

  await link(page, "Print their sheets").click();
  await sheetTitled(page, "Cho").waitFor();
  assert.deepEqual(await page.locator(".sheet h2").allTextContents(), ["Aki", "Ben", "Cho"]);
});

test("the calendar passes days into the next month, and the group notes an item", async (t) => {
  const { server, open } = await startOnPhone(t);
  const page = await open("gm/calendar");
  await field(page, "Days").fill("32");
  await button(page, "Pass them").click();
  await page.locator(".days [aria-current]", { hasText: /^3$/ }).waitFor();
  assert.deepEqual((await server.api("calendar")).today, { year: 1, month: 2, day: 3 });
  await assertSound(page, "the calendar");

  await link(page, "Spells and items").click();
  await field(page, "A spell or an item").fill("katana");
  await button(page, "Look up").click();
  await page.getByRole("textbox", { name: "The group’s note" }).fill(HOSTILE);
  await button(page, "Save").click();
  await link(page, "Katana").waitFor();
  assert.equal((await server.api("lore?game=oa")).lore[0].note, HOSTILE);
  await assertSound(page, "the group's notes");
});

test("a relative is typed on the paper form", async (t) => {
  const { server, open } = await startOnPhone(t);
  const page = await open("paper/eotfm");
  const names = page.getByRole("textbox", { name: /^Name/ });
  await names.fill("Old Tarō");
  await button(page, "Add a relative").click();
  await names.nth(1).fill("Tomoe");
  await page.reload();
  await page.locator(".tree").getByText("Tomoe").first().waitFor();
  await assertSound(page, "paper with a relative");
  await button(page, "Keep it").click();
  await page.waitForURL("**/record/*");
  const { relatives } = await server.api(`records/${idOf(page)}`);
  assert.match(relatives.find(({ name }) => name === "Tomoe").relation, /sister/);
});

test("a year's event makes its people, and the year goes on the calendar", async (t) => {
  const { server, open } = await startOnPhone(t);
  const page = await open("make/oa/year?seed=1");
  await button(page, "Keep it").click();
  await page.waitForURL("**/record/*");
  await button(page, "Make the people").first().click();
  const shown = page.locator("dialog .block > b");
  await shown.first().waitFor();
  await assertSound(page, "an event's people");
  await page.getByRole("button", { name: /^Keep/ }).click();
  await page.getByText("Kept in the roster").waitFor();
  const kept = (await server.api("roster?limit=500")).entries.slice(0, -1).map(({ name }) => name);
  assert.deepEqual(kept.reverse(), await shown.allTextContents());

  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: /^Put on the calendar/ }).click();
  await link(page, "Open the calendar").click();
  await page.locator(".events li").first().waitFor();
  await assertSound(page, "a month's events");
});

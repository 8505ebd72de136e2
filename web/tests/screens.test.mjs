import assert from "node:assert/strict";
import { test } from "node:test";
import { startApp, startOnPhone } from "./app.mjs";
import { assertAccessible, assertSound } from "./checks.mjs";
import { button, field, HOSTILE, idOf, link, save, select, sheetTitled } from "./page.mjs";

const ACCENTED = `${HOSTILE} Ōtomo ⑨`;
const BUSHI = { race: "human", class: "bushi", level: "3", name: "Kōno Jirō" };

/** Presses Tab until the target has the focus. */
async function tabTo(page, target) {
  const element = await target.elementHandle();
  for (let presses = 0; presses < 200; presses++) {
    if (await element.evaluate((it) => it === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab never reaches ${target}`);
}

test("every screen is accessible in light and dark, and fits a phone", async (t) => {
  const { server, games, address, open } = await startOnPhone(t);
  const id = await server.make("oa", { class: "samurai", name: "W".repeat(60) });
  await server.api("roll", { expression: "3d6" });
  // Each screen, and something that it shows only once it has loaded.
  const screens = {
    "": ".entries li",
    "make/oa/character?seed=1&count=3": ".block",
    "paper/oa": ".field",
    [`record/${id}/edit`]: ".field",
    [`record/${id}/notes`]: "textarea",
    [`record/${id}/items`]: "text=Add an item",
    [`record/${id}/family`]: "text=Add a relative",
    [`record/${id}/gm`]: "text=Waive a rule",
    "print?blank=oa": ".unfilled",
    "gm/tables/oa/birth": ".markup table",
    "gm/generators": ".generators",
    "gm/dice": ".logged",
    "gm/notes": "textarea",
    "gm/rules": "text=What would change",
    campaign: "time",
  };
  for (const game of games) screens[`record/${await server.make(game.id)}`] = ".reading .sheet";

  const page = await open();
  for (const [path, landmark] of Object.entries(screens)) {
    await page.goto(address(path));
    await page.locator(landmark).first().waitFor();
    await assertSound(page, `/${path}`);
  }
  await page.locator(".value[data-key]").first().click();
  await page.locator(".total:not(:empty)").waitFor();
  await assertAccessible(page, "a number's terms");
});

test("the keyboard alone makes, keeps, explains and rolls", async (t) => {
  const { server, open } = await startApp(t);
  const page = await open();
  const press = async (target) => {
    await tabTo(page, target);
    await page.keyboard.press("Enter");
  };
  await press(page.getByRole("link", { name: "Make one now" }));
  const previewed = await page.locator(".sheet h2").textContent();
  await press(button(page, "Keep it"));
  await page.waitForURL("**/record/*");
  await sheetTitled(page, previewed).waitFor();

  const value = page.locator('.value[data-key="save.spell"]');
  await press(value);
  await page.locator("dialog .terms-table").waitFor();
  await press(page.locator("dialog").getByRole("button", { name: /^Roll / }));
  const shown = await page.locator("dialog .roll-result strong").textContent();
  assert.equal((await server.api("rolls")).rolls[0].result, shown);
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  assert(await value.evaluate((it) => it === document.activeElement));
});

test("pins hold for a batch, and Back returns to the batch before", async (t) => {
  const { server, open } = await startApp(t);
  const page = await open("make/oa/character");
  const first = await page.locator(".sheet h2").textContent();
  await page.getByRole("combobox", { name: "Class" }).first().selectOption("kensai");
  await field(page, "How many").fill("20");
  await button(page, "Make again").click();
  await button(page, "Keep all 20").waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0);
  const names = await page.locator(".block > b:first-child").allTextContents();
  await page.goBack();
  await sheetTitled(page, first).waitFor();
  await page.goForward();
  await button(page, "Keep all 20").click();
  await page.locator(".entries li").nth(19).waitFor();
  const { entries } = await server.api("roster");
  assert.deepEqual(entries.map(({ name }) => name).sort(), names.sort());
  assert(entries.every(({ summary }) => summary.includes("kensai")));
});

test("the game chosen at home is the one at hand on every screen", async (t) => {
  const { open } = await startApp(t);
  const page = await open();
  await page.getByRole("radio", { name: "Touhou d20" }).check();
  await link(page, "Make NPCs").click();
  await page.waitForURL("**/make/touhou/npc?*");
  await link(page, "GM screen").click();
  assert.equal(await page.locator(".index h2").first().textContent(), "Touhou d20");
  for (const tab of ["House rules", "Spells and items", "Fights"]) {
    await link(page, tab).click();
    await link(page, tab).and(page.locator("[aria-current]")).waitFor();
    assert.equal(await select(page, "Game").inputValue(), "touhou", tab);
  }
});

test("a name is shown as typed, and found without its accents", async (t) => {
  const { server, open } = await startApp(t);
  const id = await server.make("oa", BUSHI);
  await server.make("oa", { name: "Somebody Else" });
  const page = await open(`record/${id}/edit`);
  await page.getByRole("textbox", { name: /^Name/ }).fill(ACCENTED);
  await save(page);
  await page.getByRole("heading", { level: 1, name: ACCENTED, exact: true }).waitFor();
  await sheetTitled(page, ACCENTED).waitFor();

  await link(page, "Characters").click();
  await page.getByRole("searchbox").fill("otomo");
  await page.getByText("Somebody Else").waitFor({ state: "detached" });
  await field(page, `Select ${ACCENTED}`).check();
  await link(page, "Print stat blocks").click();
  assert.equal(await page.locator(".block > b").first().textContent(), ACCENTED);
});

test("two tabs never overwrite each other in silence", async (t) => {
  const { server, open } = await startApp(t);
  const id = await server.make("oa", BUSHI);
  const notes = async () => (await server.api(`records/${id}`)).notes;
  const [one, two] = [await open(`record/${id}/notes`), await open(`record/${id}/notes`)];
  await field(two, "Notes").waitFor();
  await field(one, "Notes").fill("Owes the abbot");
  await field(two, "Notes").fill("Fears the sea");
  await save(one);
  await button(two, "Save").click();
  await two.getByRole("alert").getByText("Owes the abbot").waitFor();
  assert.equal(await notes(), "Owes the abbot");

  await two.reload();
  assert.equal(await field(two, "Notes").inputValue(), "Fears the sea");
  await button(two, "Save mine over it").click();
  await two.getByText("Saved.", { exact: true }).waitFor();
  assert.equal(await notes(), "Fears the sea");
});

test("a lost server is announced, and what was typed is kept", async (t) => {
  const { server, open } = await startApp(t);
  const id = await server.make("oa", BUSHI);
  const page = await open(`record/${id}/notes`);
  await field(page, "Notes").fill("Hid the seal in the well");
  await server.stop();
  await button(page, "Save").click();
  await page.getByText("kiai is not answering").waitFor();
  await server.start();
  await page.getByText("kiai is not answering").waitFor({ state: "detached" });
  await save(page);
  assert.equal((await server.api(`records/${id}`)).notes, "Hid the seal in the well");
});

test("a character of each game is copied from paper, across a reload", async (t) => {
  const { server, games, open } = await startApp(t);
  for (const game of games) {
    const page = await open(`paper/${game.id}`);
    const strength = page.getByRole("spinbutton", { name: /^(Strength|STR)$/ });
    await page.getByRole("textbox", { name: /^Name/ }).fill("Old Tarō");
    await strength.fill("17");
    await page.reload();
    assert.equal(await strength.inputValue(), "17");
    await button(page, "Keep it").click();
    await page.waitForURL("**/record/*");
    const record = await server.api(`records/${idOf(page)}`);
    assert.equal(record.name, "Old Tarō");
    assert.equal(record.numbers.find(({ key }) => key === "str").text, "17");
    await page.close();
  }
});

test("gear is edited from the price list or as written", async (t) => {
  const { server, open } = await startApp(t);
  const id = await server.make("eotfm");
  const { revision } = await server.api(`records/${id}`);
  const { fields } = await server.api(`records/${id}/form`, { revision, values: [], save: false });
  const gear = fields.find((each) => each.takes_any && each.entries);
  const item = gear.entries.find(({ count }) => !count).name;

  const page = await open(`record/${id}/edit`);
  await page.locator("summary", { hasText: gear.label }).first().click();
  await page.getByRole("searchbox").fill(item);
  await button(page, `One more: ${item}`).click();
  await field(page, `How many: ${item}`).fill("7");
  await page.getByRole("searchbox").fill("Lucky pebble");
  await button(page, "Add “Lucky pebble” as written").click();
  await save(page);
  const sheet = (await server.api(`records/${id}`)).html.toLowerCase();
  assert(sheet.includes(`${item.toLowerCase()} ×7`));
  assert(sheet.includes("lucky pebble"));
});

test("a sheet takes an adjustment, an item, a relative and a portrait", async (t) => {
  const { server, open } = await startApp(t);
  const id = await server.make("samurai");
  const page = await open(`record/${id}`);
  const hitPoints = page.locator('.value[data-key="hp"]');
  const before = Number(await hitPoints.textContent());
  await hitPoints.click();
  await page.getByText("Adjust, as the GM").click();
  await field(page, "Add").fill("5");
  await field(page, "Reason").fill("A blessing");
  await button(page, "Adjust").click();
  await page.locator(".terms-table").getByText("A blessing").waitFor();
  assert.equal(Number(await hitPoints.textContent()), before + 5);
  await button(page, "Close").click();

  await link(page, "One-off items").click();
  await button(page, "Add an item").click();
  await field(page, "Item").fill("A cracked bell");
  await save(page);
  await page.locator(".sheet").getByText("A cracked bell").waitFor();

  await link(page, "Relatives").click();
  await button(page, "Add a relative").click();
  await field(page, "Name").fill("Tomoe-hime");
  await save(page);
  await page.locator(".tree").getByText("Tomoe-hime").first().waitFor();

  await link(page, "Notes and portrait").click();
  const photo = { name: "photo.png", mimeType: "image/png", buffer: await page.screenshot() };
  await field(page, "Choose a picture").setInputFiles(photo);
  const width = await page.locator("img.portrait").evaluate(async (image) => {
    await image.decode();
    return image.naturalWidth;
  });
  assert.equal(width, 480);
});

test("undo brings back a deleted character", async (t) => {
  const { server, open } = await startApp(t);
  const page = await open(`record/${await server.make("oa", BUSHI)}`);
  await button(page, "Delete").click();
  await page.getByText("Nobody yet").waitFor();
  await page.getByRole("button", { name: /^Undo: Delete/i }).click();
  await page.getByRole("link", { name: BUSHI.name }).waitFor();
});

test("an export goes into a new campaign, and each tab keeps its own", async (t) => {
  const { server, open } = await startApp(t);
  await server.make("oa", BUSHI);
  const page = await open("campaign");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Export").click(),
  ]);
  await field(page, "Name of a new campaign").fill("The 河野 wars");
  await button(page, "Create").click();
  await page.getByText("Nobody yet").waitFor();

  await (await open()).getByRole("link", { name: BUSHI.name }).waitFor();
  await link(page, "Campaign").click();
  await page.getByRole("heading", { name: "The 河野 wars" }).waitFor();
  await field(page, "Import a file").setInputFiles(await download.path());
  await page.locator(".notice").waitFor();
  await link(page, "Characters").click();
  await page.getByRole("link", { name: BUSHI.name }).waitFor();
});

test("the GM rolls on a table and in the tray, and both are logged", async (t) => {
  const { open } = await startApp(t);
  const page = await open("gm");
  await page.getByRole("searchbox").fill("character birth");
  await page.getByRole("link", { name: "Character birth" }).click();
  await field(page, "Modifier").fill("-50");
  await button(page, "Roll 2d10").click();
  assert.equal(await page.locator(".roll-result strong").textContent(), "Outcast");

  await link(page, "Dice").click();
  await page.locator(".logged").waitFor();
  await field(page, "Dice").fill("3d1+4");
  await button(page, "Roll").click();
  await page.locator(".logged").nth(1).waitFor();
  assert.deepEqual(await page.locator(".logged strong").allTextContents(), ["7", "Outcast"]);
});

test("a note is kept, and a character is duplicated and retired", async (t) => {
  const { server, open } = await startApp(t);
  await server.make("oa", BUSHI);
  const page = await open("gm/notes");
  await field(page, "Title").fill(HOSTILE);
  await page.getByRole("textbox", { name: "Text" }).fill("The ferry is late");
  await save(page);
  await link(page, HOSTILE).waitFor();
  await link(page, "+ A new note").click();
  await page.waitForFunction(() => document.querySelector("textarea")?.value === "");

  await link(page, "Characters").click();
  await field(page, `Select ${BUSHI.name}`).check();
  await button(page, "Duplicate").click();
  await page.locator(".entries li").nth(1).waitFor();
  await page.locator(".entries input").last().check();
  await button(page, "Retire").click();
  await page.locator(".entries li").nth(1).waitFor({ state: "detached" });
  assert.equal((await server.api("roster?retired=1")).total, 1);
});

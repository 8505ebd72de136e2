import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./app.mjs";
import { assertSound } from "./checks.mjs";
import { toPairs } from "./harness.mjs";
import { advance, button, field, HOSTILE, link, MOST_STEPS } from "./page.mjs";
import { startTable, visit } from "./table.mjs";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const logged = (page, text) => page.locator(".logged", { hasText: text });
const results = (page) => page.locator(".logged strong").allTextContents();

async function roll(page, dice, faces) {
  await field(page, "Dice").fill(dice);
  if (faces) await field(page, "Their faces").fill(faces);
  await Promise.all([page.waitForResponse("**/api/roll?*"), page.keyboard.press("Enter")]);
}

test("the GM invites a player, hands over a character, and revokes the link", async (t) => {
  const { server, openAsGm, join } = await startTable(t);
  const id = await server.make("oa", { name: "Aki" });
  const gm = await openAsGm({ viewport: PHONE, permissions: ["clipboard-read"] });
  await link(gm, "Table").click();
  await field(gm, "A player’s name").fill(HOSTILE);
  await button(gm, "Invite").click();
  await gm.locator(".qr").evaluate((image) => image.decode());
  await button(gm, "Copy").click();
  const invitation = await gm.evaluate(() => navigator.clipboard.readText());
  assert.equal(invitation, await field(gm, "Or send the link").inputValue());
  await assertSound(gm, "an invitation");

  const { page } = await join(invitation);
  await heading(page, HOSTILE).waitFor();
  await gm.getByText(`${HOSTILE} has joined.`).waitFor();
  await button(gm, "Close").click();
  await assertSound(page, "a new player's home");

  await button(gm, `Give a character to ${HOSTILE}`).click();
  await gm.getByRole("button", { name: /^Aki/ }).click();
  await gm.getByText("Plays Aki").waitFor();
  await assertSound(gm, "the table");
  await page.getByRole("link", { name: /^Aki/ }).click();
  await page.locator(".reading .sheet").waitFor();
  for (const name of ["Delete", "Duplicate", "Retire", "Export to…", "Hand over Aki"]) {
    assert.equal(await button(page, name).count(), 0, name);
  }
  assert.equal(await page.getByRole("button", { name: /undo|redo/i }).count(), 0);
  for (const tab of await page.getByLabel("This record").getByRole("link").all()) {
    await tab.click();
    assert.equal(await page.getByText(/waive|Reverse/).count(), 0);
  }

  await visit(gm, `record/${id}`);
  await button(gm, "Hand over Aki").click();
  await button(gm, "The GM").click();
  await heading(page, "Nothing here").waitFor();

  await link(gm, "Table").click();
  gm.once("dialog", (question) => question.accept());
  await button(gm, `Revoke ${HOSTILE}`).click();
  await page.getByText("Ask your GM for a new link").waitFor();
  await assertSound(page, "a link that has ended");
  assert.equal((await page.reload()).status(), 401);
});

test("a player makes a character step by step, undisturbed by other changes", async (t) => {
  const { server, seat } = await startTable(t);
  const { page } = await seat("Ann");
  const begin = () => page.getByRole("button", { name: /^Step by step/ }).click();
  await begin();
  await button(page, "Discard draft").click();
  await begin();
  await button(page, "Finish the rest for me").click();
  await page.getByText(/^Earlier answers/).click();
  await advance(page, () => button(page, "Change: Name (family name first)").click());
  const name = page.locator(".question").getByRole("textbox");
  await name.fill("Tomoe");
  await Promise.all([page.waitForResponse("**/api/drafts/*"), server.make("oa")]);
  await page.keyboard.type(" Gozen\n");
  await button(page, "Finish the rest for me").and(page.locator(":disabled")).waitFor();
  await button(page, "Keep it").click();
  await page.waitForURL("**/record/*");
  const { cards } = await server.api("cards");
  assert.deepEqual(
    cards.map(({ name, owner }) => [name, owner]),
    [["Tomoe Gozen", "Ann"]],
  );
});

test("rolls say who made them and with what dice, and secret ones stay secret", async (t) => {
  const { openAsGm, seat } = await startTable(t);
  const gm = await openAsGm();
  const { page: ann } = await seat("Ann");
  const { page: bo, relay } = await seat("Bo");
  await visit(gm, "gm/dice");
  await link(ann, "Dice").click();

  await field(ann, "Real dice").check();
  await roll(ann, "2d6+1", "3 5");
  await bo.locator(".announced", { hasText: /^Ann.*real dice\s+9$/ }).waitFor();
  await assertSound(bo, "someone else's roll");
  await logged(gm, /^Ann9.*real dice/).waitFor();

  await field(gm, "Roll in secret").check();
  await gm.reload();
  await roll(gm, "1d1+770076");
  await logged(gm, /770077.*secret/).waitFor();
  await field(ann, "Only the GM sees it").check();
  await roll(ann, "1d6+880080", "6");
  await logged(gm, /^Ann880086.*secret/).waitFor();
  await field(gm, "Roll in secret").uncheck();
  await roll(gm, "4d1");

  await link(bo, "Dice").click();
  for (const page of [ann, bo]) await logged(page, /^The GM4/).waitFor();
  assert.deepEqual(await results(ann), ["4", "880086", "9"]);
  assert.deepEqual(await results(bo), ["4", "9"]);
  for (const { text } of relay.received()) assert.doesNotMatch(text, /77007[67]|88008[06]/);
  await assertSound(ann, "a player's dice");
  await link(ann, "Odds").click();
  await ann.locator(".chart").waitFor();
});

test("a phone catches up after losing the network or sleeping, and keeps its typing", async (t) => {
  const { server, seat, update } = await startTable(t);
  const { page, relay } = await seat("Ann");
  const id = await server.make("oa", { name: "Aki" });
  await update(id, { owner: "Ann" });
  await visit(page, `record/${id}/notes`);
  await field(page, "Notes").fill("Owes the abbot");

  relay.cut();
  await page.getByText("Reconnecting…").waitFor();
  await update(id, { extras: [{ name: "A cracked bell", count: 1 }] });
  await assertSound(page, "reconnecting");
  relay.cut(false);
  await page.locator(".sheet").getByText("A cracked bell").waitFor();
  await page.getByText("Reconnecting…").waitFor({ state: "detached" });
  await page.keyboard.type(" a horse");
  await button(page, "Save").click();
  await page.getByText("Saved.", { exact: true }).waitFor();
  assert.equal((await server.api(`records/${id}`)).notes, "Owes the abbot a horse");

  await link(page, "Dice").click();
  await page.getByText("Every roll is logged here").waitFor();
  const hide = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const isOnline = async () => (await server.api("players")).players[0].online;
  await hide(true);
  while (await isOnline()) await page.waitForTimeout(50);
  await server.api("roll", { expression: "3d1" });
  await hide(false);
  await logged(page, "3d1").waitFor();

  await page.context().setOffline(true);
  await page.getByText("Reconnecting…").waitFor();
  await server.api("roll", { expression: "5d1" });
  await page.context().setOffline(false);
  await logged(page, "5d1").waitFor();
  assert.deepEqual(await results(page), ["5", "3"]);
});

test("a Touhou defender is called out of turn for her defence, roll and bomb", async (t) => {
  const { server, openAsGm, seat, update } = await startTable(t);
  const { page } = await seat("Ann");
  const ids = [
    await server.make("touhou", { name: "Hina", level: "5" }),
    await server.make("touhou", { name: "Suzu", level: "5" }, 2),
  ];
  await update(ids[1], { owner: "Ann" });
  const entrants = ids.map((id, side) => ({ side, id }));
  const options = toPairs({ mode: "duel", challenger: "side-2", exhibition: "yes" });
  const { id } = await server.api("fights", { game: "touhou", entrants, options });
  const gm = await openAsGm();
  await visit(gm, `fight/${id}`);
  await visit(page, `record/${ids[1]}`);
  await page.locator(".value[data-key]").first().click();

  const step = async (page, control) => {
    const [response] = await Promise.all([page.waitForResponse("**/step?*"), control.click()]);
    assert(response.ok(), await response.text());
    await page.evaluate(() => new Promise(requestAnimationFrame));
    return server.api(`fights/${id}`);
  };
  await step(gm, gm.getByRole("button", { name: /^Attack first/ }));
  let fight = await server.api(`fights/${id}`);
  for (let n = 0; n < MOST_STEPS && !fight.waiting_for; n++) {
    fight = await step(gm, gm.locator(".usual"));
  }
  await gm.getByText("Waiting for Ann").waitFor();
  await assertSound(gm, "a fight that waits");

  // The call gets through even to an open dialog.
  const call = page.getByRole("link", { name: /^Your move/ });
  await call.waitFor();
  assert.equal(await page.evaluate(() => window.buzzes), 1);
  await assertSound(page, "the call to a fight");
  await call.click();
  await heading(page, "How to defend?").waitFor();
  await assertSound(page, "a defence");

  // Her answers reach the GM's screen without taking the keyboard away.
  const entry = field(gm, "Anything else that happens");
  await entry.fill("It begins");
  fight = await step(page, page.getByRole("button", { name: /^Just dodge/ }));
  await heading(gm, fight.question.label).waitFor();
  await gm.keyboard.type(" to rain");
  assert.equal(await entry.inputValue(), "It begins to rain");

  await heading(page, "Suzu's defense roll").waitFor();
  await page.getByLabel("Or roll real dice").fill("1");
  await step(page, button(page, "Use my dice"));
  await gm.locator(".announced", { hasText: /^Ann.*real dice/ }).waitFor();
  await page.getByRole("heading", { name: /Bomb out\?$/ }).waitFor();
  await step(page, page.getByRole("button", { name: /^No bomb/ }));
  await gm.locator(".log li", { hasText: /Hina attacks Suzu.* against 1 \+/ }).waitFor();
});

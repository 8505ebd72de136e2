import assert from "node:assert/strict";
import { test } from "node:test";
import { assertSound } from "./checks.mjs";
import { toPairs } from "./harness.mjs";
import { begin, button, field, idOf, link, MOST_STEPS } from "./page.mjs";
import { startTable, visit } from "./table.mjs";

const SECRET_NAME = "Heron-in-Fog";
const ELDER = "Grandmother Kagerou";
const OWN_NOTE = "Report to the bell tower";
const GM_NOTE = "The abbot is a fox";
const OGRE = { name: "Ogre", hp: "731" };

// Seed 1 gives this character ninja-to, shuriken and grenades.
const NINJA =
  "seed=1&set.level=3&set.race=human&set.name=Aki&set.class=ninja&set.cover_class=bushi";

/** What only the ninja's player and the GM may know. The first must be seen to receive them. */
const OF_THE_NINJA = [
  /ninja/i,
  /ninja-to/i,
  /shuriken/i,
  /grenade/i,
  /thieves/i,
  /tightrope/i,
  /pole.vault/i,
  /assassinat/i,
  /backstab/i,
  /disguise/i,
  /hold.breath/i,
  /double.life/i,
  new RegExp(SECRET_NAME, "i"),
  new RegExp(ELDER, "i"),
  new RegExp(OWN_NOTE, "i"),
];
const OF_THE_GM = [new RegExp(GM_NOTE, "i"), new RegExp(`\\b${OGRE.hp}\\b(?!\\r\\n)`)];

/** All that a phone received, but for files that are byte for byte the GM's too. */
async function bytesOf({ relay }, server) {
  const kept = [];
  for (const { path, text } of relay.received()) {
    assert.doesNotMatch(text, /^content-encoding:/im, "a search cannot read what is compressed");
    const isFile = /^\/([\w.]+)?$/.test(path) && text.startsWith("HTTP/1.1 200");
    const headers = text.split("\r\n\r\n", 1)[0];
    if (isFile) assert.equal(text, `${headers}\r\n\r\n${await (await server.fetch(path)).text()}`);
    kept.push(isFile ? headers : text);
  }
  return kept.join("\n");
}

function assertFreeOf(bytes, secrets) {
  const around = ({ index }) => bytes.slice(Math.max(index - 100, 0), index + 50);
  const found = secrets.flatMap((secret) => [...bytes.matchAll(new RegExp(secret, "gi"))]);
  assert.deepEqual([...new Set(found.map(around))], []);
}

async function makeNinja(page) {
  await visit(page, `make/oa/character?${NINJA}`);
  await button(page, "Keep it").click();
  await page.waitForURL("**/record/*");
  const id = idOf(page);

  await begin(page, "new-name");
  await page.getByRole("button", { name: /^Secret name/ }).click();
  await page.locator(".question").getByRole("textbox").fill(SECRET_NAME);
  await button(page, "Next").click();
  await button(page, "Undo this").waitFor();

  await link(page, "Relatives").click();
  await button(page, "Add a relative").click();
  await field(page, "Name").fill(ELDER);
  await button(page, "Save").click();
  await page.getByText("Saved.", { exact: true }).waitFor();
  await link(page, "Notes and portrait").click();
  await field(page, "Notes").fill(OWN_NOTE);
  await button(page, "Save").click();
  await page.getByText("Saved.", { exact: true }).waitFor();
  await link(page, "Sheet").click();
  return id;
}

async function useNinjaSkills(page, onlooker) {
  await page.getByRole("button", { name: /^Tightrope \d/ }).click();
  await page
    .locator("dialog")
    .getByRole("button", { name: /^Roll / })
    .click();
  const result = await page.locator("dialog .roll-result strong").textContent();
  await onlooker.locator(".announced", { hasText: `Ann Aki ${result}` }).waitFor();
  await page.keyboard.press("Escape");

  await begin(page, "Check a skill");
  await page
    .locator(".question")
    .getByRole("button", { name: /^Disguise/ })
    .click();
  await button(page, "Finish the rest for me").click();
  await button(page, "Undo this").waitFor();
}

test("a roll and a fight arrive live, and no byte gives a ninja away", async (t) => {
  const { server, openAsGm, seat, update } = await startTable(t);
  const gm = await openAsGm();
  const [ann, bo] = [await seat("Ann"), await seat("Bo")];
  await server.api("notes", { name: GM_NOTE, text: GM_NOTE });
  const samurai = await server.make("oa", { name: "Ben", class: "samurai", level: "3" }, 2);
  await update(samurai, { owner: "Bo" });

  const ninja = await makeNinja(ann.page);
  const card = bo.page.locator(".cards li", { hasText: "Aki" });
  await card.getByText(/bushi/i).waitFor();
  await assertSound(bo.page, "a player's home");
  await useNinjaSkills(ann.page, bo.page);

  const ogre = { side: 1, kind: "foe", pins: toPairs({ ...OGRE, damage: "1d1" }) };
  const entrants = [{ side: 0, id: ninja }, { side: 0, id: samurai }, ogre];
  let fight = await server.api("fights", { game: "oa", entrants });
  await visit(gm, `fight/${fight.id}`);
  await bo.page.getByRole("link", { name: /against Ogre/ }).click();

  // Until the ninja, called from her sheet, has struck with her own sword.
  const pages = { Ann: ann.page, Bo: bo.page };
  const sword = ann.page.locator(".question").getByRole("button", { name: /ninja-to/i });
  const struck = () => fight.log?.some(({ lines }) => /ninja-to/i.test(lines));
  for (let n = 0; n < MOST_STEPS && !struck(); n++) {
    const page = pages[fight.waiting_for] ?? gm;
    if (!page.url().includes("/fight/")) {
      await page.getByRole("link", { name: /^Your move/ }).click();
      await bo.page.getByText("Waiting for Ann").waitFor();
    }
    await page.locator(".usual").waitFor();
    const drawn = page === ann.page && (await sword.count()) > 0;
    const control = drawn ? sword.first() : page.locator(".usual");
    await Promise.all([page.waitForResponse("**/step?*"), control.click()]);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    fight = await server.api(`fights/${fight.id}`);
  }
  assert(struck());
  await bo.page
    .locator(".log li", { hasText: /^Aki acts/ })
    .first()
    .waitFor();
  await assertSound(bo.page, "a player's fight");
  await button(gm, "Rout side 2").click();
  await bo.page.getByRole("heading", { name: /wins?/ }).waitFor();

  // Bo looks at everything that the page offers, and at his companion's address.
  await bo.page.locator(".fighter", { hasText: "Ben" }).click();
  await bo.page.locator(".reading .sheet").waitFor();
  await link(bo.page, "Story").click();
  await bo.page.locator(".timeline li").first().waitFor();
  await link(bo.page, "Dice").click();
  await bo.page.locator(".logged", { hasText: /^Ann/ }).first().waitFor();
  await visit(bo.page, `record/${ninja}`);
  await bo.page.getByText("Nothing here").waitFor();

  const [annHas, boHas] = [await bytesOf(ann, server), await bytesOf(bo, server)];
  for (const secret of OF_THE_NINJA) assert.match(annHas, secret);
  assert.match(boHas, /event: ?roll/);
  assertFreeOf(boHas, [...OF_THE_NINJA, ...OF_THE_GM]);
  assertFreeOf(annHas, OF_THE_GM);
});

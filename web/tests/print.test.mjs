import assert from "node:assert/strict";
import { test } from "node:test";
import { startApp } from "./app.mjs";
import { toPairs } from "./harness.mjs";

const SEEDS = 6;
/** A4, less the margins, in pixels. */
const PRINTED = { width: 695, height: 1024 };

const AT_FIRST_LEVEL = [
  { game: "eotfm", pages: 1 },
  { game: "samurai", pages: 1 },
  { game: "oa", pins: { class: "samurai" }, pages: 2 },
  // The second is for the spell card.
  { game: "touhou", pages: 2 },
];

async function openSheets({ server, open }, game, pins = {}) {
  const order = { game, pins: toPairs(pins), count: SEEDS, seed: 1, save: true };
  const { results } = await server.api("make", order);
  const page = await open(`print?ids=${results.map(({ id }) => id)}`);
  await page.locator(".sheet").first().waitFor();
  return page;
}

test("no new character's sheet spills onto a further page", async (t) => {
  const app = await startApp(t);
  for (const { game, pins, pages } of AT_FIRST_LEVEL) {
    const page = await openSheets(app, game, pins);
    for (const format of ["A4", "Letter"]) {
      const printed = (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g);
      assert(printed.length >= SEEDS, `${game}: each sheet starts a page`);
      assert(printed.length <= SEEDS * pages, `${game}: ${printed.length} pages of ${format}`);
    }
  }
});

test("a printed table stays in its column, and its short cells on one line", async (t) => {
  const app = await startApp(t, { viewport: PRINTED });
  await app.server.api("rules", { game: "oa", revision: 0, packs: [{ name: "ki" }], save: true });
  const orders = [["oa", { level: "9" }], ["touhou", { level: "15" }], ["samurai"], ["eotfm"]];
  for (const [game, pins] of orders) {
    const page = await openSheets(app, game, pins);
    await page.emulateMedia({ media: "print" });
    const faults = await page.evaluate(() => {
      const linesOf = (cell) => {
        const range = new Range();
        range.selectNodeContents(cell);
        return range.getClientRects().length;
      };
      const all = (selector) => [...document.querySelectorAll(selector)];
      return [
        ...all(".grid").filter(
          (grid) => grid.scrollWidth > grid.clientWidth + 1 && grid.getClientRects().length === 1,
        ),
        ...all("td").filter((cell) => /^\d rounds$/.test(cell.textContent) && linesOf(cell) > 1),
      ].map((it) => it.textContent.slice(0, 80));
    });
    assert.deepEqual(faults, [], game);
  }
});

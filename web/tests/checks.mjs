// What must hold of any screen.
import assert from "node:assert/strict";
import axe from "axe-core";

export async function assertAccessible(page, screen) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    // Only the colours differ in the dark.
    const only = colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {};
    const { violations } = await page.evaluate(
      (options) => window.axe.run({ resultTypes: ["violations"], preload: false, ...options }),
      only,
    );
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${screen}, ${colorScheme}: ${id} at ${nodes[0].html}`);
    assert.deepEqual(serious, []);
  }
}

export async function assertFitsWidth(page, screen) {
  const excess = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert(excess <= 0, `${screen} is ${excess} px too wide`);
}

export async function assertSound(page, screen) {
  await assertAccessible(page, screen);
  await assertFitsWidth(page, screen);
}

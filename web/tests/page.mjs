// Finding things on a page, and what several tests do there.

/** A name that must come through as it is typed. */
export const HOSTILE = "<b>x</b> & 河野";
/** A fight that has not got there by now never will. */
export const MOST_STEPS = 40;

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const select = (page, name) => page.getByRole("combobox", { name, exact: true });
export const idOf = (page) => Number(page.url().split("/").at(-1));
export const sheetTitled = (page, name) =>
  page.locator(".sheet").getByRole("heading", { name, exact: true, level: 2 });

/** Does something, and waits until the wizard has moved on to another card. */
export async function advance(page, action) {
  const card = await page.locator(".question").elementHandle();
  await action();
  await page.waitForFunction((it) => !it.isConnected && document.querySelector(".question"), card);
}

/** Finds an action by its name, and begins it with the keyboard. */
export async function begin(page, action) {
  await field(page, "Find an action").fill(action);
  await page.keyboard.press("Enter");
  await page.locator(".question").waitFor();
}

export async function save(page) {
  await button(page, "Save").click();
  await button(page, "Discard changes").waitFor({ state: "detached" });
}

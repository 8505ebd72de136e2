// One browser for a file of tests, and a server on a temporary campaign for each test.
import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { launchBrowser, Server } from "./harness.mjs";

const PATIENCE_MS = 20_000;

export const PHONE = { width: 360, height: 740 };

const browser = await launchBrowser();
after(() => browser.close());

/** Starts a server for one test. The test fails if a page throws or breaks the security policy. */
export async function startServer(test, flags) {
  const folder = await mkdtemp(join(tmpdir(), "kiai-web-"));
  const server = new Server(join(folder, "test.kiai"), flags);
  const contexts = [];
  const faults = [];
  test.after(async () => {
    for (const context of contexts) await context.close();
    await server.stop();
    await rm(folder, { recursive: true });
    assert.deepEqual(faults, []);
  });
  const newContext = async (options) => {
    const context = await browser.newContext(options);
    contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    return context;
  };
  await server.start();
  return { server, newContext, faults };
}

export async function startApp(test, options = {}) {
  const { server, newContext } = await startServer(test);
  const context = await newContext(options);
  const { campaign, games } = await server.api("state");
  const address = (path) => `${server.url}#/${encodeURIComponent(campaign.id)}/${path}`;
  const open = async (path = "") => {
    const page = await context.newPage();
    await page.goto(address(path));
    return page;
  };
  return { server, games, address, open };
}

export const startOnPhone = (test) => startApp(test, { viewport: PHONE });

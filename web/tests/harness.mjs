// A real server on a temporary campaign, and the Chromium on PATH to use it with.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import axe from "axe-core";
import { chromium } from "playwright-core";

const PATIENCE_MS = 20_000;

export const PHONE = { width: 360, height: 740 };

export function launchBrowser() {
  const found = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });
  return chromium.launch({
    executablePath: found.trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

export const toPairs = (values) => Object.entries(values).map(([key, value]) => ({ key, value }));

export class Server {
  constructor(campaign, flags = []) {
    this.campaign = campaign;
    this.flags = flags;
  }

  /** Takes a free port at first, and the same one after a stop. */
  async start() {
    assert(process.env.KIAI, "Set KIAI to the path of the kiai binary.");
    const port = this.url?.port ?? "0";
    const options = ["serve", "--port", port, "--no-browser", "--campaign", this.campaign];
    this.process = spawn(process.env.KIAI, [...options, ...this.flags], {
      stdio: ["ignore", "pipe", "pipe"],
    });
    const complaints = text(this.process.stderr);
    this.exited = once(this.process, "exit");
    for await (const line of createInterface(this.process.stdout)) {
      this.link = line;
      this.url = new URL("/", line);
      // A shared table's link is answered with the GM's cookie.
      const { headers } = await fetch(line, { redirect: "manual" });
      this.cookie = headers.get("set-cookie")?.split(";")[0];
      return;
    }
    assert.fail(`kiai serve ended without printing its address: ${await complaints}`);
  }

  async stop() {
    this.process?.kill();
    await this.exited;
  }

  fetch(path, body) {
    const headers = {
      "Content-Type": "application/json",
      ...(this.cookie && { Cookie: this.cookie }),
    };
    const post = body && { method: "POST", body: JSON.stringify(body) };
    return fetch(new URL(path, this.url), { headers, ...post });
  }

  async api(path, body) {
    const response = await this.fetch(`api/${path}`, body);
    const reply = await response.json();
    assert(response.ok, reply.error);
    return reply;
  }

  /** Keeps a random character, and returns its id. */
  async make(game, pins = {}, seed = 1) {
    const { results } = await this.api("make", { game, pins: toPairs(pins), seed, save: true });
    return results[0].id;
  }

  /** Takes an action, and leaves to kiai what the pins leave open. */
  async act(who, action, pins = {}) {
    const request = { who, action, pins: toPairs(pins), seed: 1 };
    const begun = await this.api("act", request);
    return begun.done ? begun : this.api("act", { ...request, move: "finish" });
  }
}

/** Starts a server for one test. The test fails if a page throws or breaks the security policy. */
export async function startServer(test, browser, flags) {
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

export async function startApp(test, browser, options = {}) {
  const { server, newContext } = await startServer(test, browser);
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

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const sheetTitled = (page, name) =>
  page.locator(".sheet").getByRole("heading", { name, exact: true, level: 2 });

/** Does something, and waits until the wizard has moved on to another card. */
export async function advance(page, action) {
  const card = await page.locator(".question").elementHandle();
  await action();
  await page.waitForFunction((it) => !it.isConnected && document.querySelector(".question"), card);
}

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

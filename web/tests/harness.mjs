// A real server on a campaign, and the Chromium on PATH to use it with.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { chromium } from "playwright-core";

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

  /** Keeps a random character, or with GAME/KIND another thing, and returns its id. */
  async make(what, pins = {}, seed = 1) {
    const [game, kind] = what.split("/");
    const { results } = await this.api("make", {
      game,
      kind,
      pins: toPairs(pins),
      seed,
      save: true,
    });
    return results[0].id;
  }

  /** Takes an action, and leaves to kiai what the pins leave open. */
  async act(who, action, pins = {}) {
    const request = { who, action, pins: toPairs(pins), seed: 1 };
    const begun = await this.api("act", request);
    return begun.done ? begun : this.api("act", { ...request, move: "finish" });
  }
}

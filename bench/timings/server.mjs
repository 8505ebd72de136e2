import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";

/** As docs/api.md writes it, without the query. */
export const routeOf = (method, path) =>
  `${method} /api/${path.replace(/\?.*/, "").replace(/\b(\d+|[A-Z]+)\b/g, "ID")}`;

export const tokenOf = (link) => `${link}`.split("/").at(-1);

export const toPairs = (values) =>
  Object.entries(values).map(([key, value]) => ({ key, value: `${value}` }));

/** `kiai serve`, over loopback. It keeps the times of its calls, by route and case. */
export class Server {
  agent = new Agent({ keepAlive: true });
  times = new Map();

  /** Calls `work` with a server of that program's campaign. */
  static async with(kiai, work, { shared = false } = {}) {
    const server = new Server();
    const began = performance.now();
    const words = ["serve", "--port", "0", "--no-browser"];
    if (shared) words.push("--share", "--listen", "127.0.0.1");
    server.process = spawn(kiai.path, words, {
      ...kiai.options,
      stdio: ["ignore", "pipe", "ignore"],
    });
    const exited = once(server.process, "exit");
    try {
      for await (const line of createInterface(server.process.stdout)) {
        server.url = new URL(line);
        break;
      }
      if (!server.url) throw new Error("kiai serve printed no address.");
      if (shared) server.token = tokenOf(server.url);
      server.launch = performance.now() - began;
      return await work(server);
    } finally {
      server.agent.destroy();
      server.process.kill();
      await exited;
    }
  }

  get megabytes() {
    return /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${this.process.pid}/status`))[1] / 1024;
  }

  /** Of a stream of events, it reads only the first. */
  async fetch(path, method = "GET", body = undefined) {
    const headers = body ? { "Content-Type": "application/json" } : {};
    if (this.token) headers.Authorization = `Bearer ${this.token}`;
    const sent = request(new URL(path, this.url.origin), { method, headers, agent: this.agent });
    const [response] = await once(sent.end(body), "response");
    const endless = response.headers["content-type"].startsWith("text/event-stream");
    const bytes = endless ? (await once(response, "data"))[0] : await buffer(response);
    if (endless) response.destroy();
    if (response.statusCode !== 200) throw new Error(`${method} ${path}: ${bytes}`);
    return { bytes, isJson: response.headers["content-type"].startsWith("application/json") };
  }

  async call(method, path, body, label) {
    const text = body && JSON.stringify(body);
    const began = performance.now();
    const { bytes, isJson } = await this.fetch(`api/${path}`, method, text);
    const took = performance.now() - began;
    const key = label ? `${routeOf(method, path)}: ${label}` : routeOf(method, path);
    if (!this.times.has(key)) this.times.set(key, []);
    this.times.get(key).push(took);
    return isJson && !label?.endsWith("download") ? JSON.parse(bytes) : bytes;
  }

  get(path, label) {
    return this.call("GET", path, undefined, label);
  }

  post(path, body = {}, label = undefined) {
    return this.call("POST", path, body, label);
  }

  /** Takes an action, and leaves to kiai what the pins leave open. */
  async act(who, action, pins = {}) {
    const order = { who, action, pins: toPairs(pins) };
    const begun = await this.post("act", order);
    const { seed, revision, progress } = begun;
    return begun.done
      ? begun
      : this.post("act", { ...order, seed, revision, progress, move: "finish" });
  }
}

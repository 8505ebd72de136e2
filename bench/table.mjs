#!/usr/bin/env node
// bench/table.mjs [--minutes N] [KIAI]
// A shared table of 50 players on loopback: how soon a roll reaches them all, and whether memory
// stays flat. In the second half one player asks for heavy odds, one floods, one reads no events,
// and strangers send half requests. The campaign is in /dev/shm, which leaves out the disk.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { Report } from "./timings/report.mjs";

const PLAYERS = 50;
const PAUSE_MS = 40;

const { values, positionals } = parseArgs({
  options: { minutes: { type: "string", default: "10" } },
  allowPositionals: true,
});
const program = positionals[0] ?? fileURLToPath(new URL("../build/kiai", import.meta.url));
const scratch = mkdtempSync("/dev/shm/kiai-bench-");
const words = `serve --share --listen 127.0.0.1 --port 0 --campaign ${scratch}/table.kiai`;
const server = spawn(program, words.split(" "), { stdio: ["ignore", "pipe", "ignore"] });
process.on("exit", () => {
  server.kill();
  rmSync(scratch, { recursive: true });
});
process.on("SIGINT", () => process.exit(130));

const [link] = await once(createInterface(server.stdout), "line");
const { origin, port } = new URL(link);
const tokenOf = (address) => address.split("/").pop();
const megabytes = () => /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`))[1] / 1024;
const agent = new Agent({ keepAlive: true });

async function open(token, path, body) {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const sent = request(`${origin}/api/${path}`, { method: body ? "POST" : "GET", headers, agent });
  return (await once(sent.end(JSON.stringify(body)), "response"))[0];
}

async function call(token, path, body) {
  const response = await open(token, path, body);
  const reply = await text(response);
  if (response.statusCode !== 200) throw new Error(`${path}: ${reply}`);
  return JSON.parse(reply);
}

const invite = async (name) => tokenOf((await call(tokenOf(link), "players", { name })).link);

/** The roll that is on its way. */
let awaited;

async function join(number) {
  const token = await invite(`Player ${number}`);
  const game = ["oa", "samurai", "eotfm", "touhou"][number % 4];
  const { results } = await call(token, "make", { game, save: true });
  createInterface(await open(token, "events")).on("line", (line) => {
    if (awaited && line.includes(awaited.mark) && --awaited.left === 0) awaited.done();
  });
  return { token, id: results[0].id };
}

async function timeRoll(player, number) {
  const began = performance.now();
  const heard = new Promise((done) => {
    awaited = { mark: `+ ${number} =`, left: PLAYERS, done };
  });
  const rolled = call(player.token, "roll", { expression: `3d6+${number}` });
  await heard;
  const took = performance.now() - began;
  await rolled;
  return took;
}

let misbehaving = false;

async function misbehave() {
  misbehaving = true;
  const [heavy, flooder, sleeper] = [await invite("A"), await invite("B"), await invite("C")];
  (await open(sleeper, "events")).pause();
  const keepOn = async (pause, work) => {
    for (; misbehaving; await sleep(pause)) await work().catch(() => {});
  };
  keepOn(0, () => call(heavy, "odds", { expressions: ["300d20kh150"] }));
  for (let i = 0; i < 4; i++) keepOn(5, () => call(flooder, "rolls"));
  keepOn(10, async () =>
    connect(port, "127.0.0.1")
      .on("error", () => {})
      .resume()
      .write("GET /api/st"),
  );
}

const report = new Report();
const players = [];
for (let number = 0; number < PLAYERS; number++) players.push(await join(number));

let rolls = 0;
for (const half of ["in peace", "among ill-behaved clients"]) {
  if (rolls > 0) await misbehave();
  const [times, memory] = [[], []];
  for (const end = Date.now() + values.minutes * 30_000; Date.now() < end; await sleep(PAUSE_MS)) {
    const player = players[++rolls % PLAYERS];
    times.push(await timeRoll(player, rolls));
    // Between rolls, people look at their sheets and play.
    if (rolls % 5 === 0) await call(player.token, `records/${player.id}`);
    const note = { who: [player.id], action: "note", pins: [{ key: "text", value: "Rests." }] };
    if (rolls % 23 === 0) await call(player.token, "act", note);
    memory.push(megabytes());
  }
  times.sort((a, b) => a - b);
  const at = (all, share) => all[Math.floor((all.length - 1) * share)];
  report.under(`${times.length} rolls ${half}, median`, at(times, 0.5), "ms", 20);
  report.under(`${times.length} rolls ${half}, 99th percentile`, at(times, 0.99), "ms", 20);
  report.under(`Memory ${half}, a fifth of the way in`, at(memory, 0.2), "MB", 100);
  report.under(`Memory ${half}, at the end`, at(memory, 1), "MB", 100);
}
misbehaving = false;
report.print([]);
process.exit();

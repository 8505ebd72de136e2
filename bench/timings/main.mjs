// The campaigns are in memory (/dev/shm), which leaves out the disk's part in a commit.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { makeCampaigns } from "./campaigns.mjs";
import { timeCommands } from "./commands.mjs";
import { Program } from "./program.mjs";
import { timeRates } from "./rates.mjs";
import { Report } from "./report.mjs";
import { timeRoutes } from "./routes.mjs";
import { routeOf } from "./server.mjs";

const PARTS = { commands: timeCommands, rates: timeRates, routes: timeRoutes };

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

function allThereIs(kiai) {
  const commands = kiai.run(["--complete", ""]).match(/^\S+/gm);
  const api = readFileSync(inProject("docs/api.md"), "utf8");
  const routes = [...api.matchAll(/`(GET|POST) \/api\/([^`]+)`/g)];
  return [...commands, ...routes.map(([, method, path]) => routeOf(method, path))];
}

const { values, positionals } = parseArgs({
  options: { only: { type: "string" } },
  allowPositionals: true,
});
if (values.only && !PARTS[values.only]) {
  console.error(`--only takes one of: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const scratch = mkdtempSync("/dev/shm/kiai-bench-");
process.on("exit", () => rmSync(scratch, { recursive: true }));
process.on("SIGINT", () => process.exit(130));
const report = new Report();
const kiai = new Program(resolve(positionals[0] ?? inProject("build/kiai")), scratch, report);

console.error("Making the campaigns");
const campaigns = await makeCampaigns(kiai);
for (const part of values.only ? [values.only] : Object.keys(PARTS)) {
  console.error(`Timing the ${part}`);
  await PARTS[part](kiai, campaigns);
}
process.exitCode = report.print(values.only ? [] : allThereIs(kiai)) ? 0 : 1;

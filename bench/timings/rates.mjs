// Long runs: how many a second on one core, and in how much memory.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES } from "./campaigns.mjs";
import { median } from "./report.mjs";

const ROLLDICE = "/usr/games/rolldice";

function againstRolldice(kiai) {
  if (!existsSync(ROLLDICE)) return console.error("Dice are not compared: there is no rolldice.");
  const most = 30_000; // repeats, in one of its arguments
  for (const [ours, theirs, times] of [
    ["1d20+5", "1d20+5", 50],
    ["4d6kh3", "4d6s1", 50],
    ["100d6", "100d6", 5],
  ]) {
    const own = kiai.milliseconds(kiai.path, `roll ${ours} --brief --count ${most * times}`);
    const other = kiai.milliseconds(ROLLDICE, `${most}x${theirs} `.repeat(times));
    kiai.report.over(`roll ${ours}, against rolldice`, other / own, "x", 3);
  }
}

function fights(kiai, game) {
  const fighters = kiai.run(`new ${game} --count 18 --format json`).trim().split("\n");
  const between = (first, second, trials) => {
    writeFileSync(join(kiai.folder, "a.json"), first.join("\n"));
    writeFileSync(join(kiai.folder, "b.json"), second.join("\n"));
    return kiai.perSecond("fight a.json b.json --threads 1 --trials", trials);
  };
  const duels = [0, 2, 4, 6, 8].map((at) => between([fighters[at]], [fighters[at + 1]], 200_000));
  const target = game === "touhou" ? 300_000 : 1_000_000;
  kiai.report.over(`${game} duels, the median of five pairs`, median(duels), "/s", target);
  const melee = between(fighters.slice(0, 6), fighters.slice(6), 20_000);
  kiai.report.over(`${game} fights of six against twelve`, melee, "/s", 50_000);
}

export async function timeRates(kiai) {
  await kiai.report.attempt("rolldice", () => againstRolldice(kiai));
  for (const game of GAMES) {
    const [pins, target] = game === "touhou" ? [" --set level=10", 5000] : ["", 10_000];
    await kiai.rate(`new ${game}${pins} --format json --count`, 10_000, target);
    await kiai.memory(`new ${game} --format json --count 30000`, 50);
    await kiai.report.attempt(`${game} fights`, () => fights(kiai, game));
  }
  await kiai.rate("make oa/treasure --set type=a --format json --count", 20_000, 20_000);
  await kiai.memory("make oa/treasure --format json --count 200000", 60);
  await kiai.rate("study oa --threads 1 --count", 50_000, 50_000);
  await kiai.memory("study oa --by class --count 100000", 60);
}

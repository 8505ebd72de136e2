// What is timed on. No seed is given, so each run has characters that nothing was tuned to.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { Server } from "./server.mjs";

/** A character of a long campaign has taken about a hundred actions. */
const LONG_HISTORY = 1000;

/** The first and the last of each game, with an action that can be repeated and a foe. */
export const HEROES = [
  { name: "OaNovice", game: "oa", pins: {} },
  { name: "OaMaster", game: "oa", pins: { level: 20, class: "samurai" } },
  { name: "SamuraiYouth", game: "samurai", pins: {} },
  { name: "SamuraiElder", game: "samurai", pins: { age: 34 } },
  { name: "Eotfm", game: "eotfm", pins: {} },
  { name: "TouhouNovice", game: "touhou", pins: {} },
  { name: "TouhouMaster", game: "touhou", pins: { level: 20 } },
].map((hero) => ({
  ...hero,
  action: { oa: "xp", touhou: "xp", samurai: "winter", eotfm: "check" }[hero.game],
  answers: ["oa", "touhou"].includes(hero.game) ? { amount: 1 } : {},
}));

export const GAMES = [...new Set(HEROES.map(({ game }) => game))];

export const withPins = (line, pins) =>
  [line, ...Object.entries(pins).map(([key, value]) => `--set ${key}=${value}`)].join(" ");

export const idOf = (kiai, name) => JSON.parse(kiai.run(`show ${name} --format json`)).id;

/** Each has the heroes. `open` gives a copy to spoil. */
export async function makeCampaigns(program) {
  const campaigns = [];
  const make = async (name, size, finish) => {
    const file = `${campaigns.length}.original`;
    const kiai = program.using(file);
    for (const hero of HEROES) {
      kiai.run(withPins(`new ${hero.game} --save`, { name: hero.name, ...hero.pins }));
    }
    const others = size - HEROES.length;
    for (const [at, game] of GAMES.entries()) {
      const count = Math.floor((others + at) / GAMES.length);
      if (count > 0) kiai.run(`new ${game} --count ${count} --brief --save`);
    }
    await finish?.(kiai);
    const open = () => {
      copyFileSync(join(program.folder, file), join(program.folder, "copy.kiai"));
      return program.using("copy.kiai");
    };
    campaigns.push({ name, open });
  };

  await make("10 characters", 10);
  await make("1,000 characters", 1000);
  await make("10,000 characters", 10_000);
  await make("1,000 actions", 10, (kiai) =>
    Server.with(kiai, async (server) => {
      const id = idOf(kiai, "OaMaster");
      for (let n = 0; n < LONG_HISTORY; n++) await server.act([id], "xp", { amount: 1 });
    }),
  );
  return campaigns;
}

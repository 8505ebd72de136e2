// One run of each command, as a person waits for it.
import { GAMES, HEROES, withPins } from "./campaigns.mjs";

const QUICK_MS = 15;

async function withoutCampaign(kiai) {
  await kiai.time("roll 3d6", { target: 5 });
  await kiai.time("roll 1000d100kh500");
  await kiai.time("new oa --rules ki", { target: QUICK_MS });
  await kiai.time("new oa --blank --format html");
  await kiai.time("new oa -o sheet.pdf", { target: null });
  await kiai.time("make samurai/dynasty --set years=100", { target: 50 });
  for (const line of ["--help", "new --help", "--complete new oa --set l", "make", "table"]) {
    await kiai.time(line);
  }
  for (const thing of kiai.run(["--complete", "make", ""]).match(/^\S+/gm)) {
    await kiai.time(`make ${thing}`);
  }
  for (const game of GAMES) await kiai.time(`table ${game}`);
  for (const line of [
    "oa/weapons",
    "oa/birth --roll",
    "oa/birth --format foundry",
    "oa/daily-city --roll --people",
  ]) {
    await kiai.time(`table ${line}`);
  }
  for (const dice of ["3d6", "4d6kh3 3d6+2 -o chart.svg", "100d100", "20d10kh10"]) {
    await kiai.time(`odds ${dice}`);
  }
  for (const thing of ["oa/birth", "samurai/opposed", "touhou/casting", "eotfm/life-path"]) {
    await kiai.time(`odds ${thing}`, { target: 500 });
  }
  for (const game of GAMES) await kiai.time(`study ${game} --count 200`);
}

async function forHero(kiai, { name, game, pins, action, answers }) {
  await kiai.time(withPins(`new ${game}`, pins), { target: QUICK_MS });
  await kiai.time(withPins(`new ${game} --ask`, pins));
  for (const view of ["", " --explain hp", " --format json", " --format html"]) {
    await kiai.time(`show ${name}${view}`);
  }
  await kiai.time(`do ${name}`);
  await kiai.time(`fight ${name} 3x${game}/bandit`);
  await kiai.time(`fight ${name} 3x${game}/bandit --trials 1000`);
  // Taken back each time, or a samurai would die of old age.
  const line = withPins(`do ${name} ${action}`, answers);
  kiai.run(line);
  await kiai.time(line, { target: QUICK_MS, before: "undo" });
}

async function inCampaign(kiai, where) {
  const time = (line, options) => kiai.time(line, { where, ...options });
  const award = "do OaMaster xp --set amount=1";
  for (const line of [
    "list",
    "list kensai",
    "log",
    "show OaMaster",
    "story OaMaster",
    "export OaMaster -o one.json",
    "export -o all.json",
    "export -o all.csv",
    "export -o all.ged",
    "export --format obsidian -o vault.zip",
    "fight OaMaster OaNovice",
    "rules oa",
    "rules oa --rules ki",
    "new oa --save",
    "import one.json --campaign other.kiai",
    "calendar oa --set days=1",
    "lore oa/bless --set dice=1d4",
  ]) {
    await time(line);
  }
  await time("import all.json --campaign restored.kiai", { before: "rm -f restored.kiai" });
  await time(award, { target: QUICK_MS });
  await time("undo", { before: award });
  await time("undo OaMaster", { before: award });
  kiai.run(award);
  await time("redo", { before: "undo" });

  // Each later change of the character is made again.
  const first = /^(\d+)\. Gain experience/m.exec(kiai.run("story OaMaster"))?.[1];
  await time(`amend OaMaster ${first} --set amount=2`, { before: "undo" });

  kiai.run("party Band --add OaNovice,OaMaster");
  await time("party Band --add OaMaster", { before: "party Band --remove OaMaster" });
  await time("delete Extra", { before: "new oa --set name=Extra --save" });
  kiai.run("new oa --set name=Draft --ask", "quit\n");
  kiai.run("resume Draft");
  await time("resume Draft", { before: "undo" });
}

export async function timeCommands(kiai, campaigns) {
  await withoutCampaign(kiai);
  for (const hero of HEROES) {
    await kiai.report.attempt(hero.name, () => forHero(campaigns[0].open(), hero));
  }
  for (const { name, open } of campaigns) {
    await kiai.report.attempt(name, () => inCampaign(open(), name));
  }
}

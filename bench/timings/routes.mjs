// Each route, as the page calls it. A figure is the median of its calls.
import { gzipSync } from "node:zlib";
import { HEROES, idOf } from "./campaigns.mjs";
import { median, PATIENCE_MS } from "./report.mjs";
import { Server, tokenOf, toPairs } from "./server.mjs";

const ROUNDS = 3;
/** These two work for a set time, and so have a longer target. */
const TARGETS = {
  "POST /api/fights/odds": 200,
  "POST /api/study": 200,
  "POST /api/drafts/ID: an answer": 10,
  "POST /api/records/ID": 10,
};

async function wizard(server, { game, pins }) {
  await server.get(`choices?game=${game}&kind=character`);
  let draft = await server.post("drafts", { game, pins: toPairs(pins) });
  const path = `drafts/${draft.id}`;
  await server.get(path);
  while (draft.question) {
    draft = await server.post(path, { revision: draft.revision, action: "suggest" }, "an answer");
  }
  await server.post(path, { revision: draft.revision, action: "keep" }, "keep");
}

async function making(server, { game, pins }) {
  await server.post("make", { game, pins: toPairs(pins), save: false });
  await server.post("make", { game, pins: toPairs(pins), count: 20, save: true }, "twenty");
  await server.post("paper", { game, save: false });
  await server.get(`print?blank=${game}`, "blank");
}

async function record(server, { id }) {
  const path = `records/${id}`;
  let { revision } = await server.get(path);
  ({ revision } = await server.post(path, { revision, notes: `At revision ${revision}` }));
  await server.post(`${path}/form`, { revision, save: false });
  await server.get(`${path}/explain?key=hp`);
  await server.get(`print?ids=${id}`);
  const file = await server.get(`${path}/file`, "download");
  await server.post("import", { text: `${file}` });
  const copy = await server.post(`${path}/duplicate`);
  await server.post(`records/${copy.id}/delete`, { revision: copy.revision });
}

async function play(server, { id, action, answers }) {
  await server.get(`actions?ids=${id}`);
  await server.act([id], action, answers);
  const { chapters } = await server.get(`records/${id}/story`);
  await server.get(`records/${id}/answers?change=${chapters[0].change}`);
  await server.post("amend", { record: id, change: chapters[0].change, reverse: true });
  await server.act([id], action, answers);
  await server.post(`records/${id}/undo`);
  await server.post("undo");
  await server.post("redo");
  await server.post("parties", { name: `Band ${chapters[0].change}`, members: [id] });
}

async function fighting(server, { id, game }) {
  const foes = { side: 1, kind: "npc", pins: toPairs({ role: "bandit" }), count: 3 };
  const encounter = { game, entrants: [{ side: 0, id }, foes] };
  await server.post("fights/odds", encounter);
  let fight = await server.post("fights", encounter);
  const path = `fights/${fight.id}`;
  const change = async (route, body, label) => {
    fight = await server.post(`${path}/${route}`, { revision: fight.revision, ...body }, label);
  };
  await change("rule", { note: "It begins to rain." });
  await change("step", { until: "round" }, "a round");
  await change("back", { step: fight.log.findIndex((step) => "before" in step) });
  await change("step", { until: "end" }, "to the end");
  await server.get(path);
  await server.post(`${path}/rematch`);
}

async function loot(server, { id }) {
  const foes = { side: 1, kind: "monster", pins: toPairs({ monster: "kappa" }) };
  const fight = await server.post("fights", { game: "oa", entrants: [{ side: 0, id }, foes] });
  const path = `fights/${fight.id}`;
  const { revision, result } = await server.post(`${path}/rule`, {
    revision: fight.revision,
    rout: 1,
  });
  if (!result) await server.post(`${path}/step`, { revision, until: "end" }, "to the end");
  await server.post(`${path}/loot`);
}

async function keeping(server) {
  for (const path of ["state", "log", "roster", "calendar", "rules?game=oa"])
    await server.get(path);
  await server.get("roster?q=kensai", "a search");
  await server.get("roster?q=nobody", "a search in vain");
  await server.post("campaign/name", { name: `Wa ${performance.now()}` });
  await server.post("campaigns", { name: `Another ${Date.now()}` });
  await server.get("campaign/file", "download");
  await server.get("export", "download");
  const { revision } = await server.get("rules?game=oa");
  await server.post("rules", { game: "oa", revision, packs: [{ name: "ki" }], save: false });
}

async function screen(server) {
  const note = await server.post("notes", { name: "Rumors", text: "A fox was seen. ".repeat(500) });
  await server.get(`notes/${note.id}`);
  await server.post("calendar", { game: "oa", pins: toPairs({ days: 1 }) });
  await server.post("lore", { game: "oa", name: "bless", note: `${note.id}` });
  await server.post("roll", { expression: "4d6kh3" });
  await server.post("table/roll", { id: "oa/birth" });
  await server.get("table/data?id=oa/weapons");
  for (const path of ["lore?game=oa", "tables", "table?id=oa/weapons", "rolls"])
    await server.get(path);
  const people = [{ kind: "npc", key: "role", value: "bandit", count: "3d6" }];
  await server.post("people", { game: "oa", people, save: false });
}

async function odds(server) {
  await server.get("odds/things");
  await server.post("odds", { expressions: ["4d6kh3", "3d6+2"] });
  await server.post("odds", { thing: "oa/birth" }, "a rule");
  await server.post("chances", { rolls: Array.from({ length: 100 }, (_, n) => `1d20+${n} >= 30`) });
  await server.post("study", { game: "oa" });
}

async function exporting(server, { id }) {
  for (const format of ["obsidian", "gedcom", "csv"]) {
    await server.get(`exports/report?format=${format}&record=${id}`, `${format} of one`);
    await server.get(`exports/file?format=${format}&record=${id}`, `${format} of one, download`);
  }
  await server.get("exports/file?format=foundry&table=oa/birth", "foundry, download");
}

async function sharing(server, { id }) {
  const { link } = await server.post("players", { name: "Player" });
  const { revision } = await server.get(`records/${id}`);
  await server.post(`records/${id}`, { revision, owner: "Player" }, "hand over");
  await server.get("players");
  const gm = server.token;
  server.token = tokenOf(link);
  for (const path of ["events", "state", "roster", "cards", `records/${id}`, "rolls"]) {
    await server.get(path, "for a player");
  }
  await server.post("roll", { expression: "1d20", record: id }, "for a player");
  server.token = gm;
  await server.post("players/revoke", { name: "Player" });
  const now = await server.get(`records/${id}`);
  await server.post(`records/${id}`, { revision: now.revision, owner: "" }, "hand over");
}

async function pageSize(server) {
  const page = await server.fetch("/");
  const files = [page.bytes];
  for (const [, name] of `${page.bytes}`.matchAll(/(?:src|href)="([^":#]+)"/g)) {
    files.push((await server.fetch(name)).bytes);
  }
  return gzipSync(Buffer.concat(files)).length / 1024;
}

/** Makes each tour in a copy of the campaign. */
function visit(kiai, where, hero, tours, options) {
  const { report } = kiai;
  const id = idOf(kiai, hero.name);
  const go = async (server) => {
    for (const tour of tours) {
      await report.attempt(`${tour.name} [${where}]`, async () => {
        for (let round = 0; round < ROUNDS; round++) await tour(server, { ...hero, id });
      });
    }
    for (const [key, times] of server.times) {
      const target = TARGETS[key] ?? PATIENCE_MS;
      report.under(`${key} [${where}]`, median(times), "ms", target);
      if (key.endsWith("an answer")) {
        report.under(`${key}, the slowest [${where}]`, Math.max(...times), "ms", target);
      }
      report.covered.add(key.split(":")[0]);
    }
    report.under(`serve, until it listens [${where}]`, server.launch, "ms", PATIENCE_MS);
    report.under(`serve: memory [${where}]`, server.megabytes, "MB", 60);
    report.covered.add("serve");
  };
  return Server.with(kiai, go, options);
}

export async function timeRoutes(kiai, campaigns) {
  for (const hero of HEROES) {
    await visit(campaigns[0].open(), hero.name, hero, [wizard, making, record, play, fighting]);
  }
  const master = HEROES.find(({ name }) => name === "OaMaster");
  for (const { name, open } of campaigns) {
    const tours = [keeping, wizard, record, play, fighting, loot, screen, odds, exporting];
    await visit(open(), name, master, tours);
    const where = `${name}, shared`;
    await kiai.report.attempt(where, () =>
      visit(open(), where, master, [sharing], { shared: true }),
    );
  }
  kiai.report.under("the page, after gzip", await Server.with(kiai, pageSize), "KB", 150);
}

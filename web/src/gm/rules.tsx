import { ask, change, toPairs, type Values, withQuery } from "../api/client";
import type { Game, Impact, Pack, Rules, Ruling } from "../api/types";
import { useReply } from "../state/reply";
import { link, redirect } from "../state/route";
import { gameOf, reloadPage } from "../state/session";
import { useCommand } from "../state/task";
import { useEdit } from "../state/typed";
import { Checkbox, FilePicker, Input, Select } from "../ui/controls";
import { EditForm } from "../ui/edit-form";
import { Problem } from "../ui/page";
import { counted, nameOf } from "../ui/words";

function Packs({ offered, packs, onChange }: PacksProps) {
  const run = useCommand();
  const without = (name: string) => packs.filter((pack) => pack.name !== name);
  const add = async (file: File) => {
    const name = file.name.replace(/\.toml$/, "");
    onChange([...without(name), { name, text: await file.text() }]);
  };
  const listed = new Map([...offered, ...packs].map((pack) => [pack.name, pack]));
  return (
    <>
      <h2>Packs</h2>
      <p class="hint">
        A pack is a TOML file of house rules that adds to the tables or changes them.
      </p>
      {[...listed.values()].map((pack) => (
        <Checkbox
          key={pack.name}
          checked={packs.some(({ name }) => name === pack.name)}
          onChange={(on) => onChange(on ? [...packs, pack] : without(pack.name))}
        >
          <b>{pack.name}</b> <small>{pack.about}</small>
        </Checkbox>
      ))}
      <div class="row">
        <FilePicker accept=".toml" onPick={(file) => run(() => add(file))}>
          Add a pack from a file
        </FilePicker>
      </div>
    </>
  );
}

interface PacksProps {
  offered: Pack[];
  packs: Pack[];
  onChange(packs: Pack[]): void;
}

interface RulingProps {
  ruling: Ruling;
  value: string;
  onChange(value: string): void;
}

function RulingControl({ ruling, value, onChange }: RulingProps) {
  return ruling.is_flag ? (
    <Checkbox checked={value === "true"} onChange={(on) => onChange(String(on))}>
      {ruling.label} <small>{ruling.about}</small>
    </Checkbox>
  ) : (
    <Input
      label={[ruling.label, ruling.about].filter(Boolean).join(": ")}
      value={value}
      onChange={onChange}
    />
  );
}

function Preview({ impact }: { impact: Impact }) {
  const { affected, changes = [] } = impact;
  return (
    <>
      <p role="status">
        {affected ? `This would change ${counted(affected, "sheet")}.` : "No sheet would change."}
      </p>
      <ul class="plain entries">
        {changes.map((each) => (
          <li key={each.id}>
            <a href={link(`record/${each.id}`)}>
              <b>{nameOf(each)}</b>
              {each.differences?.map((difference) => (
                <small key={difference}>{difference}</small>
              ))}
            </a>
          </li>
        ))}
      </ul>
      {affected > changes.length && <p class="hint">And {affected - changes.length} more.</p>}
    </>
  );
}

function RulesForm({ game, rules }: { game: string; rules: Rules }) {
  const { revision, packs = [], built_in = [], rulings = [] } = rules;
  const edit = useEdit(`rules/${game}`, { packs, rulings: {} as Values }, revision);
  const chosen = edit.value;
  const request = { game, revision, packs: chosen.packs, rulings: toPairs(chosen.rulings) };
  const preview = useReply<Impact | undefined>("rules", { ...request, save: false }, (...asked) =>
    edit.unsaved ? ask(...asked) : Promise.resolve(undefined),
  );
  const save = async () => {
    if (!preview.fresh) throw preview.error ?? new Error("Wait to see whose numbers would change.");
    await change("rules", { ...request, save: true });
    reloadPage();
  };
  const setRuling = (key: string, value: string) =>
    edit.set({ ...chosen, rulings: { ...chosen.rulings, [key]: value } });

  return (
    <EditForm edit={edit} save={save}>
      <div class="halves">
        <div class="stack">
          <Packs
            offered={[...built_in, ...packs]}
            packs={chosen.packs}
            onChange={(packs) => edit.set({ ...chosen, packs })}
          />
          <h2>Rulings</h2>
          {rulings.map((ruling) => (
            <RulingControl
              key={ruling.key}
              ruling={ruling}
              value={chosen.rulings[ruling.key] ?? ruling.value ?? ""}
              onChange={(value) => setRuling(ruling.key, value)}
            />
          ))}
        </div>
        <section class="stack">
          <h2>What would change</h2>
          {!edit.unsaved && <p class="empty">Change a pack or a ruling to see its effect first.</p>}
          <Problem text={preview.error?.message} />
          {edit.unsaved && preview.fresh && preview.data && <Preview impact={preview.data} />}
        </section>
      </div>
    </EditForm>
  );
}

function GameRules({ game }: { game: string }) {
  const { data, error } = useReply<Rules>(withQuery("rules", { game }));
  return data ? <RulesForm game={game} rules={data} /> : <Problem text={error?.message} />;
}

export function HouseRules({ games, subject }: { games: Game[]; subject: string }) {
  const game = (gameOf(subject) ?? games[0])?.id ?? "";
  return (
    <div class="stack loose">
      <div class="row">
        <Select
          label="Game"
          options={games.map(({ id, name }) => [id, name])}
          value={game}
          onChange={(id) => redirect(link(`gm/rules/${id}`))}
        />
      </div>
      <GameRules key={game} game={game} />
    </div>
  );
}

import { useState } from "preact/hooks";
import { change, toPairs, type Values, withQuery } from "../api/client";
import type { Impact, Rules, Ruling } from "../api/types";
import { useReply, useSlowReply } from "../state/reply";
import { link, redirect } from "../state/route";
import { reloadPage } from "../state/session";
import { useEdit } from "../state/typed";
import { Checkbox, Input } from "../ui/controls";
import { EditForm } from "../ui/edit-form";
import { GameSelect, gameAtHand } from "../ui/game";
import { Problem } from "../ui/page";
import { counted, nameOf } from "../ui/words";
import { CellChange } from "./cell-change";
import { Packs, withOwnRule } from "./packs";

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
    <div>
      <Input label={ruling.label} value={value} onChange={onChange} />
      <small>{ruling.about}</small>
    </div>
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

function RulesForm({ game, rules, table }: { game: string; rules: Rules; table?: string }) {
  const { revision, packs = [], built_in = [], rulings = [] } = rules;
  const edit = useEdit(`rules/${game}`, { packs, rulings: {} as Values }, revision);
  const chosen = edit.value;
  const request = { game, revision, packs: chosen.packs, rulings: toPairs(chosen.rulings) };
  const preview = useSlowReply<Impact>(
    "rules",
    edit.unsaved ? { ...request, save: false } : undefined,
  );
  const save = async () => {
    if (!preview.fresh) throw preview.error ?? new Error("Wait to see whose numbers would change.");
    await change("rules", { ...request, save: true });
    edit.discard(); // or its preview would be asked again, of rules that are gone
    reloadPage();
  };
  const setRuling = (key: string, value: string) =>
    edit.set({ ...chosen, rulings: { ...chosen.rulings, [key]: value } });
  const [changing, setChanging] = useState(table);
  const stopChanging = () => {
    setChanging(undefined);
    redirect(link(`gm/rules/${game}`));
  };
  const addRule = (toml: string) => {
    edit.set({ ...chosen, packs: withOwnRule(chosen.packs, packs, game, toml) });
    stopChanging();
  };

  return (
    <>
      <EditForm edit={edit} save={save}>
        <div class="halves">
          <div class="stack">
            <Packs
              offered={[...built_in, ...packs]}
              packs={chosen.packs}
              onChange={(packs) => edit.set({ ...chosen, packs })}
              onChangeTable={() => setChanging("")}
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
            {!edit.unsaved && (
              <p class="empty">Change a pack or a ruling to see its effect first.</p>
            )}
            <Problem text={preview.error?.message} />
            {edit.unsaved && preview.fresh && preview.data && <Preview impact={preview.data} />}
          </section>
        </div>
      </EditForm>
      {changing !== undefined && (
        <CellChange
          game={game}
          table={changing}
          onTable={setChanging}
          onAdd={addRule}
          onClose={stopChanging}
        />
      )}
    </>
  );
}

function GameRules({ game, table }: { game: string; table?: string }) {
  const { data, error } = useReply<Rules>(withQuery("rules", { game }));
  return data ? <RulesForm {...{ game, table }} rules={data} /> : <Problem text={error?.message} />;
}

/** `subject` is a game, or GAME/TABLE to begin by changing that table. */
export function HouseRules({ subject }: { subject: string }) {
  const game = gameAtHand(subject.split("/")[0]);
  return (
    <div class="stack loose">
      <div class="row">
        <GameSelect value={game} onChange={(id) => redirect(link(`gm/rules/${id}`))} />
      </div>
      <GameRules key={game} game={game} table={subject.includes("/") ? subject : undefined} />
    </div>
  );
}

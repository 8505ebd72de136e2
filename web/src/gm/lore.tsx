import { useState } from "preact/hooks";
import { change, withQuery } from "../api/client";
import type { Lore } from "../api/types";
import { rollDice } from "../dice/roll";
import { notify } from "../state/notices";
import { useReply } from "../state/reply";
import { go, link } from "../state/route";
import { reloadPage } from "../state/session";
import { useCommand } from "../state/task";
import { useEdit } from "../state/typed";
import { Button, Form, Input, TextArea } from "../ui/controls";
import { EditForm } from "../ui/edit-form";
import { GameSelect, gameAtHand } from "../ui/game";
import { Bench, Problem } from "../ui/page";

type Reply = { lore?: Lore[] };

function linkToLore(game: string, name = ""): string {
  return link(`gm/lore/${game}/${encodeURIComponent(name)}`);
}

function LoreForm({ game, lore }: { game: string; lore: Lore }) {
  const { name, source, note = "", dice = "" } = lore;
  const edit = useEdit(`lore/${game}/${name}`, { note, dice });
  const typed = edit.value;
  const run = useCommand();
  const save = async () => {
    await change("lore", { game, name, ...typed });
    reloadPage();
  };
  const roll = async () => notify({ roll: await rollDice({ expression: dice, label: name }) });
  return (
    <EditForm edit={edit} save={save} theirs={`${note}\n${dice}`}>
      <div>
        <h2>{name}</h2>
        <cite>{source}</cite>
      </div>
      <TextArea
        label="The group’s note"
        rows={6}
        value={typed.note}
        onChange={(note) => edit.set({ ...typed, note })}
      />
      <div class="row joined">
        <Input
          label="The group’s dice"
          autocapitalize="off"
          placeholder="2d6+1"
          value={typed.dice}
          onChange={(dice) => edit.set({ ...typed, dice })}
        />
        {dice && <Button onClick={() => run(roll)}>Roll {dice}</Button>}
      </div>
      <p class="hint">Both show on every sheet that lists it. Empty both to remove them.</p>
    </EditForm>
  );
}

function Entry({ game, name }: { game: string; name: string }) {
  const { data, error } = useReply<Reply>(withQuery("lore", { game, name }));
  const lore = data?.lore?.[0];
  return lore ? <LoreForm game={game} lore={lore} /> : <Problem text={error?.message} />;
}

/** The group's own notes and dice, for spells and items of which kiai has only the name. */
export function LoreBook({ subject }: { subject: string }) {
  const [first, ...rest] = subject.split("/");
  const game = gameAtHand(first);
  const name = rest.join("/");
  const { data, error } = useReply<Reply>(withQuery("lore", { game }));
  const [wanted, setWanted] = useState("");
  const panel = (
    <>
      <GameSelect value={game} onChange={(id) => go(linkToLore(id))} />
      <Form class="row joined" onSubmit={() => go(linkToLore(game, wanted.trim()))}>
        <Input label="A spell or an item" required value={wanted} onChange={setWanted} />
        <button type="submit">Look up</button>
      </Form>
      <Problem text={error?.message} />
      {data?.lore && (
        <nav class="index" aria-label="The group’s notes">
          {data.lore.map((each) => (
            <a key={each.name} href={linkToLore(game, each.name)} aria-current={each.name === name}>
              {each.name} <small>{each.dice}</small>
            </a>
          ))}
        </nav>
      )}
    </>
  );
  return (
    <Bench panel={panel}>
      {name ? (
        <Entry key={subject} game={game} name={name} />
      ) : (
        <p class="empty">
          Look up a spell or an item to see where the book lists it, and to give it the group’s own
          note and dice.
        </p>
      )}
    </Bench>
  );
}

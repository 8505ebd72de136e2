import { useState } from "preact/hooks";
import { ask, change, withQuery } from "../api/client";
import type { Player } from "../api/table";
import type { Id, Roster, StoredRecord } from "../api/types";
import { useReply } from "../state/reply";
import { link } from "../state/route";
import { reloadPage } from "../state/session";
import { useTask } from "../state/task";
import { Button, Input } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { Problem } from "../ui/page";
import { nameOf } from "../ui/words";

const LISTED = 30;

export function usePlayers(): Player[] | undefined {
  const { data } = useReply<{ players?: Player[] }>("players");
  return data && (data.players ?? []);
}

/** An empty owner is the GM. */
function useGiving(onDone: () => void) {
  const { problem, run } = useTask();
  const give = (id: Id, owner: string) =>
    run(async () => {
      const { revision } = await ask<StoredRecord>(`records/${id}`);
      await change(`records/${id}`, { revision, owner });
      reloadPage();
      onDone();
    });
  return { problem, give };
}

interface Owned {
  id: Id;
  name?: string;
  owner?: string;
}

function ChoosePlayer({ character, onClose }: { character: Owned; onClose(): void }) {
  const players = usePlayers();
  const { problem, give } = useGiving(onClose);
  const owners = [...(players ?? []).map(({ name }) => name), ""];
  return (
    <Dialog title={`Who plays ${nameOf(character)}?`} onClose={onClose}>
      <p class="hint">Its player sees the whole sheet, with its notes and its story.</p>
      <div class="options">
        {owners.map((owner) => (
          <button
            key={owner}
            type="button"
            class="option"
            onClick={() => give(character.id, owner)}
          >
            <b>{owner || "The GM"}</b> {owner === (character.owner ?? "") && <em>now</em>}
          </button>
        ))}
      </div>
      {players?.length === 0 && <a href={link("table")}>Invite a player first</a>}
      <Problem text={problem} />
    </Dialog>
  );
}

export function HandOver({ character }: { character: Owned }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button label={`Hand over ${nameOf(character)}`} onClick={() => setOpen(true)}>
        Hand over
      </Button>
      {open && <ChoosePlayer character={character} onClose={() => setOpen(false)} />}
    </>
  );
}

export function ChooseCharacter({ player, onClose }: { player: string; onClose(): void }) {
  const [q, setSearch] = useState("");
  const { data, error } = useReply<Roster>(
    withQuery("roster", { kind: "character", q, limit: LISTED }),
  );
  const { problem, give } = useGiving(onClose);
  const found = data?.entries?.filter(({ owner }) => owner !== player) ?? [];
  return (
    <Dialog title={`A character for ${player}`} onClose={onClose}>
      <p class="hint">{player} will see the whole sheet, with its notes and its story.</p>
      <Input type="search" label="Search the roster" value={q} onChange={setSearch} />
      <Problem text={problem ?? error?.message} />
      <div class="options">
        {found.map((entry) => (
          <button
            key={entry.id}
            type="button"
            class="option"
            onClick={() => give(entry.id, player)}
          >
            <b>{nameOf(entry)}</b> {entry.owner && <em>played by {entry.owner}</em>}
            <small>{entry.summary}</small>
          </button>
        ))}
      </div>
      {data && found.length === 0 && (
        <p class="hint">The roster has no such character. Players can also make their own.</p>
      )}
      {data && data.total > LISTED && <p class="hint">Search to find the others.</p>}
    </Dialog>
  );
}

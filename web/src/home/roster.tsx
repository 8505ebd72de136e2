import { useState } from "preact/hooks";
import { ask, change, withQuery } from "../api/client";
import type { Entry, Id, Roster as RosterReply, StoredRecord } from "../api/types";
import { FoundParty } from "../play/party";
import { useReply } from "../state/reply";
import { link, redirect } from "../state/route";
import { gameOf, reloadPage } from "../state/session";
import { useCommand } from "../state/task";
import { Button, Checkbox, Input, Select } from "../ui/controls";
import { gameOptions } from "../ui/game";
import { Problem } from "../ui/page";
import { nameOf } from "../ui/words";

const PAGE = 50;

const KINDS = [
  ["", "Everything"],
  ["character", "Characters"],
  ["party", "Parties"],
  ["draft", "Drafts"],
  ["thing", "NPCs and things"],
] as const;

interface RowProps {
  entry: Entry;
  ticked: boolean;
  onTick(ticked: boolean): void;
}

function Row({ entry, ticked, onTick }: RowProps) {
  const isDraft = entry.kind === "draft";
  return (
    <li>
      <input
        type="checkbox"
        aria-label={`Select ${nameOf(entry)}`}
        disabled={isDraft}
        checked={ticked}
        onChange={(event) => onTick(event.currentTarget.checked)}
      />
      <a href={link(`${isDraft ? "draft" : "record"}/${entry.id}`)}>
        <b>{nameOf(entry)}</b> {(isDraft || entry.kind === "party") && <em>{entry.kind}</em>}{" "}
        {entry.owner && <em>played by {entry.owner}</em>}
        <small>{[entry.summary, gameOf(entry.game)?.name].filter(Boolean).join(" · ")}</small>
      </a>
    </li>
  );
}

interface SelectionProps {
  entries: Entry[];
  retired: boolean;
  onDone(): void;
}

function Selection({ entries, retired, onDone }: SelectionProps) {
  const ids = entries.map(({ id }) => id);
  const ofOneGame = entries.every(({ game }) => game === entries[0]?.game);
  const company = !retired && ofOneGame && entries.every(({ kind }) => kind === "character");
  const run = useCommand();
  const forEach = (work: (id: Id) => Promise<unknown>) =>
    run(async () => {
      try {
        for (const id of ids) await work(id);
        onDone();
      } finally {
        reloadPage();
      }
    });
  const retire = async (id: Id) => {
    const { revision } = await ask<StoredRecord>(`records/${id}`);
    await change(`records/${id}`, { revision, retired: !retired });
  };
  return (
    <div class="form-foot row selection">
      <span class="hint">{ids.length} selected</span>
      {company && ids.length > 1 && (
        <a class="button primary" href={link(`together/${ids.join()}`)}>
          Act together
        </a>
      )}
      {company && <FoundParty members={ids} />}
      <a class="button" href={link(withQuery("print", { ids: ids.join() }))}>
        Print sheets
      </a>
      <a class="button" href={link(withQuery("print", { ids: ids.join(), brief: 1 }))}>
        Print stat blocks
      </a>
      <Button onClick={() => forEach((id) => change(`records/${id}/duplicate`))}>Duplicate</Button>
      <Button onClick={() => forEach(retire)}>{retired ? "Bring back" : "Retire"}</Button>
    </div>
  );
}

export function Roster({ query }: { query: URLSearchParams }) {
  const { q = "", game = "", kind = "", retired = "", offset: from } = Object.fromEntries(query);
  const filter = { q, game, kind, retired };
  const offset = Number(from ?? 0);
  const { data, error } = useReply<RosterReply>(
    withQuery("roster", { ...filter, offset, limit: PAGE }),
  );
  const [ticked, setTicked] = useState<Id[]>([]);
  const show = (changes: Record<string, string | number>) =>
    redirect(link(withQuery("", { ...filter, ...changes })));

  const entries = data?.entries ?? [];
  const total = data?.total ?? 0;
  const tickable = entries.filter((entry) => entry.kind !== "draft").map((entry) => entry.id);
  const selected = tickable.filter((id) => ticked.includes(id));
  const tick = (id: Id, on: boolean) =>
    setTicked(on ? [...ticked, id] : ticked.filter((other) => other !== id));

  return (
    <section class="roster stack">
      <h2>
        Roster <small role="status">{total > 0 && total.toLocaleString("en")}</small>
      </h2>
      <div class="filters">
        <Input type="search" label="Search" value={q} onChange={(q) => show({ q })} />
        <Select
          label="Game"
          options={[["", "All games"], ...gameOptions()]}
          value={game}
          onChange={(game) => show({ game })}
        />
        <Select
          label="Show"
          options={[...KINDS]}
          value={kind}
          onChange={(kind) => show({ kind })}
        />
      </div>
      <div class="row spread">
        <Checkbox
          checked={selected.length > 0 && selected.length === tickable.length}
          onChange={(all) => setTicked(all ? tickable : [])}
        >
          Select all shown
        </Checkbox>
        <Checkbox checked={retired !== ""} onChange={(on) => show({ retired: on ? 1 : "" })}>
          Retired
        </Checkbox>
      </div>
      <Problem text={error?.message} />
      <ul class="plain entries">
        {entries.map((entry) => (
          <Row
            key={entry.id}
            entry={entry}
            ticked={selected.includes(entry.id)}
            onTick={(on) => tick(entry.id, on)}
          />
        ))}
      </ul>
      {total > 1 && selected.length === 0 && (
        <p class="hint">Tick characters of one game to have them act together, or found a party.</p>
      )}
      {data && total === 0 && (
        <p class="empty">
          {Object.values(filter).some(Boolean)
            ? "Nobody matches."
            : "Nobody yet. The characters that you keep are listed here."}
        </p>
      )}
      {(total > PAGE || offset > 0) && (
        <div class="row spread">
          <Button disabled={offset === 0} onClick={() => show({ offset: offset - PAGE })}>
            Newer
          </Button>
          <span class="hint">
            {offset + 1} to {offset + entries.length}
          </span>
          <Button disabled={offset + PAGE >= total} onClick={() => show({ offset: offset + PAGE })}>
            Older
          </Button>
        </div>
      )}
      {selected.length > 0 && (
        <Selection
          entries={entries.filter(({ id }) => selected.includes(id))}
          retired={retired !== ""}
          onDone={() => setTicked([])}
        />
      )}
    </section>
  );
}

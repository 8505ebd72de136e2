import { useState } from "preact/hooks";
import { ask, toPairs, type Values, withoutBlanks, withQuery } from "../api/client";
import type { Companion, Field, Form as FormReply, Id, Roster, StoredRecord } from "../api/types";
import { Fields } from "../fields/field";
import { useReply } from "../state/reply";
import { gameOf } from "../state/session";
import { useTask } from "../state/task";
import { Form, HowMany, Input, Switch } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { Problem } from "../ui/page";
import { capitalized, nameOf } from "../ui/words";
import { type Recruit, sideName } from "./encounter";

const LISTED = 50;
const MOST_AT_ONCE = 200;
const TYPED_IN = "foe";
const FIGHTING_KINDS = [
  ["monster", "Monster"],
  ["npc", "NPC"],
  ["encounter", "Encounter"],
  [TYPED_IN, "Typed in"],
] as const;

type Add = (recruit: Omit<Recruit, "side">) => void;

/** Where a form for things to make begins. */
interface Start {
  kind: string;
  pins?: Values;
  count?: number;
}

function Candidate(props: { name: string; about?: string; onClick(): void }) {
  return (
    <button type="button" class="option" onClick={props.onClick}>
      <b>{props.name}</b> {props.about && <small>{props.about}</small>}
    </button>
  );
}

/** Those of a character, or of a party's members. */
function Companions({ id, onPick }: { id: Id; onPick(companion: Companion): void }) {
  const { data } = useReply<StoredRecord>(`records/${id}`);
  return (
    <>
      {data?.companions?.map((companion, index) => (
        <Candidate
          key={index}
          name={companion.count > 1 ? `${companion.name} ×${companion.count}` : companion.name}
          about={`${capitalized(companion.role)} of ${nameOf(data)}`}
          onClick={() => onPick(companion)}
        />
      ))}
      {data?.members?.map((member) => (
        <Companions key={member.id} id={member.id} onPick={onPick} />
      ))}
    </>
  );
}

const CANDIDATES = { party: "Parties", character: "Characters", thing: "NPCs and monsters" };

type Found = [heading: string, page: Roster][];

/** Each kind has a page of its own, or a crowd of NPCs would hide the party. */
function findCandidates(game: string, q: string): Promise<Found> {
  return Promise.all(
    Object.entries(CANDIDATES).map(async ([kind, heading]): Promise<Found[number]> => {
      // A character who cannot fight stays, as trying to add them says what is wrong.
      const query = { game, q, kind, limit: LISTED, can_fight: Number(kind === "thing") };
      return [heading, await ask(withQuery("roster", query))];
    }),
  );
}

function FromRoster({ game, add }: { game: string; add: Add }) {
  const [q, setSearch] = useState("");
  const { data, error } = useReply(`${game}/${q}`, undefined, () => findCandidates(game, q));
  const found = data?.filter(([, { entries }]) => entries);
  const more = data?.some(([, { total }]) => total > LISTED);
  return (
    <>
      <Input type="search" label="Search the roster" value={q} onChange={setSearch} />
      <Problem text={error?.message} />
      {found?.map(([heading, { entries }]) => (
        <section key={heading} class="options deed-group">
          <h3 class="kicker">{heading}</h3>
          {entries?.map((entry) => (
            <Candidate
              key={entry.id}
              name={nameOf(entry)}
              about={entry.summary}
              onClick={() => add({ id: entry.id, count: 1, label: nameOf(entry) })}
            />
          ))}
        </section>
      ))}
      {more && <p class="hint">Search to find the others.</p>}
      {!more && found?.length === 0 && <p class="hint">The roster has no such one of this game.</p>}
    </>
  );
}

/** Its name, or else what was chosen of it: "Bandit". */
function labelOf(kind: string, pins: Values, fields: Field[]): string {
  const chosen = fields.flatMap(({ key, entries = [] }) =>
    entries.filter(({ id }) => id === pins[key]).map(({ id, name = id }) => name),
  );
  const unchosen = kind === TYPED_IN ? "Foe" : `Any ${kind === "npc" ? "NPC" : kind}`;
  return pins.name ?? (chosen.join(", ") || unchosen);
}

function ToMake({ game, start, add }: { game: string; start: Start; add: Add }) {
  const { kind } = start;
  const { data, error } = useReply<FormReply>(withQuery("choices", { game, kind }));
  const [typed, setTyped] = useState(start.pins ?? {});
  const [count, setCount] = useState(String(start.count ?? 1));
  // Each that is made enters alone, so the size of its band is not asked.
  const fields = data?.fields?.filter(({ key }) => key !== "number") ?? [];
  const submit = () => {
    const pins = withoutBlanks(typed);
    add({ kind, pins: toPairs(pins), count: Number(count), label: labelOf(kind, pins, fields) });
  };
  return (
    <Form onSubmit={submit}>
      <Fields
        fields={fields}
        values={typed}
        blank={kind === TYPED_IN ? "Usual" : "Any"}
        onChange={setTyped}
      />
      <Problem text={error?.message} />
      <div class="row joined">
        <HowMany most={MOST_AT_ONCE} value={count} onChange={setCount} />
        <button type="submit" class="primary">
          Add
        </button>
      </div>
    </Form>
  );
}

interface RecruitingProps {
  game: string;
  side: number;
  /** The records on that side, whose companions may join it. */
  present: (Id | undefined)[];
  /** Throws if the recruit cannot fight. */
  onAdd(recruit: Recruit): Promise<unknown>;
  onClose(): void;
}

/** Finds someone for a side, before a fight or in the middle of one. */
export function Recruiting({ game, side, present, onAdd, onClose }: RecruitingProps) {
  const [start, setStart] = useState<Start>({ kind: "" });
  const task = useTask();
  const add: Add = (recruit) =>
    task.run(async () => {
      await onAdd({ ...recruit, side });
      onClose();
    });
  const join = ({ name, count, record }: Companion) =>
    record
      ? add({ id: record, count, label: name })
      : setStart({ kind: TYPED_IN, pins: { name }, count });
  const kinds = FIGHTING_KINDS.filter(([kind]) =>
    gameOf(game)?.kinds.some(({ id }) => id === kind),
  );
  return (
    <Dialog title={`Add to ${sideName(side).toLowerCase()}`} onClose={onClose}>
      <Switch
        label="Who joins"
        options={[["", "Roster"], ...kinds]}
        value={start.kind}
        onChange={(kind) => setStart({ kind })}
      />
      <Problem text={task.problem} />
      {start.kind ? (
        <ToMake key={start.kind} game={game} start={start} add={add} />
      ) : (
        <>
          <div class="options">
            {[...new Set(present)].map((id) => id && <Companions key={id} id={id} onPick={join} />)}
          </div>
          <FromRoster game={game} add={add} />
        </>
      )}
    </Dialog>
  );
}

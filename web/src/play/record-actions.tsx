import { withQuery } from "../api/client";
import type { Id, Offer, Roster, StoredRecord } from "../api/types";
import { useReply } from "../state/reply";
import { link } from "../state/route";
import { useKept } from "../state/typed";
import { Markup } from "../ui/markup";
import { nameOf } from "../ui/words";
import { Actions } from "./actions";
import { Attendance } from "./attendance";
import type { Attempt } from "./run";

const TODAY = /<section><h3>Today<\/h3>.*?<\/section>/s;

/** A thing that has something to give is a hoard. */
function isHoard(record: StoredRecord, offers: Offer[]): boolean {
  return record.kind === "thing" && offers.some(({ id }) => id === "give");
}

function Splitting({ hoard, begin }: { hoard: StoredRecord; begin(attempt: Attempt): void }) {
  const { data } = useReply<Roster>(withQuery("roster", { kind: "party", game: hoard.game }));
  const pins = [{ key: "from", value: String(hoard.id) }];
  return (
    <section class="deed-group">
      <h3 class="kicker">Share it out</h3>
      <div class="deeds described">
        {data?.entries?.map((party) => {
          const name = `Split among ${nameOf(party)}`;
          const split = () => begin({ who: [party.id], action: "split", name, pins });
          return (
            <button key={party.id} type="button" class="option" onClick={split}>
              <span>{name}</span> <small>{party.summary}</small>
            </button>
          );
        })}
      </div>
      {data?.total === 0 && (
        <p class="hint">
          There is no party yet. Tick characters in{" "}
          <a href={link(withQuery("", { game: hoard.game, kind: "character" }))}>the roster</a> to
          found one, or to have them split it together.
        </p>
      )}
    </section>
  );
}

function Companions({ of }: { of: StoredRecord }) {
  const linked = of.companions?.filter(({ record }) => record) ?? [];
  return linked.length === 0 ? null : (
    <nav class="row sheets" aria-label="Their sheets">
      {linked.map(({ name, record }) => (
        <a key={record} href={link(`record/${record}`)}>
          {name}
        </a>
      ))}
    </nav>
  );
}

export function RecordActions({ record }: { record: StoredRecord }) {
  const [absent = [], setAbsent] = useKept<Id[]>(`records/${record.id}/absent`);
  const members = record.members?.filter(({ retired }) => !retired) ?? [];
  const present = members.map(({ id }) => id).filter((id) => !absent.includes(id));
  const whole = present.length === members.length || present.length === 0;
  const today = record.html.match(TODAY)?.[0];
  const beside = (
    <>
      {today && <Markup html={`<article class="sheet today">${today}</article>`} />}
      {members.length > 0 && (
        <Attendance members={members} absent={whole ? [] : absent} onChange={setAbsent} />
      )}
      <Companions of={record} />
    </>
  );
  return (
    <Actions
      place={String(record.id)}
      who={whole ? [record.id] : present}
      game={record.game}
      beside={beside}
      more={(offers, begin) =>
        isHoard(record, offers) && <Splitting hoard={record} begin={begin} />
      }
    />
  );
}

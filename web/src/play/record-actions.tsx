import { withQuery } from "../api/client";
import type { Id, Offer, Roster, StoredRecord } from "../api/types";
import { useReply } from "../state/reply";
import { link } from "../state/route";
import { Markup } from "../ui/markup";
import { nameOf } from "../ui/words";
import { Actions } from "./actions";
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

function Sheets({ of }: { of: { id?: Id; name?: string }[] }) {
  const linked = of.filter(({ id }) => id);
  return linked.length === 0 ? null : (
    <nav class="row sheets" aria-label="Their sheets">
      {linked.map((each) => (
        <a key={each.id} href={link(`record/${each.id}`)}>
          {nameOf(each)}
        </a>
      ))}
    </nav>
  );
}

export function RecordActions({ record }: { record: StoredRecord }) {
  const today = record.html.match(TODAY)?.[0];
  const companions = record.companions?.map(({ name, record }) => ({ name, id: record }));
  const beside = (
    <>
      {today && <Markup html={`<article class="sheet today">${today}</article>`} />}
      <Sheets of={record.members ?? companions ?? []} />
    </>
  );
  return (
    <Actions
      who={[record.id]}
      game={record.game}
      beside={beside}
      more={(offers, begin) =>
        isHoard(record, offers) && <Splitting hoard={record} begin={begin} />
      }
    />
  );
}

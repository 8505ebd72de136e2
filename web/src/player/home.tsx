import type { Calendar, Entry, Roster, State } from "../api/types";
import { Making } from "../home/home";
import { useReply } from "../state/reply";
import { link } from "../state/route";
import { Cards, useCards } from "../table/cards";
import { Fold } from "../ui/controls";
import { Page, Problem } from "../ui/page";
import { nameOf } from "../ui/words";

const FIGHTS_AT_HOME = 2;
const MOST_LISTED = 500;

const PLACES: Partial<Record<Entry["kind"], string>> = { draft: "draft", fight: "fight" };

function Ways({ entries }: { entries: Entry[] }) {
  return (
    <>
      {entries.map((entry) => (
        <a key={entry.id} class="way" href={link(`${PLACES[entry.kind] ?? "record"}/${entry.id}`)}>
          <b>
            {nameOf(entry)} {entry.kind === "draft" && <em>draft</em>}
          </b>{" "}
          <small>{entry.summary}</small>
        </a>
      ))}
    </>
  );
}

function useFights() {
  return useReply<Roster>("roster?kind=fight").data;
}

export function OwnFights() {
  const fights = useFights();
  return (
    <Page title="Your fights">
      <div class="narrow stack">
        <Ways entries={fights?.entries ?? []} />
        {fights?.total === 0 && <p class="empty">None yet. The GM begins them.</p>}
      </div>
    </Page>
  );
}

function Own() {
  const { data, error } = useReply<Roster>(`roster?limit=${MOST_LISTED}`);
  const fights = useFights()?.entries?.slice(0, FIGHTS_AT_HOME);
  if (!data) return <Problem text={error?.message} />;
  return (
    <div class="stack loose">
      <section class="stack">
        <h2>Your characters</h2>
        <Ways entries={data.entries ?? []} />
        {!data.entries && <p class="hint">None yet. Make one, or the GM can give you one.</p>}
        <Fold key={!data.entries} summary="Make a character" open={!data.entries}>
          <div class="stack">
            <Making />
          </div>
        </Fold>
      </section>
      {fights && (
        <section class="stack">
          <h2>Your latest fights</h2>
          <Ways entries={fights} />
        </section>
      )}
    </div>
  );
}

function Company({ player }: Pick<State, "player">) {
  const cards = useCards();
  if (!cards) return null;
  const own = cards.filter(({ owner }) => owner === player);
  const others = cards.filter(({ owner }) => owner !== player);
  return (
    <section class="stack">
      <h2>Your companions</h2>
      <Cards cards={others} />
      {others.length === 0 && <p class="hint">No other player has a character yet.</p>}
      {own.length > 0 && (
        <Fold summary="What they see of you">
          <Cards cards={own} />
        </Fold>
      )}
    </section>
  );
}

export function PlayerHome({ state }: { state: State }) {
  const { campaign, player = "" } = state;
  const date = useReply<Pick<Calendar, "date">>("calendar").data?.date;
  return (
    <Page kicker={[campaign.name, date].filter(Boolean).join(" · ")} title={player}>
      <div class="home">
        <Own />
        <Company player={player} />
      </div>
    </Page>
  );
}

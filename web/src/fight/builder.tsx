import { useLayoutEffect, useState } from "preact/hooks";
import { ask, change, withQuery } from "../api/client";
import { type Fight, type Prospects, SIDES } from "../api/fights";
import type { Roster } from "../api/types";
import { Fields } from "../fields/field";
import { freshSeed } from "../make/order";
import { useReply, useSlowReply } from "../state/reply";
import { go, link, redirect } from "../state/route";
import { gameOf } from "../state/session";
import { useTask } from "../state/task";
import { useKept } from "../state/typed";
import { Button, Fold, Form, Input } from "../ui/controls";
import { GameSelect, gameAtHand } from "../ui/game";
import { Bench, isWide, Page, Problem } from "../ui/page";
import { nameOf } from "../ui/words";
import {
  bodyOf,
  type Encounter,
  encounterIn,
  queryOf,
  type Recruit,
  sideName,
  usualName,
} from "./encounter";
import { Chances } from "./prospects";
import { Recruiting } from "./recruit";

const LATEST = 4;
const MOST_LISTED = 500;

interface EditProps {
  encounter: Encounter;
  edit(changes: Partial<Encounter>): void;
}

function blank(game: string): Encounter {
  return { game, seed: freshSeed(), recruits: [], options: {} };
}

function Fights() {
  const [limit, setLimit] = useState(LATEST);
  const { data } = useReply<Roster>(withQuery("roster", { kind: "fight", limit }));
  if (!data?.entries) return null;
  return (
    <nav class="fights" aria-label="Fights so far">
      {data.entries.map((entry) => (
        <a key={entry.id} class="way" href={link(`fight/${entry.id}`)}>
          <b>{nameOf(entry)}</b> <small>{entry.summary}</small>
        </a>
      ))}
      {limit === LATEST && data.total > limit && (
        <Button look="quiet" onClick={() => setLimit(MOST_LISTED)}>
          Show {data.total - limit} older
        </Button>
      )}
    </nav>
  );
}

function Side({ side, encounter, edit }: EditProps & { side: number }) {
  const [adding, setAdding] = useState(false);
  const { game, recruits } = encounter;
  const own = recruits.filter((recruit) => recruit.side === side);
  const recount = (recruit: Recruit, by: number) => {
    const changed = { ...recruit, count: recruit.count + by };
    edit({ recruits: recruits.with(recruits.indexOf(recruit), changed).filter((it) => it.count) });
  };
  const add = async (recruit: Recruit) => {
    // A match against itself finds what cannot fight, even while the other side is empty.
    const mirror = SIDES.map((side) => ({ ...recruit, side, count: 1 }));
    await ask("fights/odds", bodyOf({ ...blank(game), recruits: mirror }));
    edit({ recruits: [...recruits, recruit] });
  };
  return (
    <section class={`side side-${side}`} aria-label={sideName(side)}>
      <div class="row spread">
        <h3 class="kicker">{sideName(side)}</h3>
        <Button label={`Add to side ${side + 1}`} onClick={() => setAdding(true)}>
          Add
        </Button>
      </div>
      {own.map((recruit, index) => (
        <div key={index} class="offer">
          <span>{recruit.label}</span>
          <span class="stepper">
            <Button label={`One fewer: ${recruit.label}`} onClick={() => recount(recruit, -1)}>
              −
            </Button>
            {recruit.count}
            <Button label={`One more: ${recruit.label}`} onClick={() => recount(recruit, 1)}>
              +
            </Button>
          </span>
        </div>
      ))}
      {own.length === 0 && <p class="hint">Nobody yet.</p>}
      {adding && (
        <Recruiting
          game={game}
          side={side}
          present={own.map(({ id }) => id)}
          onAdd={add}
          onClose={() => setAdding(false)}
        />
      )}
    </section>
  );
}

function Builder({ encounter, edit }: EditProps) {
  const ready = SIDES.every((side) => encounter.recruits.some((each) => each.side === side));
  const body = bodyOf(encounter);
  const { data, error, fresh } = useSlowReply<Prospects>("fights/odds", ready ? body : undefined);
  const [name = "", setName] = useKept<string>("fight/name");
  const task = useTask();
  const begin = async () => {
    const { id } = await change<Fight>("fights", {
      ...body,
      name: name || usualName(encounter, fresh ? data?.sides : undefined),
    });
    setName(undefined);
    go(link(`fight/${id}`));
  };
  const startAgain = (game: string) => go(link(`fights?${queryOf(blank(game))}`));

  const panel = (
    <>
      <div class="row spread">
        <h2>A new encounter</h2>
        {encounter.recruits.length > 0 && (
          <Button look="quiet" onClick={() => startAgain(encounter.game)}>
            Start again
          </Button>
        )}
      </div>
      <GameSelect value={encounter.game} onChange={startAgain} />
      {SIDES.map((side) => (
        <Side key={side} side={side} encounter={encounter} edit={edit} />
      ))}
      {data?.options?.length ? (
        <Fold summary="Options" open={isWide()}>
          <Fields
            fields={data.options}
            values={encounter.options}
            onChange={(options) => edit({ options })}
          />
        </Fold>
      ) : null}
      <Form class="form-foot row joined" onSubmit={() => task.run(begin)}>
        <Input label="Its name (optional)" value={name} onChange={setName} />
        <button type="submit" class="primary" disabled={!ready}>
          Begin the fight
        </button>
      </Form>
      <Problem text={task.problem} />
    </>
  );
  return (
    <Bench panel={panel}>
      {error && (
        <div class="stack">
          <Problem text={error.message} />
          {body.options.length > 0 && (
            <Button onClick={() => edit({ options: {} })}>Reset the options</Button>
          )}
        </div>
      )}
      {data && !error && (
        <section class="leaf stack" aria-busy={!fresh}>
          <h2>{data.sides.join(" against ")}</h2>
          <Chances odds={data} />
        </section>
      )}
      {!ready && <p class="empty">Put someone on each side, and the odds appear here.</p>}
    </Bench>
  );
}

export function FightsPage({ query }: { query: URLSearchParams }) {
  const encounter = encounterIn(query);
  const begun = gameOf(encounter.game) !== undefined;
  const [last, setLast] = useKept<string>("encounter");
  // The bare address brings back the encounter that was built last.
  useLayoutEffect(() => {
    if (begun) return setLast(`${query}`);
    redirect(link(`fights?${last ?? queryOf(blank(gameAtHand()))}`));
  }, [query]);
  const edit = (changes: Partial<Encounter>) =>
    redirect(link(`fights?${queryOf({ ...encounter, ...changes })}`));
  return (
    <Page title="Fights">
      <Fights />
      {begun && <Builder key={encounter.game} encounter={encounter} edit={edit} />}
    </Page>
  );
}

import { ask, change } from "../api/client";
import type { Fight } from "../api/fights";
import type { Id, StoredRecord } from "../api/types";
import { Running } from "../play/actions";
import { Lines } from "../play/outcome";
import { type Attempt, useRun } from "../play/run";
import { useReply } from "../state/reply";
import { go, link } from "../state/route";
import { useCommand } from "../state/task";
import { Button } from "../ui/controls";
import { listed, nameOf } from "../ui/words";
import { Card } from "../wizard/question";
import type { Tracker } from "./tracker";

interface OfferProps {
  fight: Fight;
  begin(attempt: Attempt): void;
}

function useRecords(ids: Id[]): StoredRecord[] {
  // One that has been deleted since the fight is left out.
  const fetchAll = async () => {
    const asked = await Promise.allSettled(ids.map((id) => ask<StoredRecord>(`records/${id}`)));
    return asked.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
  };
  return useReply("records", ids, fetchAll).data ?? [];
}

function Settling({ fight, begin }: OfferProps) {
  const { to_settle: all } = fight;
  if (!all) return null;
  const pins = [{ key: "fight", value: String(fight.id) }];
  const settle = (who: Id[]) => begin({ who, action: "settle", name: "After the fight", pins });
  return (
    <section class="deed-group">
      <h3 class="kicker">Wounds, experience and honor</h3>
      <div class="row">
        {all.length > 1 && <Button onClick={() => settle(all)}>Apply to everyone</Button>}
        {all.map((id) => (
          <Button key={id} onClick={() => settle([id])}>
            Apply to {fight.fighters.find(({ record }) => record === id)?.name}
          </Button>
        ))}
      </div>
    </section>
  );
}

function Splitting({ fight, begin }: OfferProps) {
  const winner = fight.fighters.find(({ standing }) => standing === "fighting")?.side;
  const living = fight.fighters.flatMap(({ side, standing, record, removed }) =>
    record && side === winner && standing !== "dead" && !removed ? [record] : [],
  );
  const victors = useRecords([...new Set(living)]).filter(({ kind }) => kind === "character");
  const split = (hoard: StoredRecord) =>
    begin({
      who: victors.map(({ id }) => id),
      action: "split",
      name: `Split ${nameOf(hoard)}`,
      pins: [{ key: "from", value: String(hoard.id) }],
    });
  return (
    <>
      {useRecords(fight.loot ?? []).map((hoard) => (
        <div key={hoard.id} class="row spread hoard">
          <a href={link(`record/${hoard.id}`)}>{nameOf(hoard)}</a>
          {victors.length > 0 && (
            <Button onClick={() => split(hoard)}>
              {victors.length > 1 ? "Split among" : "Give to"} {listed(victors.map(nameOf))}
            </Button>
          )}
        </div>
      ))}
    </>
  );
}

/** The result, and what there is to do about it. */
export function Aftermath({ fight, overheard, rollLoot, takeBack }: Tracker) {
  const running = useRun(`fight/${fight.id}`);
  const run = useCommand();
  const { log = [] } = fight;
  const offer = { fight, begin: running.begin };
  const rematch = async () => {
    const { id } = await change<Fight>(`fights/${fight.id}/rematch`);
    go(link(`fight/${id}`));
  };
  const back = () => takeBack(log.findLastIndex(({ before }) => before !== undefined));
  return (
    <Running game={fight.game} running={running}>
      {!running.open && (
        <Card title={fight.result ?? ""} waits={overheard || Boolean(running.done)}>
          <div class="told">
            <Lines lines={log.at(-1)?.lines} />
          </div>
          <Settling {...offer} />
          {(fight.has_loot || fight.loot) && (
            <section class="deed-group">
              <h3 class="kicker">Loot</h3>
              {fight.loot ? (
                <Splitting {...offer} />
              ) : (
                <Button onClick={() => run(rollLoot)}>Roll the loot</Button>
              )}
            </section>
          )}
          <div class="row ways">
            <Button onClick={() => run(back)}>Back</Button>
            <Button onClick={() => run(rematch)}>Rematch</Button>
          </div>
        </Card>
      )}
    </Running>
  );
}

import { useState } from "preact/hooks";
import type { Fight, Fighter } from "../api/fights";
import { link } from "../state/route";
import { isGm } from "../state/session";
import { useCommand } from "../state/task";
import { Button } from "../ui/controls";
import { capitalized } from "../ui/words";
import { entrantOf, sideName } from "./encounter";
import { conditionText, FighterDialog } from "./fighter";
import { Recruiting } from "./recruit";
import type { Tracker } from "./tracker";

function Health({ fighter: { hp, most_hp = 0 }, round }: { fighter: Fighter; round: number }) {
  if (hp === undefined) return null;
  return (
    <>
      <span class="hp">
        {most_hp === 0 && round === 0 ? "?" : hp} <small>{most_hp > 0 && `of ${most_hp} `}hp</small>
      </span>
      {most_hp > 0 && (
        <span class="health">
          <span style={{ width: `${Math.max(0, Math.min(100, (100 * hp) / most_hp))}%` }} />
        </span>
      )}
    </>
  );
}

interface RowProps {
  fight: Fight;
  fighter: Fighter;
  at: number;
  onOpen(): void;
}

/** For the GM it opens the fighter, and for a player their own sheet. */
function Row({ fight, fighter, at, onOpen }: RowProps) {
  const { name, hp, standing, wounded, record, status = [] } = fighter;
  const fights = standing === "fighting";
  const conditions = fight.conditions?.filter((each) => each.fighter === at) ?? [];
  const notes = [...(fights ? [] : [capitalized(standing)]), ...status];
  const row = { class: fights ? "fighter" : "fighter out", "aria-current": fight.turn === at };
  const content = (
    <>
      <b>{name}</b> <Health fighter={fighter} round={fight.round} />
      {hp === undefined && wounded && fights && <span class="hint">wounded</span>}
      {notes.length > 0 && <small> {[...new Set(notes)].join(" · ")}</small>}
      {conditions.length > 0 && <em> {conditions.map(conditionText).join(" · ")}</em>}
    </>
  );
  if (isGm()) {
    return (
      <button type="button" {...row} onClick={onOpen}>
        {content}
      </button>
    );
  }
  return record ? (
    <a {...row} href={link(`record/${record}`)}>
      {content}
    </a>
  ) : (
    <div {...row}>{content}</div>
  );
}

export function Side({ side, ...tracker }: Tracker & { side: number }) {
  const { fight, rule } = tracker;
  const [adding, setAdding] = useState(false);
  const [open, setOpen] = useState<number>();
  const run = useCommand();
  const own = [...fight.fighters.entries()].filter(([, it]) => it.side === side && !it.removed);
  return (
    <section class={`side side-${side}`} aria-label={sideName(side)}>
      <div class="row">
        <h2 class="kicker">{sideName(side)}</h2>
        {isGm() && (
          <Button look="quiet" label={`Add to side ${side + 1}`} onClick={() => setAdding(true)}>
            Add
          </Button>
        )}
        {isGm() && !fight.result && (
          <Button
            look="quiet"
            label={`Rout side ${side + 1}`}
            onClick={() => run(() => rule({ rout: side }))}
          >
            Rout
          </Button>
        )}
      </div>
      {own.map(([at, fighter]) => (
        <Row key={at} fight={fight} fighter={fighter} at={at} onOpen={() => setOpen(at)} />
      ))}
      {open !== undefined && (
        <FighterDialog {...tracker} at={open} onClose={() => setOpen(undefined)} />
      )}
      {adding && (
        <Recruiting
          game={fight.game}
          side={side}
          present={own.map(([, { record }]) => record)}
          onAdd={(recruit) => rule({ entrants: [entrantOf(recruit)] })}
          onClose={() => setAdding(false)}
        />
      )}
    </section>
  );
}

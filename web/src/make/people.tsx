import { useState } from "preact/hooks";
import { change } from "../api/client";
import type { Crowd, Made } from "../api/types";
import { useReply } from "../state/reply";
import { link } from "../state/route";
import { isGm } from "../state/session";
import { useTask } from "../state/task";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { Markup, type MarkupProps } from "../ui/markup";
import { Problem } from "../ui/page";
import { freshSeed } from "./order";

interface PeopleProps {
  game: string;
  people: Crowd[];
}

function People({ game, people, onClose }: PeopleProps & { onClose(): void }) {
  const [seed, setSeed] = useState(freshSeed);
  const [kept, setKept] = useState<Made>();
  const request = { game, people, seed };
  const { data, error, fresh } = useReply<Partial<Made>>("people", { ...request, save: false });
  const task = useTask();
  const results = data?.results ?? [];
  const keep = async () => setKept(await change<Made>("people", { ...request, save: true }));
  const ids = kept?.results.map(({ id }) => id) ?? [];
  return (
    <Dialog title="The people of this event" onClose={onClose}>
      <div class="row" aria-live="polite">
        {kept ? (
          <p>
            Kept in the roster.{" "}
            <a href={link(`print?ids=${ids.join()}&brief=1`)}>Print their stat blocks</a>
          </p>
        ) : (
          <>
            <Button
              look="primary"
              disabled={!fresh || results.length === 0}
              onClick={() => task.run(keep)}
            >
              {results.length > 1 ? `Keep all ${results.length}` : "Keep"}
            </Button>
            <Button onClick={() => setSeed(freshSeed())}>Make again</Button>
          </>
        )}
      </div>
      <Problem text={task.problem ?? error?.message} />
      {data && results.length === 0 && <p class="empty">The dice bring nobody this time.</p>}
      <div class="numbered">
        <Markup html={results.map(({ block }) => block).join("")} />
      </div>
    </Dialog>
  );
}

export function PeopleButton(props: PeopleProps) {
  const [open, setOpen] = useState(false);
  return (
    <div class="row">
      <Button onClick={() => setOpen(true)}>Make its people</Button>
      {open && <People {...props} onClose={() => setOpen(false)} />}
    </div>
  );
}

/** Markup in which each event offers to make its people. */
export function EventMarkup({ game, ...markup }: MarkupProps & { game: string }) {
  const [people, setPeople] = useState<Crowd[]>();
  return (
    <>
      <Markup {...markup} onPeople={isGm() ? setPeople : undefined} />
      {people && <People game={game} people={people} onClose={() => setPeople(undefined)} />}
    </>
  );
}

import { useEffect, useRef } from "preact/hooks";
import { ask, change } from "../api/client";
import type { Id, Message, StoredRecord, Story, Told } from "../api/types";
import { notify } from "../state/notices";
import { useReply } from "../state/reply";
import { link } from "../state/route";
import { isGm, reloadPage } from "../state/session";
import { useTask } from "../state/task";
import { Button } from "../ui/controls";
import { Problem } from "../ui/page";
import { nameOf } from "../ui/words";
import { Card } from "../wizard/question";
import type { Run } from "./run";

/** The action that puts a year's events on the calendar. */
const ADOPT_YEAR = "adopt-year";

export function Lines({ lines }: { lines?: string[] }) {
  return (
    <>
      {lines?.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </>
  );
}

/** An action's story. One who acts alone needs no heading. */
export function Telling({ told = [], who }: { told?: Told[]; who: Id[] }) {
  const alone = told.length === 1 && who.length === 1 && told[0]?.id === who[0];
  const opens = (id?: Id) => id && (isGm() || who.includes(id));
  return (
    <div class="told" aria-live="polite">
      {told.map(({ who, id, lines }, index) => (
        <div key={index}>
          {!alone && <h3>{opens(id) ? <a href={link(`record/${id}`)}>{who}</a> : who}</h3>}
          <Lines lines={lines} />
        </div>
      ))}
    </div>
  );
}

function Newcomer({ id }: { id: Id }) {
  const { data } = useReply<StoredRecord>(`records/${id}`);
  return data ? (
    <p>
      New in the roster: <a href={link(`record/${id}`)}>{nameOf(data)}</a>
    </p>
  ) : null;
}

export async function undoFor(id?: Id) {
  const { message } = await change<Message>(`records/${id}/undo`);
  reloadPage();
  notify({ done: message });
}

/** What an action did. It stays while that is the last change of whoever took it. */
export function Outcome({ run, onClose }: { run: Run; onClose(): void }) {
  const { told, brought } = run.reply ?? {};
  const actor = (isGm() && told?.find(({ id }) => id)?.id) || run.who[0];
  const path = `records/${actor}/story?limit=1`;
  const lastOf = (story?: Story) => story?.chapters?.[0]?.change;
  const last = lastOf(useReply<Story>(path).data);
  const own = useRef(last);
  own.current ??= last;
  const overtaken = last !== own.current;
  useEffect(() => {
    if (overtaken) onClose();
  }, [overtaken, onClose]);

  const task = useTask();
  const undo = async () => {
    if (lastOf(await ask<Story>(path)) !== own.current) {
      throw new Error("Something else has happened since. Reverse this from the story instead.");
    }
    await undoFor(actor);
    onClose();
  };
  return (
    <Card title={run.name}>
      <Telling told={told} who={run.who} />
      {brought?.map((id) => (
        <Newcomer key={id} id={id} />
      ))}
      {run.action === ADOPT_YEAR && <a href={link("gm/calendar")}>Open the calendar</a>}
      <Problem text={task.problem} />
      <div class="row">
        <Button onClick={onClose}>Close</Button>
        <Button look="quiet" disabled={last === undefined} onClick={() => task.run(undo)}>
          Undo this
        </Button>
      </div>
    </Card>
  );
}

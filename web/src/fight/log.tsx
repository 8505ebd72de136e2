import { useState } from "preact/hooks";
import type { Logged } from "../api/fights";
import { Lines } from "../play/outcome";
import { isGm } from "../state/session";
import { useCommand, useTask } from "../state/task";
import { useKept } from "../state/typed";
import { Button, Form, Input } from "../ui/controls";
import { Problem } from "../ui/page";
import { grouped } from "../ui/words";
import type { Tracker } from "./tracker";

const PAGE = 40;

function roundName({ round }: Logged): string {
  return round === 0 ? "Before the fight" : `Round ${round}`;
}

function EntryForm({ fight, rule }: Tracker) {
  const [note = "", setNote] = useKept<string>(`fight/${fight.id}/note`);
  const task = useTask();
  const enter = async () => {
    await rule({ note });
    setNote(undefined);
  };
  return (
    <Form onSubmit={() => task.run(enter)}>
      <div class="row joined">
        <Input label="Anything else that happens" required value={note} onChange={setNote} />
        <button type="submit">Enter it</button>
      </div>
      <Problem text={task.problem} />
    </Form>
  );
}

/** What has happened, newest first. */
export function Log(tracker: Tracker) {
  const { log = [] } = tracker.fight;
  const [shown, setShown] = useState(PAGE);
  const run = useCommand();
  const latest = [...log.entries()].slice(-shown).reverse();
  return (
    <section class="stack log" aria-label="What has happened">
      {isGm() && <EntryForm {...tracker} />}
      {grouped(latest, ([, step]) => roundName(step)).map(([round, steps]) => (
        <section key={round}>
          <h2 class="kicker">{round}</h2>
          <ol class="plain">
            {steps.map(([at, { lines, history, before }]) => (
              <li key={at}>
                <div>
                  <Lines lines={lines} />
                  {history && (
                    <small>
                      Real dice:{" "}
                      {history.map(({ dice, answer }) => `${answer} on ${dice}`).join(", ")}
                    </small>
                  )}
                </div>
                {before !== undefined && (
                  <Button
                    look="quiet"
                    label={`Take back to before: ${lines?.[0]}`}
                    onClick={() => run(() => tracker.takeBack(at))}
                  >
                    Take back
                  </Button>
                )}
              </li>
            ))}
          </ol>
        </section>
      ))}
      {log.length > shown && (
        <Button onClick={() => setShown(2 * shown)}>Show earlier steps</Button>
      )}
    </section>
  );
}

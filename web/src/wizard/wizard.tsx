import { useLayoutEffect } from "preact/hooks";
import { ask } from "../api/client";
import type { Draft, Field, Id } from "../api/types";
import { RollTable } from "../fields/roll-table";
import { deleteRecord } from "../record/delete";
import { Moved } from "../record/moved";
import { notify } from "../state/notices";
import { link, redirect } from "../state/route";
import { gameOf } from "../state/session";
import { useCommand } from "../state/task";
import { Button } from "../ui/controls";
import { Markup } from "../ui/markup";
import { Bench, Page, Problem } from "../ui/page";
import { Answers } from "./answers";
import { useDraft } from "./draft";
import type { Act } from "./moves";
import { Card, Question } from "./question";

function Rolled({ roll, onContinue }: { roll: Field; onContinue(): void }) {
  return (
    <Card title={roll.label}>
      <div class="row">
        <Button look="primary" onClick={onContinue}>
          Continue
        </Button>
        <strong class="outcome" role="status">
          {roll.value}
        </strong>
      </div>
      <RollTable field={roll} />
    </Card>
  );
}

function Open({ draft, act, problem }: { draft: Draft; act: Act; problem?: string }) {
  const field = draft.question;
  if (!field) {
    return (
      <Card key="" title="All done">
        <p>Look it over. Any answer below can still be changed.</p>
        <Problem text={problem} />
        <div class="row">
          <Button look="primary" onClick={() => act("keep")}>
            Keep it
          </Button>
        </div>
      </Card>
    );
  }
  const suggest = async () => (await ask<Draft>(`drafts/${draft.id}`)).question?.suggestion;
  return (
    <Card key={field.key} title={field.label}>
      <Problem text={problem ?? field.error} />
      <Question place={`draft/${draft.id}`} field={field} act={act} suggest={suggest} />
    </Card>
  );
}

export function Wizard({ id }: { id: Id }) {
  const { draft, error, problem, act, shownRoll, dismissRoll } = useDraft(id);
  const run = useCommand();
  useLayoutEffect(() => {
    if (!draft?.kept) return;
    redirect(link(`record/${id}`));
    notify({ done: "Kept in the campaign." });
  }, [draft, id]);
  if (!draft)
    return error ? <Moved error={error} api={`records/${id}`} to={`record/${id}`} /> : null;

  const panel = (
    <>
      <div class="row ways">
        <Button disabled={!draft.steps} onClick={() => act("back")}>
          Back
        </Button>
        <Button disabled={!draft.question} onClick={() => act("part")}>
          Finish this part
        </Button>
        <Button disabled={!draft.question} onClick={() => act("finish")}>
          Finish the rest for me
        </Button>
      </div>
      {shownRoll ? (
        <Rolled roll={shownRoll} onContinue={dismissRoll} />
      ) : (
        <Open draft={draft} act={act} problem={problem} />
      )}
      <Answers steps={draft.steps} act={act} />
      <div class="row spread">
        <span class="hint">Each answer is saved as you go.</span>
        <Button look="quiet" onClick={() => run(() => deleteRecord(draft))}>
          Discard draft
        </Button>
      </div>
    </>
  );
  return (
    <Page kicker={gameOf(draft.game)?.name} title="Step by step">
      <Bench panel={panel}>
        {draft.html ? (
          <Markup html={draft.html} />
        ) : (
          <p class="empty">The sheet grows here as you answer.</p>
        )}
      </Bench>
    </Page>
  );
}

import { change, toPairs, type Values, withoutBlanks } from "../api/client";
import type { Form as FormReply, Game } from "../api/types";
import { Fields } from "../fields/field";
import { notify } from "../state/notices";
import { useReply } from "../state/reply";
import { go, link } from "../state/route";
import { useTask } from "../state/task";
import { useKept } from "../state/typed";
import { Button, Form } from "../ui/controls";
import { Markup } from "../ui/markup";
import { Bench, Findings, Page, Problem } from "../ui/page";

export function PaperPage({ game }: { game: Game }) {
  const [typed, setTyped] = useKept<Values>(`paper/${game.id}`);
  const values = typed ?? {};
  const request = { game: game.id, values: toPairs(withoutBlanks(values)) };
  const { data: form, error } = useReply<FormReply>("paper", { ...request, save: false });
  const task = useTask();

  const keep = async () => {
    const { id } = await change<FormReply>("paper", { ...request, save: true });
    setTyped(undefined);
    go(link(`record/${id}`));
    notify({ done: "Kept in the campaign." });
  };
  const clear = () => confirm("Clear everything typed on this form?") && setTyped(undefined);

  const panel = (
    <Form onSubmit={() => {}}>
      <p class="hint">
        Type in what the old sheet says. Nothing is rolled, and what you do not know can stay blank.
        Relatives and one-off items are added once it is kept.
      </p>
      <Fields fields={form?.fields} values={values} onChange={setTyped} />
      {form?.findings && <p class="hint">These only warn. The character can be kept as it is.</p>}
      <Findings findings={form?.findings} />
      <div class="form-foot stack">
        <Problem text={task.problem ?? error?.message} />
        <div class="row">
          <Button look="primary" onClick={() => task.run(keep)}>
            Keep it
          </Button>
          <Button look="quiet" disabled={!typed} onClick={clear}>
            Clear the form
          </Button>
        </div>
      </div>
    </Form>
  );
  return (
    <Page kicker={game.name} title="Copy from paper">
      <Bench panel={panel}>
        {form?.html ? (
          <Markup html={form.html} />
        ) : (
          <p class="empty">The sheet grows here as you type.</p>
        )}
      </Bench>
    </Page>
  );
}

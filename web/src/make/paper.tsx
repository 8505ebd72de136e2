import { change, toPairs, type Values, withoutBlanks } from "../api/client";
import type { Form as FormReply, Game, Relative } from "../api/types";
import { Fields } from "../fields/field";
import { RelativeRows } from "../record/relatives";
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
  const [relatives, setRelatives] = useKept<Relative[]>(`paper/${game.id}/relatives`);
  const values = typed ?? {};
  const request = {
    game: game.id,
    values: toPairs(withoutBlanks(values)),
    relatives: relatives?.filter(({ name }) => name?.trim()),
  };
  const { data: form, error } = useReply<FormReply>("paper", { ...request, save: false });
  const task = useTask();

  const forget = () => {
    setTyped(undefined);
    setRelatives(undefined);
  };
  const keep = async () => {
    const { id } = await change<FormReply>("paper", { ...request, save: true });
    forget();
    go(link(`record/${id}`));
    notify({ done: "Kept in the campaign." });
  };
  const clear = () => confirm("Clear everything typed on this form?") && forget();

  const panel = (
    <Form onSubmit={() => {}}>
      <p class="hint">
        Type in what the old sheet says. Nothing is rolled, and what you do not know can stay blank.
        One-off items are added once it is kept.
      </p>
      <Fields fields={form?.fields} values={values} onChange={setTyped} />
      <h2>Relatives</h2>
      <RelativeRows edit={{ value: relatives ?? [], set: setRelatives }} />
      {form?.findings && <p class="hint">These only warn. The character can be kept as it is.</p>}
      <Findings findings={form?.findings} />
      <div class="form-foot stack">
        <Problem text={task.problem ?? error?.message} />
        <div class="row">
          <Button look="primary" onClick={() => task.run(keep)}>
            Keep it
          </Button>
          <Button look="quiet" disabled={!typed && !relatives} onClick={clear}>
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

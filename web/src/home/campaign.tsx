import { useState } from "preact/hooks";
import { change } from "../api/client";
import type { Campaign, Change, State } from "../api/types";
import { useReply } from "../state/reply";
import { go, linkToCampaign } from "../state/route";
import { reloadPage } from "../state/session";
import { useTask } from "../state/task";
import { Form, Input } from "../ui/controls";
import { Page, Problem } from "../ui/page";
import { moment } from "../ui/words";
import { Files } from "./files";

interface NameFormProps {
  label: string;
  action: string;
  initial?: string;
  send(name: string): Promise<void>;
}

function NameForm({ label, action, initial = "", send }: NameFormProps) {
  const [name, setName] = useState(initial);
  const task = useTask();
  return (
    <Form onSubmit={() => task.run(() => send(name))}>
      <div class="row joined">
        <Input label={label} required value={name} onChange={setName} />
        <button type="submit">{action}</button>
      </div>
      <Problem text={task.problem} />
    </Form>
  );
}

function Log() {
  const { data, error } = useReply<{ changes?: Change[] }>("log");
  return (
    <section class="stack">
      <h2>History</h2>
      <Problem text={error?.message} />
      {data && !data.changes && <p class="empty">Nothing has changed yet.</p>}
      <ul class="plain steps">
        {data?.changes?.map(({ id, at, what, undone, by }) => (
          <li key={id}>
            <span>
              {undone ? <s>{what}</s> : <b>{what}</b>} {by && `by ${by} `}
              {undone && "undone"}
            </span>
            <time dateTime={at}>{moment(at)}</time>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function CampaignPage({ state }: { state: State }) {
  const { campaign, campaigns = [] } = state;
  const rename = async (name: string) => {
    await change("campaign/name", { name });
    reloadPage();
  };
  const create = async (name: string) =>
    go(linkToCampaign((await change<Campaign>("campaigns", { name })).id));
  return (
    <Page kicker="Campaign" title={campaign.name}>
      <div class="halves">
        <div class="stack loose">
          <NameForm
            key={campaign.name}
            label="Name of this campaign"
            action="Rename"
            initial={campaign.name}
            send={rename}
          />
          <Files />
          <section class="stack">
            <h2>All campaigns</h2>
            <ul class="plain entries">
              {campaigns.map(({ id, name }) => (
                <li key={id}>
                  <a href={linkToCampaign(id)}>
                    <b>{name}</b> {id === campaign.id && <em>open</em>}
                  </a>
                </li>
              ))}
            </ul>
            <NameForm label="Name of a new campaign" action="Create" send={create} />
          </section>
        </div>
        <Log />
      </div>
    </Page>
  );
}

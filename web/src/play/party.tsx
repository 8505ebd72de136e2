import { useState } from "preact/hooks";
import { change, withQuery } from "../api/client";
import type { Entry, Id, Roster, StoredRecord } from "../api/types";
import type { PartProps } from "../record/part";
import { useReply } from "../state/reply";
import { go, link } from "../state/route";
import { reloadPage } from "../state/session";
import { useTask } from "../state/task";
import { useEdit, useKept } from "../state/typed";
import { Button, Checkbox, Form, Input, ignoreEnter } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { EditForm } from "../ui/edit-form";
import { Problem } from "../ui/page";
import { counted, nameOf } from "../ui/words";

const CANDIDATES = 20;

export function FoundParty({ members }: { members: Id[] }) {
  const [open, setOpen] = useState(false);
  const [name = "", setName] = useKept<string>("party/new");
  const task = useTask();
  const found = async () => {
    const { id } = await change<StoredRecord>("parties", { name, members });
    setName(undefined);
    go(link(`record/${id}`));
  };
  return (
    <>
      <Button onClick={() => setOpen(true)}>Found a party</Button>
      {open && (
        <Dialog title={`A party of ${members.length}`} onClose={() => setOpen(false)}>
          <Form onSubmit={() => task.run(found)}>
            <div class="row joined">
              <Input label="Its name" required autofocus value={name} onChange={setName} />
              <button type="submit" class="primary">
                Found it
              </button>
            </div>
            <Problem text={task.problem} />
          </Form>
        </Dialog>
      )}
    </>
  );
}

export function Members({ record }: PartProps) {
  const { id, revision, game, name = "", members = [] } = record;
  const path = `records/${id}/members`;
  const edit = useEdit(path, { name, members }, [name, members.map((each) => each.id)]);
  const typed = edit.value;
  const [q, setSearch] = useState("");
  const { data, error } = useReply<Roster>(
    withQuery("roster", { kind: "character", game, q, limit: CANDIDATES + members.length }),
  );
  const found = data?.entries ?? [];
  // Rows stay where they are as they are ticked, and whoever is in stays in view during a search.
  const byId = (entries: Entry[]) => new Map(entries.map((entry) => [entry.id, entry]));
  const elsewhere = typed.members.filter((entry) => !byId(found).has(entry.id));
  const listed = [...byId([...members, ...elsewhere, ...found]).values()];
  const seat = (entry: Entry, on: boolean) => {
    const others = typed.members.filter((other) => other.id !== entry.id);
    edit.set({ ...typed, members: on ? [...others, entry] : others });
  };
  const save = async () => {
    const ids = typed.members.map((member) => member.id);
    await change("parties", { id, revision, name: typed.name, members: ids });
    reloadPage();
  };
  return (
    <EditForm edit={edit} save={save} theirs={`${name}: ${members.map(nameOf).join(", ")}`}>
      <Input
        label="Name"
        required
        value={typed.name}
        onChange={(name) => edit.set({ ...typed, name })}
      />
      <h2>{counted(typed.members.length, "member")}</h2>
      <Input
        type="search"
        label="Find someone to add"
        value={q}
        onChange={setSearch}
        onKeyDown={ignoreEnter}
      />
      <Problem text={error?.message} />
      {listed.map((entry) => (
        <Checkbox
          key={entry.id}
          checked={byId(typed.members).has(entry.id)}
          onChange={(on) => seat(entry, on)}
        >
          {nameOf(entry)} {entry.retired && <em>retired</em>} <small>{entry.summary}</small>
        </Checkbox>
      ))}
      {data && data.total > found.length && <p class="hint">Search to find the others.</p>}
    </EditForm>
  );
}

import { change } from "../api/client";
import type { Note, Roster } from "../api/types";
import { deleteRecord } from "../record/delete";
import { useReply } from "../state/reply";
import { link, redirect } from "../state/route";
import { reloadPage } from "../state/session";
import { useCommand } from "../state/task";
import { useEdit } from "../state/typed";
import { Button, Input, TextArea } from "../ui/controls";
import { EditForm } from "../ui/edit-form";
import { Bench, Problem } from "../ui/page";
import { nameOf } from "../ui/words";

function NoteForm({ note, onSaved }: { note?: Note; onSaved(note: Note): void }) {
  const { id, revision, name = "", text = "" } = note ?? {};
  const edit = useEdit(`notes/${id ?? "new"}`, { name, text });
  const typed = edit.value;
  const save = async () => {
    onSaved(await change<Note>("notes", { id, revision, ...typed }));
    reloadPage();
  };
  return (
    <EditForm edit={edit} save={save} theirs={`${name}\n${text}`}>
      <Input
        label="Title"
        required
        value={typed.name}
        onChange={(name) => edit.set({ ...typed, name })}
      />
      <TextArea
        label="Text"
        rows={14}
        value={typed.text}
        onChange={(text) => edit.set({ ...typed, text })}
      />
    </EditForm>
  );
}

function StoredNote({ id }: { id: string }) {
  const { data: note, error, set } = useReply<Note>(`notes/${Number(id)}`);
  const run = useCommand();
  if (!note) return <Problem text={error?.message} />;
  const remove = () => deleteRecord(note, "gm/notes").then(reloadPage);
  return (
    <>
      <NoteForm note={note} onSaved={set} />
      <Button look="quiet" onClick={() => run(remove)}>
        Delete this note
      </Button>
    </>
  );
}

export function Notes({ subject }: { subject: string }) {
  const { data, error } = useReply<Roster>("roster?kind=note&limit=500");
  const panel = (
    <nav class="index" aria-label="Notes">
      <a href={link("gm/notes")} aria-current={!subject}>
        + A new note
      </a>
      {data?.entries?.map((note) => (
        <a key={note.id} href={link(`gm/notes/${note.id}`)} aria-current={`${note.id}` === subject}>
          {nameOf(note)}
        </a>
      ))}
      <Problem text={error?.message} />
    </nav>
  );
  return (
    <Bench panel={panel}>
      {subject ? (
        <StoredNote key={subject} id={subject} />
      ) : (
        <NoteForm onSaved={(note) => redirect(link(`gm/notes/${note.id}`))} />
      )}
    </Bench>
  );
}

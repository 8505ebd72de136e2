import type { ComponentChildren } from "preact";
import { notify } from "../state/notices";
import { CHANGED_ELSEWHERE, useTask } from "../state/task";
import type { Edit } from "../state/typed";
import { Button, Form } from "./controls";
import { Problem } from "./page";

interface EditFormProps<T> {
  edit: Edit<T>;
  save(value: T): Promise<unknown>;
  /** The stored version in words, to compare when it has overtaken the edit. */
  theirs?: string;
  children: ComponentChildren;
}

/** A form that never replaces a newer version unless it is told to. */
export function EditForm<T>({ edit, save, theirs, children }: EditFormProps<T>) {
  const task = useTask();
  const commit = () =>
    task.run(async () => {
      await save(edit.value);
      edit.discard();
      notify({ done: "Saved." });
    });
  const discard = () => task.run(async () => edit.discard());

  return (
    <Form onSubmit={() => edit.unsaved && !edit.overtaken && commit()}>
      {children}
      <div class="form-foot stack">
        {edit.overtaken ? (
          <div class="problem stack" role="alert">
            <p>
              This was changed elsewhere after you began. What you typed is here, but not saved.
            </p>
            {theirs && <blockquote>{theirs}</blockquote>}
            <div class="row">
              <Button onClick={commit}>Save mine over it</Button>
              <Button onClick={discard}>Discard mine</Button>
            </div>
          </div>
        ) : (
          <div class="row">
            <button type="submit" class="primary" disabled={!edit.unsaved}>
              Save
            </button>
            {edit.unsaved && <Button onClick={discard}>Discard changes</Button>}
          </div>
        )}
        {!(edit.overtaken && task.problem === CHANGED_ELSEWHERE) && <Problem text={task.problem} />}
      </div>
    </Form>
  );
}

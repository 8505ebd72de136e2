import { useEffect } from "preact/hooks";
import { CONFLICT, change, hasStatus, toPairs, type Values } from "../api/client";
import type { Form } from "../api/types";
import { Fields } from "../fields/field";
import { useReply } from "../state/reply";
import { reloadPage } from "../state/session";
import { useEdit } from "../state/typed";
import { EditForm } from "../ui/edit-form";
import { Markup } from "../ui/markup";
import { Bench, Findings, Problem } from "../ui/page";
import type { PartProps } from "./part";

/** The game's own form for name, looks, gear and the like, beside the sheet that it would give. */
export function Details({ record }: PartProps) {
  const { id, revision } = record;
  const path = `records/${id}/form`;
  const edit = useEdit<Values>(path, {}, revision);
  const request = { revision, values: toPairs(edit.value) };
  const { data: form, error } = useReply<Form>(path, { ...request, save: false });

  const outdated = hasStatus(error, CONFLICT);
  useEffect(() => {
    if (outdated) reloadPage();
  }, [outdated]);

  const save = async () => {
    await change(path, { ...request, save: true });
    reloadPage();
  };
  const panel = (
    <EditForm edit={edit} save={save}>
      <Fields fields={form?.fields} values={edit.value} onChange={edit.set} />
      <Findings findings={form?.findings} />
      <Problem text={outdated ? undefined : error?.message} />
    </EditForm>
  );
  return (
    <Bench panel={panel}>
      <Markup html={edit.unsaved && !edit.overtaken ? (form?.html ?? record.html) : record.html} />
    </Bench>
  );
}

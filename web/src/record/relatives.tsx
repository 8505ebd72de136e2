import type { Relative } from "../api/types";
import { useEdit } from "../state/typed";
import { Input, Select } from "../ui/controls";
import { EditForm } from "../ui/edit-form";
import { capitalized } from "../ui/words";
import type { PartProps } from "./part";
import { Rows, type RowsProps } from "./rows";

const asOptions = (...ids: string[]) => ids.map((id) => [id, capitalized(id)] as const);
const SEXES = asOptions("female", "male");
const RELATIONS = asOptions("parent", "sibling", "spouse", "child");
const NEWCOMER: Relative = { name: "", sex: "female", relation: "sibling" };

export function RelativeRows({ edit }: Pick<RowsProps<Relative>, "edit">) {
  return (
    <Rows edit={edit} add={{ text: "Add a relative", row: NEWCOMER }}>
      {({ position, name = "", sex, relation = "relative" }, update) => (
        <>
          <Input
            label={position === undefined ? "Name" : capitalized(relation)}
            required={position === undefined}
            value={name}
            onChange={(name) => update({ name })}
          />
          {position === undefined && (
            <Select
              label="Relation"
              options={RELATIONS}
              value={relation}
              onChange={(relation) => update({ relation })}
            />
          )}
          <Select label="Sex" options={SEXES} value={sex} onChange={(sex) => update({ sex })} />
        </>
      )}
    </Rows>
  );
}

export function Relatives({ record, save }: PartProps) {
  const stored = record.relatives ?? [];
  const edit = useEdit(`records/${record.id}/relatives`, stored);
  return (
    <EditForm
      edit={edit}
      save={(relatives) => save({ relatives })}
      theirs={stored.map(({ name, relation }) => `${name} (${relation})`).join(", ")}
    >
      <p class="hint relatives">The tree is drawn again when you save.</p>
      <RelativeRows edit={edit} />
    </EditForm>
  );
}

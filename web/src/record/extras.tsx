import { useEdit } from "../state/typed";
import { Input } from "../ui/controls";
import { EditForm } from "../ui/edit-form";
import type { PartProps } from "./part";
import { Rows } from "./rows";

export function Extras({ record, save }: PartProps) {
  const stored = (record.extras ?? []).map(({ name, count }) => ({ name, count: String(count) }));
  const edit = useEdit(`records/${record.id}/extras`, stored);
  return (
    <EditForm
      edit={edit}
      save={(rows) => save({ extras: rows.map(({ name, count }) => ({ name, count: +count })) })}
      theirs={stored.map(({ name, count }) => `${name} ×${count}`).join(", ")}
    >
      <p class="hint">Possessions that no price list has: an heirloom, a letter, a strange key.</p>
      <Rows edit={edit} add={{ text: "Add an item", row: { name: "", count: "1" } }}>
        {(item, update) => (
          <>
            <Input label="Item" required value={item.name} onChange={(name) => update({ name })} />
            <Input
              label="Count"
              type="number"
              required
              min={1}
              value={item.count}
              onChange={(count) => update({ count })}
            />
          </>
        )}
      </Rows>
    </EditForm>
  );
}

import type { ComponentChildren } from "preact";
import type { Edit } from "../state/typed";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icon";

export interface RowsProps<T> {
  edit: Pick<Edit<T[]>, "value" | "set">;
  /** What the button that adds a row says, and the row that it adds. */
  add: { text: string; row: T };
  children(row: T, update: (changes: Partial<T>) => void): ComponentChildren;
}

/** A list whose rows can be changed, added and removed. */
export function Rows<T extends { name?: string }>({ edit, add, children }: RowsProps<T>) {
  const rows = edit.value;
  return (
    <>
      {rows.map((row, index) => (
        <div key={index} class="row joined">
          {children(row, (changes) => edit.set(rows.with(index, { ...row, ...changes })))}
          <Button
            look="quiet"
            label={`Remove ${row.name || "this row"}`}
            onClick={() => edit.set(rows.toSpliced(index, 1))}
          >
            <Icon name="close" />
          </Button>
        </div>
      ))}
      <div class="row">
        <Button onClick={() => edit.set([...rows, add.row])}>{add.text}</Button>
      </div>
    </>
  );
}

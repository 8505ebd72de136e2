import { useState } from "preact/hooks";
import { withQuery } from "../api/client";
import type { Table } from "../api/types";
import { useReply } from "../state/reply";
import { Form, Input, Select } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { Problem } from "../ui/page";
import { labelOf } from "../ui/words";
import { type Cell, cellsOf, changeText, isRow, type Row, textOf } from "./pack-text";

const YES_OR_NO = [
  ["true", "Yes"],
  ["false", "No"],
] as const;

type OnAdd = (toml: string) => void;

function titleOf({ id, range, name = id }: Row): string {
  return [range, name].filter((part) => part !== undefined).join(": ");
}

interface CellFormProps {
  table: string;
  row: Row;
  column: string;
  /** Any cell of that column, as this row may leave it to its default. */
  like: Cell;
  onAdd: OnAdd;
}

function CellForm({ table, row, column, like, onAdd }: CellFormProps) {
  const isFlag = typeof like === "boolean";
  const now = textOf(new Map(cellsOf(row)).get(column));
  const [typed, setTyped] = useState(now || (isFlag ? String(like) : ""));
  const control = { label: "Becomes", value: typed, onChange: setTyped };
  return (
    <Form class="row joined" onSubmit={() => onAdd(changeText(table, row, column, typed, like))}>
      {isFlag ? (
        <Select {...control} options={[...YES_OR_NO]} />
      ) : (
        <Input {...control} required placeholder={`Such as ${textOf(like)}`} />
      )}
      <button type="submit" class="primary" disabled={typed === now}>
        Add the rule
      </button>
    </Form>
  );
}

function Cells({ id, onAdd }: { id: string; onAdd: OnAdd }) {
  const { data, error } = useReply<{ about?: string; rows?: Cell[] }>(
    withQuery("table/data", { id }),
  );
  const [at, setAt] = useState("0");
  const [chosen, setChosen] = useState<string>();
  if (!data) return <Problem text={error?.message} />;

  const rows = data.rows?.filter(isRow).filter((row) => "id" in row || "range" in row) ?? [];
  const row = rows[Number(at)];
  const columns = new Map(rows.flatMap((each) => cellsOf(each)));
  const column = chosen ?? [...columns.keys()][0] ?? "";
  const like = new Map(cellsOf(row ?? {})).get(column) ?? columns.get(column);
  if (!row || like === undefined) {
    return <p class="hint">This table has no cells to pick. A pack’s own text can replace it.</p>;
  }
  const table = id.slice(id.indexOf("/") + 1);
  return (
    <>
      {data.about && <p class="hint">{data.about}</p>}
      <div class="pairs">
        <Select
          label="Row"
          options={rows.map((each, index) => [String(index), titleOf(each)])}
          value={at}
          onChange={setAt}
        />
        <Select
          label="Column"
          options={[...columns.keys()].map((key) => [key, labelOf(key)])}
          value={column}
          onChange={setChosen}
        />
      </div>
      <CellForm key={`${at}/${column}`} {...{ table, row, column, like, onAdd }} />
    </>
  );
}

interface CellChangeProps {
  game: string;
  table: string;
  onTable(id: string): void;
  onAdd: OnAdd;
  onClose(): void;
}

/** A house rule without any TOML to write: one cell of one table. */
export function CellChange({ game, table, onTable, onAdd, onClose }: CellChangeProps) {
  const tables = (useReply<{ tables?: Table[] }>("tables").data?.tables ?? [])
    .filter((each) => each.game === game)
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <Dialog title="Change a table" onClose={onClose}>
      <Select
        label="Table"
        options={[["", ""], ...tables.map(({ id, name }) => [id, name] as const)]}
        value={table}
        onChange={onTable}
      />
      {table && <Cells key={table} id={table} onAdd={onAdd} />}
    </Dialog>
  );
}

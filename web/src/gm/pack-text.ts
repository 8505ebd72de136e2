// Writes a change to one cell of a table as the TOML of docs/house-rules.md.

/** A row of a table, as a pack has it. */
export type Row = { [column: string]: Cell };
export type Cell = string | number | boolean | Cell[] | Row;

/** They say which row it is or where it comes from, and are no rule. */
const BOOKKEEPING = new Set(["id", "range", "aka", "source", "status", "pack"]);

export function isRow(cell: Cell): cell is Row {
  return typeof cell === "object" && !Array.isArray(cell);
}

/** A row's cells by their dotted keys, but for lists of rows, which are too much for a field. */
export function cellsOf(row: Row, prefix = ""): [column: string, cell: Cell][] {
  return Object.entries(row).flatMap(([key, cell]): [string, Cell][] => {
    if (isRow(cell)) return cellsOf(cell, `${prefix}${key}.`);
    const offered = !BOOKKEEPING.has(prefix + key) && !(Array.isArray(cell) && cell.some(isRow));
    return offered ? [[prefix + key, cell]] : [];
  });
}

export function textOf(cell: Cell = ""): string {
  return typeof cell === "string" ? cell : JSON.stringify(cell);
}

/** `like` is another cell of its column. JSON's strings, numbers and lists are TOML's too. */
function literal(typed: string, like: Cell): string {
  const bare =
    typeof like === "number" ? /^[-+]?\d+(\.\d+)?$/.test(typed) : typeof like !== "string";
  return bare ? typed : JSON.stringify(typed);
}

function quoted(key: string): string {
  return key.replace(/[^.]+/g, (step) => (/^[\w-]+$/.test(step) ? step : JSON.stringify(step)));
}

export function emptyPack(name: string, game: string): string {
  return `[pack]\nname = "${name}"\ngame = "${game}"\nabout = "The group's own rules."\n`;
}

/** Each change is a section of its own, so that any number can follow each other in a pack. */
export function changeText(table: string, row: Row, column: string, typed: string, like: Cell) {
  const which = ["id", "range"].flatMap((key) =>
    key in row ? [`${key} = ${JSON.stringify(row[key])}`] : [],
  );
  const lines = [`[[${quoted(table)}.rows]]`, ...which];
  return `\n${lines.join("\n")}\n${quoted(column)} = ${literal(typed.trim(), like)}\n`;
}

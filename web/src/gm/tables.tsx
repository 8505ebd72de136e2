import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { withQuery } from "../api/client";
import type { Roll, Table } from "../api/types";
import { RollResult, rollOnTable, SecretSwitch } from "../dice/roll";
import { ExportMenu } from "../export/menu";
import { EventMarkup, PeopleButton } from "../make/people";
import { useReply } from "../state/reply";
import { link } from "../state/route";
import { gameOf } from "../state/session";
import { useTask } from "../state/task";
import { Checkbox, Form, Input } from "../ui/controls";
import { gamesInOrder } from "../ui/game";
import { Bench, Problem } from "../ui/page";
import { grouped, matches } from "../ui/words";

function Roller({ table }: { table: Table }) {
  const [modifier, setModifier] = useState("");
  const [rolled, setRolled] = useState<Roll>();
  const task = useTask();
  const roll = async () => setRolled(await rollOnTable(table.id, Number(modifier)));
  return (
    <Form onSubmit={() => task.run(roll)}>
      <div class="row joined">
        <button type="submit" class="primary">
          Roll {table.dice}
        </button>
        <Input label="Modifier" type="number" value={modifier} onChange={setModifier} />
      </div>
      <SecretSwitch />
      <div role="status">{rolled && <RollResult roll={rolled} />}</div>
      {rolled?.people && <PeopleButton key={rolled.id} game={table.game} people={rolled.people} />}
      <Problem text={task.problem} />
    </Form>
  );
}

function TableView({ table }: { table: Table }) {
  const { data, error } = useReply<{ html: string }>(withQuery("table", { id: table.id }));
  const view = useRef<HTMLElement>(null);
  // On a phone the table is below the list; by keyboard it is hundreds of links away.
  useLayoutEffect(() => {
    if (data) view.current?.focus();
  }, [data]);
  return (
    <section class="stack" ref={view} tabIndex={-1} aria-label={table.name}>
      {table.rollable && <Roller table={table} />}
      <Problem text={error?.message} />
      <EventMarkup game={table.game} html={data?.html} />
      <div class="row">
        <a class="button" href={link(`gm/rules/${table.id}`)}>
          Make a house rule of it
        </a>
        <ExportMenu of="table" table={table.id} />
      </div>
    </section>
  );
}

export function Tables({ subject }: { subject: string }) {
  const { data, error } = useReply<{ tables?: Table[] }>("tables");
  const [search, setSearch] = useState("");
  const [onlyRollable, setOnlyRollable] = useState(false);
  const all = data?.tables ?? [];
  const tables = gamesInOrder().flatMap(({ id }) => all.filter(({ game }) => game === id));
  const gameName = (table: Table) => gameOf(table.game)?.name ?? table.game;
  const found = tables.filter(
    (table) =>
      (table.rollable || !onlyRollable) && matches(search, table.name, table.id, gameName(table)),
  );
  const open = tables.find(({ id }) => id === subject);

  const panel = (
    <>
      <Input type="search" label="Search the tables" value={search} onChange={setSearch} />
      <Checkbox checked={onlyRollable} onChange={setOnlyRollable}>
        Only those to roll on
      </Checkbox>
      <Problem text={error?.message} />
      <nav class="index" aria-label="Tables">
        {grouped(found, gameName).map(([game, members]) => (
          <section key={game}>
            <h2 class="kicker">{game}</h2>
            {members.map(({ id, name, dice }) => (
              <a key={id} href={link(`gm/tables/${id}`)} aria-current={id === subject}>
                {name} <small>{dice}</small>
              </a>
            ))}
          </section>
        ))}
        {data && found.length === 0 && <p class="hint">No table matches.</p>}
      </nav>
    </>
  );
  return (
    <Bench panel={panel}>
      {open ? (
        <TableView key={open.id} table={open} />
      ) : (
        <p class="empty">Choose a table to read it or roll on it.</p>
      )}
    </Bench>
  );
}

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../api/client";
import type { Answer, Chapter, Id, Pair, Recollection } from "../api/types";
import { parseLots } from "../fields/lots";
import { useReply } from "../state/reply";
import { useKept } from "../state/typed";
import { Button, Input } from "../ui/controls";
import { labelOf, matches } from "../ui/words";
import { Amending } from "./amending";

const NEEDS_SEARCH = 12;
const IDS = /^[a-z][a-z0-9-]*(:\d+)?(,[a-z][a-z0-9-]*(:\d+)?)*$/;

/** "long-sword,torch:3" reads "long sword, torch ×3". */
function wordsOf(answer = ""): string {
  if (!IDS.test(answer)) return answer;
  const lots = [...parseLots(answer)].map(([id, count]) => (count > 1 ? `${id} ×${count}` : id));
  return lots.join(", ").replaceAll("-", " ") || answer;
}

interface RowProps {
  path: string;
  answer: Answer;
  label: string;
  outcome: string;
  amend?(pin: Pair): Promise<boolean>;
}

function Row({ amend, outcome, ...past }: RowProps) {
  const { key, dice, answer = "" } = past.answer;
  const [typed, setTyped] = useKept<string>(`${past.path}/${key}`);
  const editing = amend && typed !== undefined;
  const change = useRef<HTMLLIElement>(null);
  const wasEditing = useRef(editing);
  useLayoutEffect(() => {
    if (wasEditing.current && !editing) change.current?.querySelector("button")?.focus();
    wasEditing.current = editing;
  }, [editing]);
  // The answer has become what was typed, perhaps by way of a waiver.
  const seen = useRef(answer);
  useLayoutEffect(() => {
    if (seen.current !== answer) setTyped(undefined);
    seen.current = answer;
  }, [answer]);

  if (editing) {
    const submit = async () => (await amend({ key, value: typed })) && setTyped(undefined);
    return (
      <li>
        <Amending {...past} typed={typed} onType={setTyped} onSubmit={submit} />
      </li>
    );
  }
  return (
    <li ref={change}>
      <span>
        {past.label} {dice && `(${dice})`} <b>{outcome}</b>
      </span>
      {amend && (
        <Button
          look="quiet"
          label={`Change: ${past.label}`}
          onClick={() => setTyped(dice ? "" : answer)}
        >
          Change
        </Button>
      )}
    </li>
  );
}

interface HistoryProps {
  record: Id;
  chapter: Chapter;
  amend(pin: Pair): Promise<boolean>;
}

/** A chapter's rolls and answers, each of which the GM can change. */
export function History({ record, chapter, amend }: HistoryProps) {
  const { history = [], amendable, reversed } = chapter;
  const [search, setSearch] = useState("");
  const path = `records/${record}/answers?change=${chapter.change}`;
  const { data, error } = useReply<Recollection>(path, undefined, async () =>
    amendable ? ask(path) : {},
  );
  if (!data && !error) return null;

  const steps = new Map(data?.steps?.map((step) => [step.key, step]));
  const rows = history.map((answer) => ({
    answer,
    label: steps.get(answer.key)?.label ?? labelOf(answer.key),
    outcome: steps.get(answer.key)?.outcome ?? wordsOf(answer.answer),
  }));
  return (
    <div class="stack">
      {rows.length > NEEDS_SEARCH && (
        <Input type="search" label="Find an answer" value={search} onChange={setSearch} />
      )}
      <ul class="plain steps answers">
        {rows
          .filter(({ answer, label, outcome }) => matches(search, label, outcome, answer.key))
          .map((row) => (
            <Row
              key={row.answer.key}
              {...row}
              path={path}
              amend={amendable && !reversed ? amend : undefined}
            />
          ))}
      </ul>
    </div>
  );
}

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, withQuery } from "../api/client";
import type { Answer, Chapter, Field, Form as FormReply, Pair, StoredRecord } from "../api/types";
import { FieldControl } from "../fields/field";
import { useReply } from "../state/reply";
import { useKept } from "../state/typed";
import { Button, Form, Input } from "../ui/controls";
import { capitalized, matches } from "../ui/words";

const NEEDS_SEARCH = 12;

function labelOf(key: string): string {
  return capitalized(key.replaceAll("_", " ").replaceAll(".", " · "));
}

interface RowProps {
  answer: Answer;
  /** The options, where the server can list them. */
  choice?: Field;
  /** What to keep the typing under. */
  place: string;
  amend?(pin: Pair): Promise<boolean>;
}

function Row({ answer: { key, dice, answer = "" }, choice, place, amend }: RowProps) {
  const [typed, setTyped] = useKept<string>(`${place}/${key}`);
  const row = useRef<HTMLLIElement>(null);
  const editing = amend && typed !== undefined;
  const wasEditing = useRef(editing);
  useLayoutEffect(() => {
    if (wasEditing.current === editing) return;
    wasEditing.current = editing;
    row.current?.querySelector<HTMLElement>("input, select, button")?.focus();
  }, [editing]);
  // The answer has become what was typed, perhaps by way of a waiver.
  const seen = useRef(answer);
  useLayoutEffect(() => {
    if (seen.current !== answer) setTyped(undefined);
    seen.current = answer;
  }, [answer]);

  const label = choice?.label ?? labelOf(key);
  if (editing) {
    const field = choice ?? { kind: dice ? "roll" : "text", key, label, dice };
    const submit = async () => (await amend({ key, value: typed })) && setTyped(undefined);
    return (
      <li ref={row}>
        <Form class="row amending" onSubmit={submit}>
          <FieldControl field={field} value={typed} onChange={setTyped} />
          <button type="submit" class="primary" disabled={typed === answer}>
            Amend
          </button>
          <Button onClick={() => setTyped(undefined)}>Cancel</Button>
        </Form>
      </li>
    );
  }
  return (
    <li ref={row}>
      <span>
        {label} {dice && `(${dice})`}{" "}
        <b>{choice?.entries?.find(({ id }) => id === answer)?.name ?? answer}</b>
      </span>
      {amend && (
        <Button look="quiet" label={`Change: ${label}`} onClick={() => setTyped(answer)}>
          Change
        </Button>
      )}
    </li>
  );
}

interface HistoryProps {
  record: StoredRecord;
  chapter: Chapter;
  amend(pin: Pair): Promise<boolean>;
}

/** A chapter's rolls and answers, each of which can be changed. */
export function History({ record, chapter, amend }: HistoryProps) {
  const { history = [], amendable, reversible, reversed } = chapter;
  const [search, setSearch] = useState("");
  const isMaking = amendable && !reversible && record.kind === "character";
  const { data } = useReply<FormReply>(
    withQuery("choices", { game: record.game }),
    undefined,
    (path) => (isMaking ? ask(path) : Promise.resolve({})),
  );
  const choiceFor = ({ key, dice }: Answer) =>
    dice ? undefined : data?.fields?.find((field) => field.key === key && field.kind === "choice");
  return (
    <div class="stack">
      {history.length > NEEDS_SEARCH && (
        <Input type="search" label="Find an answer" value={search} onChange={setSearch} />
      )}
      <ul class="plain steps answers">
        {history
          .filter(({ key, answer }) => matches(search, labelOf(key), answer))
          .map((answer) => (
            <Row
              key={answer.key}
              answer={answer}
              choice={choiceFor(answer)}
              place={`amend/${record.id}/${chapter.change}`}
              amend={amendable && !reversed ? amend : undefined}
            />
          ))}
      </ul>
    </div>
  );
}

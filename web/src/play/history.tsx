import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, withQuery } from "../api/client";
import type { Answer, Chapter, Field, Form as FormReply, Pair, StoredRecord } from "../api/types";
import { FieldControl } from "../fields/field";
import { parseLots } from "../fields/lots";
import { useReply } from "../state/reply";
import { isGm } from "../state/session";
import { useKept } from "../state/typed";
import { Button, Form, Input } from "../ui/controls";
import { capitalized, matches } from "../ui/words";

const NEEDS_SEARCH = 12;

function labelOf(key: string): string {
  return capitalized(key.replaceAll("_", " ").replaceAll(".", " · "));
}

const IDS = /^[a-z][a-z0-9-]*(:\d+)?(,[a-z][a-z0-9-]*(:\d+)?)*$/;
const YES_OR_NO = [
  { id: "yes", name: "Yes" },
  { id: "no", name: "No" },
];

/** "long-sword,torch:3" reads "long sword, torch ×3". */
function wordsOf(answer: string): string {
  if (!IDS.test(answer)) return answer;
  const lots = [...parseLots(answer)].map(([id, count]) => (count > 1 ? `${id} ×${count}` : id));
  return lots.join(", ").replaceAll("-", " ") || answer;
}

/** The story has an answer, but not its question. */
function fieldFor({ key, dice, answer }: Answer): Field {
  const label = labelOf(key);
  return YES_OR_NO.some(({ id }) => id === answer)
    ? { kind: "choice", key, label, entries: YES_OR_NO }
    : { kind: dice ? "roll" : "text", key, label, dice };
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
    const field = choice ?? fieldFor({ key, dice, answer });
    const submit = async () => (await amend({ key, value: typed })) && setTyped(undefined);
    return (
      <li ref={row}>
        <Form class="row amending" onSubmit={submit}>
          <FieldControl field={field} value={typed} onChange={setTyped} />
          <button type="submit" class="primary" disabled={typed === answer}>
            Amend
          </button>
          <Button onClick={() => setTyped(undefined)}>Cancel</Button>
          {field.kind === "text" && IDS.test(answer) && (
            <p class="hint">
              Type it in words, or several as <code>long sword, torch:3</code>. If it is not one of
              the options, kiai names the nearest.
            </p>
          )}
        </Form>
      </li>
    );
  }
  return (
    <li ref={row}>
      <span>
        {label} {dice && `(${dice})`}{" "}
        <b>{choice?.entries?.find(({ id }) => id === answer)?.name ?? wordsOf(answer)}</b>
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
          .filter(({ key, answer }) => matches(search, labelOf(key), answer, wordsOf(answer ?? "")))
          .map((answer) => (
            <Row
              key={answer.key}
              answer={answer}
              choice={choiceFor(answer)}
              place={`amend/${record.id}/${chapter.change}`}
              amend={amendable && !reversed && isGm() ? amend : undefined}
            />
          ))}
      </ul>
    </div>
  );
}

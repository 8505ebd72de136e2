import { useLayoutEffect, useRef } from "preact/hooks";
import { withQuery } from "../api/client";
import type { Answer, Field, Recollection } from "../api/types";
import { Basket } from "../fields/basket";
import { FieldControl } from "../fields/field";
import { changeLots } from "../fields/lots";
import { diceOf } from "../fields/roll-table";
import { useReply } from "../state/reply";
import { Button, Form } from "../ui/controls";

/** A roll is amended to its result: a row of its table, or else its total. */
function asResult(roll: Field): Field {
  const rows = roll.entries?.map(({ id, name = id, figure }) => ({
    id: id ?? name,
    name: `${figure}: ${name}`,
  }));
  return rows
    ? { ...roll, kind: "choice", entries: rows }
    : { ...roll, kind: "number", label: `${roll.label} (the total of ${diceOf(roll)})` };
}

interface AmendingProps {
  /** The route that recalls the chapter's questions. */
  path: string;
  answer: Answer;
  label: string;
  typed: string;
  onType(value?: string): void;
  onSubmit(): void;
}

/** Asks a past question again. What the rules no longer ask, or never did, is typed. */
export function Amending({ path, answer, label, typed, onType, onSubmit }: AmendingProps) {
  const { key, dice } = answer;
  const { data, error } = useReply<Recollection>(withQuery(path, { key }));
  const asked = data?.question ?? { kind: dice ? "roll" : "text", key, label, dice };
  const ready = Boolean(data ?? error);
  const control = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (ready)
      control.current?.querySelector<HTMLElement>("input, select, textarea, button")?.focus();
  }, [ready]);
  if (!ready) return null;

  const field = asked.kind === "roll" ? asResult(asked) : { ...asked, suggestion: undefined };
  return (
    <Form class="row amending" onSubmit={onSubmit}>
      <div ref={control}>
        {" "}
        {field.kind === "basket" ? (
          <PastBasket path={path} field={field} value={typed} onChange={onType} />
        ) : (
          <FieldControl
            field={field}
            blank={dice && "What it should have been"}
            value={typed}
            onChange={onType}
          />
        )}
      </div>
      <button type="submit" class="primary" disabled={!typed || typed === answer.answer}>
        Amend
      </button>
      <Button onClick={() => onType(undefined)}>Cancel</Button>
    </Form>
  );
}

interface PastBasketProps {
  path: string;
  field: Field;
  value: string;
  onChange(value: string): void;
}

/** Its prices and budgets follow what it holds. */
function PastBasket({ path, field, value, onChange }: PastBasketProps) {
  const priced = useReply<Recollection>(withQuery(path, { key: field.key, value })).data?.question;
  return (
    <fieldset class="past-basket">
      <legend>{field.label}</legend>
      <Basket
        field={priced ?? field}
        value={value}
        onChange={(id, by) => onChange(changeLots(value, id, by))}
      />
    </fieldset>
  );
}

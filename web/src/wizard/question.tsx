import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Field } from "../api/types";
import { Basket } from "../fields/basket";
import { Choice } from "../fields/choice";
import { FieldControl } from "../fields/field";
import { diceOf, RollTable } from "../fields/roll-table";
import { offersScores, Scores } from "../fields/scores";
import { useCommand } from "../state/task";
import { useKept } from "../state/typed";
import { Button, Form, Input } from "../ui/controls";
import { capitalized } from "../ui/words";
import type { Act } from "./moves";

interface CardProps {
  title: string;
  /** Whether it leaves the focus where it is. */
  waits?: boolean;
  children: ComponentChildren;
}

/** One thing to attend to. It takes the focus, so that Enter does the likely thing. */
export function Card({ title, waits, children }: CardProps) {
  const card = useRef<HTMLElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    if (waits) return;
    const find = (selector: string) => card.current?.querySelector<HTMLElement>(selector);
    const first = find("[data-first], .typed :is(input, textarea)") ?? find(".primary");
    (first ?? card.current)?.focus({ preventScroll: true });
    if (first instanceof HTMLInputElement) first.select();
    find("h2")?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <section class="question stack" ref={card} tabIndex={-1} aria-labelledby={heading}>
      <h2 id={heading}>{title}</h2>
      {children}
    </section>
  );
}

interface QuestionProps {
  /** What is being asked about, to keep what is typed under. */
  place: string;
  field: Field;
  act: Act;
  /** Fetches another suggestion for a text, where there are others. */
  suggest?(): Promise<string | undefined>;
  /** Whether a barred option may be tried, for the GM to waive. */
  waivable?: boolean;
}

function useAnswer({ place, field, act }: QuestionProps) {
  const [typed, setTyped] = useKept<string>(`${place}/${field.key}`);
  const answer = async (value: string) => (await act("answer", value)) && setTyped(undefined);
  return { typed, setTyped, answer };
}

function ChoiceQuestion({ field, act, waivable }: QuestionProps) {
  const Options = offersScores(field) && !waivable ? Scores : Choice;
  return <Options field={field} waivable={waivable} onChoose={(id) => act("answer", id)} />;
}

function RollQuestion(props: QuestionProps) {
  const { field, act } = props;
  const { typed = "", setTyped, answer } = useAnswer(props);
  return (
    <>
      <div class="row">
        <Button look="primary" onClick={() => act("suggest")}>
          Roll {diceOf(field)}
        </Button>
      </div>
      <RollTable field={field} />
      <Form class="row joined" onSubmit={() => answer(typed)}>
        <Input
          label={`Or roll real dice: each face of ${field.dice}, or their total`}
          required
          value={typed}
          onChange={setTyped}
        />
        <button type="submit">Use my dice</button>
      </Form>
    </>
  );
}

function TypedQuestion(props: QuestionProps) {
  const { field, suggest } = props;
  const { typed, setTyped, answer } = useAnswer(props);
  const value = typed ?? field.value ?? field.suggestion ?? "";
  const run = useCommand();
  const another = () => run(async () => setTyped(await suggest?.()));
  const shown = suggest ? field : { ...field, suggestion: undefined };
  return (
    <Form class="stack typed" onSubmit={() => answer(value)}>
      <FieldControl field={shown} value={value} onChange={setTyped} onAnother={another} />
      {field.kind === "number" && (
        <p class="hint">
          From {(field.least ?? 0).toLocaleString("en")} to {(field.most ?? 0).toLocaleString("en")}
          .
        </p>
      )}
      {field.kind === "text" && field.limits && <p class="hint">{capitalized(field.limits)}.</p>}
      <div class="row">
        <button type="submit" class="primary">
          Next
        </button>
      </div>
    </Form>
  );
}

function BasketQuestion({ field, act }: QuestionProps) {
  const edit = (id: string, by: number) => act("edit", `${by < 0 ? "-" : ""}${id}:${Math.abs(by)}`);
  // The next Enter then accepts it.
  const fill = (button: HTMLElement) => {
    act("edit", "...");
    button.parentElement?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  };
  return (
    <>
      <div class="row">
        <Button look="primary" onClick={() => act("answer")}>
          Done
        </Button>
        <button type="button" data-first onClick={({ currentTarget }) => fill(currentTarget)}>
          Fill it for me
        </button>
        <Button look="quiet" onClick={() => act("edit", "none")}>
          Empty it
        </Button>
      </div>
      <Basket field={field} value={field.value} onChange={edit} />
    </>
  );
}

const QUESTIONS = {
  choice: ChoiceQuestion,
  roll: RollQuestion,
  number: TypedQuestion,
  text: TypedQuestion,
  basket: BasketQuestion,
};

export function Question(props: QuestionProps) {
  const Kind = QUESTIONS[props.field.kind];
  return <Kind {...props} />;
}

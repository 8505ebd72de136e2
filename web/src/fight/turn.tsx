import { useLayoutEffect, useRef } from "preact/hooks";
import type { Field } from "../api/types";
import { Lines } from "../play/outcome";
import { useCommand } from "../state/task";
import { Button, Fold } from "../ui/controls";
import { isWide, Problem } from "../ui/page";
import { Answers } from "../wizard/answers";
import { Card, Question } from "../wizard/question";
import type { Tracker } from "./tracker";

/** What one tap would begin with. */
function usualOf(question?: Field): string | undefined {
  if (question?.kind !== "choice") return question?.label;
  return question.entries?.find(({ id }) => id === question.suggestion)?.name;
}

function Asking({ fight, turn, act, problem, question }: Tracker & { question: Field }) {
  const { revision, decider, steps } = turn;
  const other = decider === undefined || decider === fight.turn ? null : fight.fighters[decider];
  const title = other ? `${other.name}: ${question.label}` : question.label;
  return (
    <>
      <Card key={`${revision}/${question.key}`} title={title} waits={!steps}>
        <Problem text={problem ?? question.error} />
        <Question place={`fight/${fight.id}/${revision}`} field={question} act={act} />
      </Card>
      <Answers steps={steps} act={act} />
    </>
  );
}

/** Whose turn it is, and the three ways to take it: at a tap, by its questions, or with the rest. */
export function TurnPanel(tracker: Tracker) {
  const { fight, turn, act, problem, runOn, takeBack } = tracker;
  const { question, steps, told } = turn;
  const { log = [] } = fight;
  const run = useCommand();
  const usual = useRef<HTMLButtonElement>(null);
  // The last answer of a step takes its card away, and the focus with it.
  useLayoutEffect(() => {
    if (document.activeElement?.matches("body, main")) usual.current?.focus();
  }, [fight.revision, steps === undefined]);

  const whose = fight.turn === undefined ? undefined : fight.fighters[fight.turn];
  const lastStep = log.findLastIndex(({ before }) => before !== undefined);
  const answered = steps?.some(({ changeable }) => changeable);
  const heading = fight.round === 0 ? "Before the first blow" : "Both sides";
  return (
    <>
      <h2 class="whose" aria-live="polite">
        {whose ? `${whose.name}’s turn` : heading}
      </h2>
      <button type="button" class="way first usual" ref={usual} onClick={() => act("finish")}>
        <b>{steps ? "Finish this turn" : whose && question ? "Do the usual" : "Go on"}</b>
        <small>{(!steps && usualOf(question)) || "With kiai’s choices and dice"}</small>
      </button>
      <div class="row ways">
        <Button
          disabled={!answered && lastStep < 0}
          onClick={() => (answered ? act("back") : run(() => takeBack(lastStep)))}
        >
          Back
        </Button>
        <Button onClick={() => run(() => runOn("round"))}>Finish the round</Button>
        <Button onClick={() => run(() => runOn("end"))}>Finish the fight</Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section class="so-far latest" tabIndex={0} aria-label="The latest">
        <div class="told" aria-live="polite">
          <Lines lines={steps ? told : [...(log.at(-1)?.lines ?? []), ...(told ?? [])]} />
        </div>
      </section>
      <Fold summary="Choose, or roll real dice" open={isWide() || Boolean(steps)}>
        {question ? (
          <Asking {...tracker} question={question} />
        ) : (
          <p class="hint">This step asks nothing.</p>
        )}
      </Fold>
      {!question && <Problem text={problem} />}
    </>
  );
}

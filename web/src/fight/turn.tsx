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
export function usualOf(question?: Field): string | undefined {
  if (question?.kind !== "choice") return question?.label;
  return question.entries?.find(({ id }) => id === question.suggestion)?.name;
}

export function Asking(props: Tracker & { question: Field; about?: string; waits?: boolean }) {
  const { fight, turn, act, problem, question, about, waits } = props;
  const { revision, decider } = turn;
  const other = decider === undefined || decider === fight.turn ? null : fight.fighters[decider];
  const title = other ? `${other.name}: ${question.label}` : question.label;
  return (
    <Card key={`${revision}/${question.key}`} title={title} waits={waits}>
      {about && <p class="hint">{about}</p>}
      <Problem text={problem ?? question.error} />
      <Question place={`fight/${fight.id}/${revision}`} field={question} act={act} />
    </Card>
  );
}

export function Whose({ fight }: Pick<Tracker, "fight">) {
  const whose = fight.turn === undefined ? undefined : fight.fighters[fight.turn];
  const heading = fight.round === 0 ? "Before the first blow" : "Both sides";
  return (
    <h2 class="whose" aria-live="polite">
      {whose ? `${whose.name}’s turn` : heading}
    </h2>
  );
}

/** It has the place of the button, so that one tap too many answers for nobody. */
export function Waiting({ name, children }: { name: string; children: string }) {
  return (
    <p class="way waiting" role="status">
      <b>Waiting for {name}</b> <small>{children}</small>
    </p>
  );
}

export function Latest({ lines }: { lines?: string[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="so-far latest" tabIndex={0} aria-label="The latest">
      <div class="told" aria-live="polite">
        <Lines lines={lines} />
      </div>
    </section>
  );
}

/** Whose turn it is, and the three ways to take it: at a tap, by its questions, or with the rest. */
export function TurnPanel(tracker: Tracker) {
  const { fight, turn, act, problem, overheard, runOn, takeBack } = tracker;
  const { question, steps, told } = turn;
  const { log = [], waiting_for: player } = fight;
  const run = useCommand();
  const usual = useRef<HTMLButtonElement>(null);
  // The last answer of a step takes its card away, and the focus with it.
  useLayoutEffect(() => {
    if (!document.activeElement?.matches("body, main")) return;
    usual.current?.focus({ preventScroll: overheard });
  }, [fight.revision, steps === undefined, player]);

  const lastStep = log.findLastIndex(({ before }) => before !== undefined);
  const answered = steps?.some(({ changeable }) => changeable);
  const begins = fight.turn !== undefined && question ? "Do the usual" : "Go on";
  return (
    <>
      <Whose fight={fight} />
      {player ? (
        <Waiting name={player}>{question?.label ?? ""}</Waiting>
      ) : (
        <button type="button" class="way first usual" ref={usual} onClick={() => act("finish")}>
          <b>{steps ? "Finish this turn" : begins}</b>
          <small>{(!steps && usualOf(question)) || "With kiai’s choices and dice"}</small>
        </button>
      )}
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
      <Latest lines={steps ? told : [...(log.at(-1)?.lines ?? []), ...(told ?? [])]} />
      <Fold
        summary={player ? `Answer for ${player}` : "Choose, or roll real dice"}
        open={isWide() || Boolean(steps)}
      >
        {player && (
          <div class="row ways stand-in">
            <Button onClick={() => act("finish")}>Do the usual for {player}</Button>
          </div>
        )}
        {question ? (
          <>
            {" "}
            <Asking
              {...tracker}
              question={question}
              waits={!steps || overheard || Boolean(player)}
            />
            <Answers steps={steps} act={act} />
          </>
        ) : (
          <p class="hint">This step asks nothing.</p>
        )}
      </Fold>
      {!question && <Problem text={problem} />}
    </>
  );
}

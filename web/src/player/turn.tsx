import { useRef } from "preact/hooks";
import type { Fight } from "../api/fights";
import type { Tracker } from "../fight/tracker";
import { Asking, Latest, usualOf, Waiting, Whose } from "../fight/turn";
import { Lines } from "../play/outcome";
import { Button } from "../ui/controls";
import { Answers } from "../wizard/answers";
import { Card } from "../wizard/question";

/** A long question pushes the list of fighters out of view. */
function shapeOf({ fighters, decider = -1 }: Fight): string | undefined {
  const { hp, most_hp, status = [] } = fighters[decider] ?? {};
  return most_hp ? [`${hp} of ${most_hp} hp`, ...status].join(" · ") : undefined;
}

/** A player's side of a fight: their own question, or else whom it waits for. */
export function OwnTurn(tracker: Tracker) {
  const { fight, act } = tracker;
  const { question, steps, told, result, log, waiting_for } = fight;
  // A player may take back a choice, but not a roll.
  const choices = useRef(new Set<string | undefined>()).current;
  if (question?.kind === "choice") choices.add(question.key);
  if (result) {
    return (
      <Card title={result}>
        <div class="told">
          <Lines lines={log?.at(-1)?.lines} />
        </div>
        <p class="hint">No sheet changes until the GM applies the result.</p>
      </Card>
    );
  }
  return (
    <>
      <Whose fight={fight} />
      {question ? (
        <button type="button" class="way first usual" onClick={() => act("finish")}>
          <b>Your move: do the usual</b>
          <small>{usualOf(question)}, with kiai’s dice</small>
        </button>
      ) : (
        <Waiting name={waiting_for ?? "the GM"}>You will be called when it is your move</Waiting>
      )}
      <Latest lines={[...(log?.at(-1)?.lines ?? []), ...(told ?? [])]} />
      {question && <Asking {...tracker} question={question} about={shapeOf(fight)} />}
      {question && choices.has(steps?.at(-1)?.key) && (
        <Button onClick={() => act("back")}>Back</Button>
      )}
      <Answers steps={steps} />
    </>
  );
}

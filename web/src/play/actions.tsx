import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Id, Offer } from "../api/types";
import { useReply } from "../state/reply";
import { isGm } from "../state/session";
import { Button } from "../ui/controls";
import { Problem } from "../ui/page";
import { Answers } from "../wizard/answers";
import type { Act } from "../wizard/moves";
import { Card, Question } from "../wizard/question";
import { Offers } from "./offers";
import { Outcome, Telling } from "./outcome";
import { Refused } from "./refusal";
import { type Attempt, type Run, useRun } from "./run";

interface AskingProps {
  run: Run;
  act: Act;
  refusal: ComponentChildren;
  onCancel(): void;
}

function Asking({ run, act, refusal, onCancel }: AskingProps) {
  const { seed, question, steps, told } = run.reply ?? {};
  return (
    <>
      <h2>{run.name}</h2>
      <div class="row ways">
        <Button disabled={!steps?.some((step) => step.changeable)} onClick={() => act("back")}>
          Back
        </Button>
        <Button onClick={() => act("finish")}>Finish the rest for me</Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
      <section class="so-far" tabIndex={told ? 0 : -1} aria-label="The story so far">
        <Telling told={told} who={run.who} />
      </section>
      {question && (
        <Card key={question.key} title={question.label}>
          {refusal ?? <Problem text={question.error} />}
          <Question place={`act/${seed}`} field={question} act={act} waivable={isGm()} />
        </Card>
      )}
      <Answers steps={steps} act={act} />
      <p class="hint">Nothing changes until the last answer.</p>
    </>
  );
}

interface RunningProps {
  game: string;
  running: ReturnType<typeof useRun>;
  children: ComponentChildren;
}

/** Asks the questions of an action and tells what came of it, above the ways to begin one. */
export function Running({ game, running, children }: RunningProps) {
  const { open, done, refused, act, waive, close } = running;
  const panel = useRef<HTMLElement>(null);
  const leave = () => {
    close();
    panel.current?.focus({ preventScroll: true });
  };
  const refusal = refused && <Refused game={game} refusal={refused} waive={waive} />;

  return (
    <section class="stack actions" ref={panel} tabIndex={-1} aria-label="Actions">
      {open && <Asking run={open} act={act} refusal={refusal} onCancel={leave} />}
      {done && <Outcome key={done.reply?.seed} run={done} onClose={leave} />}
      {!open && refused && (
        <Card key={refused.run.action} title={refused.run.name}>
          {refusal}
          <div class="row">
            <Button onClick={leave}>Cancel</Button>
          </div>
        </Card>
      )}
      {children}
    </section>
  );
}

interface ActionsProps {
  /** What to keep an unfinished action under. */
  place: string;
  who: Id[];
  game: string;
  /** What stays in view beside the actions. */
  beside?: ComponentChildren;
  /** More ways to begin one. */
  more?(offers: Offer[], begin: (attempt: Attempt) => void): ComponentChildren;
}

/** The actions that apply now. */
export function Actions({ place, who, game, beside, more }: ActionsProps) {
  const { data, error } = useReply<{ actions?: Offer[] }>(`actions?ids=${who.join()}`);
  const running = useRun(place);
  const { open, begin } = running;
  const offers = data?.actions ?? [];
  return (
    <Running game={game} running={running}>
      {beside}
      <Problem text={error?.message} />
      {!open && data && (
        <>
          <h2 class="unseen">Actions</h2>
          {more?.(offers, begin)}
          <Offers offers={offers} onTake={({ id, name }) => begin({ who, action: id, name })} />
          {offers.length === 0 && <p class="hint">No action applies to this.</p>}
        </>
      )}
    </Running>
  );
}

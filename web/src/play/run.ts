import { useRef, useState } from "preact/hooks";
import { CONFLICT, change, hasStatus, ruleOf } from "../api/client";
import type { Field, Id, Pair, Performance, Waiver } from "../api/types";
import { reloadPage } from "../state/session";
import { explainFailure } from "../state/task";
import { useKept } from "../state/typed";
import { type Move, useInTurn, valueToSend } from "../wizard/moves";
import type { Refusal } from "./refusal";

export interface Attempt {
  who: Id[];
  action: string;
  name: string;
  pins?: Pair[];
}

export interface Run extends Attempt {
  waivers: Waiver[];
  reply?: Performance;
}

interface Request {
  run: Run;
  move?: Move;
  value?: string;
}

function post({ run, move, value }: Request): Promise<Performance> {
  const { who, action, pins, waivers, reply } = run;
  const { seed, revision, progress } = reply ?? {};
  return change("act", { who, action, pins, waivers, seed, revision, progress, move, value });
}

function isBarred(question?: Field, value?: string): boolean {
  return Boolean(question?.findings ?? question?.entries?.find(({ id }) => id === value)?.bar);
}

/**
 * An action under way. Its last reply is kept in the browser, and a reload shows that again: asking
 * the server anew could take the action. The component must be keyed by `place`.
 */
export function useRun(place: string) {
  const [open, keepOpen] = useKept<Run>(`act/${place}`);
  const [done, setDone] = useState<Run>();
  const [refused, setRefused] = useState<Refusal & Request>();
  const latest = useRef(open);
  const sending = useRef(false);

  const show = (run?: Run) => {
    const ended = run?.reply?.done;
    latest.current = ended ? undefined : run;
    keepOpen(latest.current);
    setDone(ended ? run : undefined);
    setRefused(undefined);
    if (ended) reloadPage();
  };

  const send = async (request: Request, before?: Refusal & Request) => {
    if (sending.current) return false;
    sending.current = true;
    try {
      show({ ...request.run, reply: await post(request) });
      return true;
    } catch (error) {
      const overtaken = hasStatus(error, CONFLICT);
      // Its answers were for someone who has changed since, perhaps by this very action.
      if (overtaken) show(undefined);
      const message = explainFailure(error);
      const rule = ruleOf(error);
      const waivable =
        Boolean(rule) || (!overtaken && isBarred(request.run.reply?.question, request.value));
      // A waiver that made no difference was of the wrong rule, and stays out of the story.
      const inVain = message === before?.message;
      setRefused(inVain ? { ...before, inVain } : { ...request, message, rule, waivable });
      setDone(undefined);
      return false;
    } finally {
      sending.current = false;
    }
  };

  const act = useInTurn(async (move, given) => {
    const run = latest.current;
    return run ? send({ run, move, value: valueToSend(move, given, run.reply?.question) }) : false;
  });
  const waive = async (waiver: Waiver) => {
    if (!refused) return false;
    const { run, move, value } = refused;
    return send({ run: { ...run, waivers: [...run.waivers, waiver] }, move, value }, refused);
  };

  return {
    open,
    done,
    refused,
    act,
    waive,
    begin: (attempt: Attempt) => send({ run: { ...attempt, waivers: [] } }),
    close: () => show(undefined),
  };
}

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CONFLICT, change, hasStatus } from "../api/client";
import type { Fight, Intervention, Turn } from "../api/fights";
import type { Id } from "../api/types";
import { useReply } from "../state/reply";
import { catchUp, isShared } from "../state/session";
import { explainFailure } from "../state/task";
import { useKept } from "../state/typed";
import { type Act, useInTurn, valueToSend } from "../wizard/moves";

/** A running fight, and all that changes it. The commands but `act` throw if they are refused. */
export interface Tracker {
  fight: Fight;
  turn: Turn;
  /** Why the last move of `act` was refused. */
  problem?: string;
  /** Whether someone else may have moved last, so that the focus should stay where it is. */
  overheard: boolean;
  act: Act;
  runOn(until: "round" | "end"): Promise<void>;
  rule(intervention: Intervention): Promise<void>;
  takeBack(step: number): Promise<void>;
  rollLoot(): Promise<void>;
}

function turnOf({ revision, seed, progress, question, decider, steps, told }: Fight): Turn {
  return { revision, seed, progress, question, decider, steps, told };
}

/**
 * A step that is half answered is kept in the browser. At a shared table the server holds it, so
 * that all see the same one.
 */
export function useTracker(id: Id): { tracker?: Tracker; error?: Error } {
  const { data: fight, error, set } = useReply<Fight>(`fights/${id}`);
  const [kept, keep] = useKept<Turn>(`fight/${id}/turn`);
  const [problem, setProblem] = useState<string>();
  const posted = useRef<Fight>();
  const shared = isShared();
  const revision = fight?.revision;
  const turn = !shared && kept?.revision === revision ? kept : fight;
  // Someone else has answered what was refused here.
  useLayoutEffect(() => {
    if (shared) setProblem(undefined);
  }, [shared, revision, fight?.question?.key]);

  const post = async (route: string, body?: object) => {
    const reply = await change<Fight>(`fights/${id}/${route}`, body);
    keep(!shared && reply.revision === revision ? turnOf(reply) : undefined);
    posted.current = reply;
    set(reply);
    setProblem(undefined);
  };
  const act = useInTurn(async (move, given) => {
    const { seed, progress, question } = turn ?? {};
    const place = shared ? { key: question?.key } : { seed, progress };
    const answer = question && { move, value: valueToSend(move, given, question) };
    try {
      await post("step", { revision, ...place, ...answer });
      return true;
    } catch (error) {
      if (shared && hasStatus(error, CONFLICT)) catchUp();
      else setProblem(explainFailure(error));
      return false;
    }
  });

  if (!fight || !turn) return { error };
  const tracker: Tracker = {
    fight,
    turn,
    problem,
    overheard: shared && fight !== posted.current,
    act,
    runOn: (until) => post("step", { revision, until }),
    rule: (intervention) => post("rule", { revision, ...intervention }),
    takeBack: (step) => post("back", { revision, step }),
    rollLoot: () => post("loot"),
  };
  return { tracker, error };
}

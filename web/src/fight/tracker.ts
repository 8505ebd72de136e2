import { useState } from "preact/hooks";
import { change } from "../api/client";
import type { Fight, Intervention, Turn } from "../api/fights";
import type { Id } from "../api/types";
import { useReply } from "../state/reply";
import { explainFailure } from "../state/task";
import { useKept } from "../state/typed";
import { type Act, useInTurn, valueToSend } from "../wizard/moves";

/** A running fight, and all that changes it. The commands but `act` throw if they are refused. */
export interface Tracker {
  fight: Fight;
  turn: Turn;
  /** Why the last move of `act` was refused. */
  problem?: string;
  act: Act;
  runOn(until: "round" | "end"): Promise<void>;
  rule(intervention: Intervention): Promise<void>;
  takeBack(step: number): Promise<void>;
  rollLoot(): Promise<void>;
}

function turnOf({ revision, seed, progress, question, decider, steps, told }: Fight): Turn {
  return { revision, seed, progress, question, decider, steps, told };
}

/** The server holds whole steps. One that is half answered is kept in the browser. */
export function useTracker(id: Id): { tracker?: Tracker; error?: Error } {
  const { data: fight, error, set } = useReply<Fight>(`fights/${id}`);
  const [kept, keep] = useKept<Turn>(`fight/${id}/turn`);
  const [problem, setProblem] = useState<string>();
  const revision = fight?.revision;
  const turn = kept?.revision === revision ? kept : fight;

  const post = async (route: string, body?: object) => {
    const reply = await change<Fight>(`fights/${id}/${route}`, body);
    keep(reply.revision === revision ? turnOf(reply) : undefined);
    set(reply);
    setProblem(undefined);
  };
  const act = useInTurn(async (move, given) => {
    const { seed, progress, question } = turn ?? {};
    const answer = question && { move, value: valueToSend(move, given, question) };
    try {
      await post("step", { revision, seed, progress, ...answer });
      return true;
    } catch (error) {
      setProblem(explainFailure(error));
      return false;
    }
  });

  if (!fight || !turn) return { error };
  const tracker: Tracker = {
    fight,
    turn,
    problem,
    act,
    runOn: (until) => post("step", { revision, until }),
    rule: (intervention) => post("rule", { revision, ...intervention }),
    takeBack: (step) => post("back", { revision, step }),
    rollLoot: () => post("loot"),
  };
  return { tracker, error };
}

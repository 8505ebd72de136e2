import { useRef, useState } from "preact/hooks";
import { change, toPairs, type Values } from "../api/client";
import type { Draft, Field, Id } from "../api/types";
import { useReply } from "../state/reply";
import { go, link } from "../state/route";
import { explainFailure } from "../state/task";

export type Action = "answer" | "suggest" | "edit" | "part" | "finish" | "back" | "reopen" | "keep";

/** Resolves to whether the server took the action. An answer with no value is what is held. */
export type Act = (action: Action, value?: string) => Promise<boolean>;

export async function startDraft(game: string, kind?: string, pins: Values = {}) {
  const draft = await change<Draft>("drafts", { game, kind, pins: toPairs(pins) });
  go(link(`draft/${draft.id}`));
}

export function useDraft(id: Id) {
  const reply = useReply<Draft>(`drafts/${id}`);
  const [problem, setProblem] = useState<string>();
  const [shown, setShown] = useState<{ roll: Field; revision: number }>();
  const latest = useRef(reply.data);
  latest.current = reply.data;
  const queue = useRef<{ last?: Promise<boolean>; leaving?: boolean }>({}).current;

  const send: Act = async (action, given) => {
    try {
      const { revision, question } = latest.current ?? {};
      const value = action === "answer" ? (given ?? question?.value ?? "none") : given;
      const draft = await change<Draft>(`drafts/${id}`, { revision, action, value });
      latest.current = draft;
      reply.set(draft);
      const roll = action === "answer" || action === "suggest" ? draft.rolled : undefined;
      setShown(roll?.entries && { roll, revision: draft.revision });
      setProblem(undefined);
      return true;
    } catch (error) {
      setProblem(explainFailure(error));
      return false;
    }
  };

  // Quick taps in a basket all count, in turn, unless one fails. Whatever follows an answer that is
  // still on its way is a double click, meant for a question that is already gone.
  const act: Act = async (action, value) => {
    if (queue.leaving) return false;
    queue.leaving = action !== "edit";
    const turn = queue.last?.then((taken) => taken && send(action, value)) ?? send(action, value);
    queue.last = turn;
    const taken = await turn;
    if (queue.last === turn) Object.assign(queue, { last: undefined, leaving: false });
    return taken;
  };

  return {
    draft: reply.data,
    error: reply.error,
    problem,
    act,
    /** A roll on a table, which stays in view until it is dismissed. */
    shownRoll: shown?.revision === reply.data?.revision ? shown?.roll : undefined,
    dismissRoll: () => setShown(undefined),
  };
}

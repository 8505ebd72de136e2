import { useRef, useState } from "preact/hooks";
import { ask, change, toPairs, type Values } from "../api/client";
import type { Draft, Field, Id } from "../api/types";
import { useReply } from "../state/reply";
import { go, link } from "../state/route";
import { explainFailure } from "../state/task";
import { useInTurn, valueToSend } from "./moves";

export async function startDraft(game: string, kind?: string, pins: Values = {}) {
  const draft = await change<Draft>("drafts", { game, kind, pins: toPairs(pins) });
  go(link(`draft/${draft.id}`));
}

export function useDraft(id: Id) {
  const latest = useRef<Draft>();
  // Each reading suggests another text, which must not replace the one that is being looked at.
  const reply = useReply<Draft>(`drafts/${id}`, undefined, async (path) => {
    const draft = await ask<Draft>(path);
    return draft.revision === latest.current?.revision ? latest.current : draft;
  });
  const [problem, setProblem] = useState<string>();
  const [shown, setShown] = useState<{ roll: Field; revision: number }>();
  latest.current = reply.data;

  const act = useInTurn(async (action, given) => {
    try {
      const { revision, question } = latest.current ?? {};
      const value = valueToSend(action, given, question);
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
  });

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

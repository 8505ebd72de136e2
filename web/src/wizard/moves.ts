import { useRef } from "preact/hooks";
import type { Field } from "../api/types";

export type Move = "answer" | "suggest" | "edit" | "part" | "finish" | "back" | "reopen" | "keep";

/** Resolves to whether the server took the move. An answer with no value is what is held. */
export type Act = (move: Move, value?: string) => Promise<boolean>;

export function valueToSend(move: Move, given?: string, question?: Field): string | undefined {
  return move === "answer" ? (given ?? question?.value ?? "none") : given;
}

/**
 * Quick taps in a basket all count, in turn, unless one fails. Whatever follows an answer that is
 * still on its way is a double click, meant for a question that is already gone.
 */
export function useInTurn(send: Act): Act {
  const queue = useRef<{ last?: Promise<boolean>; leaving?: boolean }>({}).current;
  return async (move, value) => {
    if (queue.leaving) return false;
    queue.leaving = move !== "edit";
    const turn = queue.last?.then((taken) => taken && send(move, value)) ?? send(move, value);
    queue.last = turn;
    const taken = await turn;
    if (queue.last === turn) Object.assign(queue, { last: undefined, leaving: false });
    return taken;
  };
}

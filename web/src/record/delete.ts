import { change } from "../api/client";
import type { Id, Message } from "../api/types";
import { notify } from "../state/notices";
import { go, link } from "../state/route";
import { isGm } from "../state/session";

/** Deletes a record of any kind, and leaves its page for `next`. */
export async function deleteRecord({ id, revision }: { id: Id; revision: number }, next = "") {
  const { message } = await change<Message>(`records/${id}/delete`, { revision });
  go(link(next));
  notify({ done: isGm() ? `${message} Undo brings it back.` : message });
}

import { useLayoutEffect } from "preact/hooks";
import { useReply } from "../state/reply";
import { link, redirect } from "../state/route";
import { Missing } from "../ui/page";

interface MovedProps {
  error: Error;
  api: string;
  to: string;
}

/** A draft becomes a record when it is kept, and a draft again on undo. Links follow it. */
export function Moved({ error, api, to }: MovedProps) {
  const other = useReply(api);
  useLayoutEffect(() => {
    if (other.data) redirect(link(to));
  }, [other.data, to]);
  return other.error ? <Missing reason={error.message} /> : null;
}

import type { Values } from "../api/client";
import { valuesIn, withValues } from "../state/query";
import { link, redirect, route } from "../state/route";
import { useStore } from "../state/store";

/** What is being asked. It lives in the address, so that a reload or a link asks it again. */
export function useInquiry() {
  const { path, query } = useStore(route);
  const pins = valuesIn(query);
  const plain: Partial<Values> = Object.fromEntries(query);
  const show = (next: URLSearchParams) => redirect(link(`${path.join("/")}?${next}`));
  const others = Object.fromEntries([...query].filter(([key]) => !key.includes(".")));
  return {
    plain,
    pins,
    set: (changes: Values) => show(withValues({ ...others, ...changes }, pins)),
    setPins: (next: Values) => show(withValues(others, next)),
    /** Asks about something else, to which the pins and the rest do not apply. */
    replace: (next: Values) => show(new URLSearchParams(next)),
  };
}

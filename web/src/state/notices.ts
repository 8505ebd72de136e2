import type { Roll } from "../api/types";
import { route } from "./route";
import { Store } from "./store";

const SHOWN_MS = 5000;

export interface Notice {
  done?: string;
  problem?: string;
  roll?: Roll;
}

export const notice = new Store<Notice | undefined>(undefined);
route.watch(() => notice.set(undefined));

/** News of success fades; a problem or a roll stays until it is dismissed or replaced. */
export function notify(news: Notice) {
  notice.set(news);
  if (news.done) setTimeout(() => notice.value === news && notice.set(undefined), SHOWN_MS);
}

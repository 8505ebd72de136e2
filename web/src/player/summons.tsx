import type { Id } from "../api/types";
import { link, route } from "../state/route";
import { session } from "../state/session";
import { useStore } from "../state/store";

const BUZZ_MS = [200, 100, 200];

/** Vibrates whenever a fight begins to wait for this player. */
export function startBuzzing() {
  let before: Id[] = [];
  session.watch(({ state }) => {
    const asked = state?.asked ?? [];
    // Safari cannot vibrate.
    if (asked.some((id) => !before.includes(id))) navigator.vibrate?.(BUZZ_MS);
    before = asked;
  });
}

/** Leads to a fight that waits for this player, from any screen but its own. */
export function Summons() {
  const here = useStore(route).path.join("/");
  const asked = useStore(session).state?.asked ?? [];
  const path = asked.map((id) => `fight/${id}`).find((path) => path !== here);
  return path ? (
    <div class="summons" role="alert">
      <a class="way first" href={link(path)}>
        <b>Your move</b> <small>The fight is waiting for you</small>
      </a>
    </div>
  ) : null;
}

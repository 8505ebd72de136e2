import { apiUrl, turnedAway } from "../api/client";
import { forgetRolls, hear } from "./rolls";
import { catchUp, isShared, refresh, session } from "./session";
import { Store } from "./store";

const GREETING_MS = 5000;
/** The server pings every 15 seconds. */
const SILENCE_MS = 40_000;
const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 8000;

/** Whether a shared table's events have stopped coming. */
export const reconnecting = new Store(false);

let stream: EventSource | undefined;
let timer: number | undefined;
let failures = 0;

function after(delay: number, work: () => void) {
  clearTimeout(timer);
  timer = setTimeout(work, delay);
}

function retry() {
  stream?.close();
  reconnecting.set(true);
  // A stream does not say why it failed. This finds a link that was revoked.
  refresh();
  after(Math.min(FIRST_RETRY_MS * 2 ** failures++, SLOWEST_RETRY_MS), connect);
}

const HANDLERS: Record<string, (data: string) => void> = {
  hello() {
    failures = 0;
    reconnecting.set(false);
    catchUp();
  },
  change: () => catchUp(),
  roll: (data) => hear(JSON.parse(data)),
  ping() {},
};

/** A hidden tab holds no stream, as a browser allows only six connections to one server. */
function connect() {
  stream?.close();
  clearTimeout(timer);
  if (!isShared() || turnedAway.value || document.hidden) return reconnecting.set(false);
  stream = new EventSource(apiUrl("events"));
  stream.onerror = retry;
  for (const [name, handle] of Object.entries(HANDLERS)) {
    stream.addEventListener(name, ({ data }) => {
      after(SILENCE_MS, retry);
      handle(data);
    });
  }
  after(GREETING_MS, retry);
}

/** Follows the table of whichever campaign is open, while it is shared. */
export function startListening() {
  let followed: string | undefined;
  session.watch(({ state }) => {
    const table = JSON.stringify([state?.campaign.id, state?.shared, state?.player]);
    if (table === followed) return;
    followed = table;
    forgetRolls();
    connect();
  });
  turnedAway.watch(connect);
  document.addEventListener("visibilitychange", connect);
  for (const event of ["pageshow", "online"]) addEventListener(event, connect);
  addEventListener("offline", () => isShared() && retry());
}

import { ask, changesMade, hasStatus, NO_ANSWER, serverLost, turnedAway } from "../api/client";
import type { Game, State } from "../api/types";
import { linkToCampaign, redirect, route } from "./route";
import { Store } from "./store";

const HEARTBEAT_MS = 2500;
/** Long enough for a change to be painted first. */
const SETTLE_MS = 80;
/** Long enough for a burst of news to be read as one. */
const GATHER_MS = 120;

/** The campaign that this tab is on, or why it cannot be opened. */
export const session = new Store<{ state?: State; error?: Error }>({});

/** Goes up when whatever is on the page may be out of date. */
export const epoch = new Store(0);

export function reloadPage() {
  epoch.set(epoch.value + 1);
}

/** Goes up when someone else at a shared table may have changed what is on the page. */
export const news = new Store(0);

let gathering = false;

/** Reads again what is shown. Unlike `reloadPage`, it leaves previews, odds and studies alone. */
export function catchUp(delay = GATHER_MS) {
  if (gathering) return;
  gathering = true;
  setTimeout(() => {
    gathering = false;
    news.set(news.value + 1);
    refresh();
  }, delay);
}

export function isShared(): boolean {
  return Boolean(session.value.state?.shared);
}

/** The server decides what is allowed. This only leaves out the controls that it would refuse. */
export function isGm(): boolean {
  return session.value.state?.player === undefined;
}

export function gameOf(id?: string): Game | undefined {
  return session.value.state?.games.find((game) => game.id === id);
}

let latestRequest = 0;

export async function refresh() {
  const request = ++latestRequest;
  try {
    const state = await ask<State>("state");
    if (request !== latestRequest) return;
    if (JSON.stringify(state) !== JSON.stringify(session.value.state)) session.set({ state });
    // A player has one campaign, whatever the address says.
    const astray = state.player && route.value.campaign !== state.campaign.id;
    if (!route.value.campaign || astray) redirect(linkToCampaign(state.campaign.id));
  } catch (error) {
    if (request !== latestRequest || hasStatus(error, NO_ANSWER)) return;
    session.set({ ...session.value, error: error as Error });
  }
}

export function startSession() {
  route.watch(({ campaign }) => {
    if (campaign === session.value.state?.campaign.id) return;
    session.set({});
    refresh();
  });
  // At a shared table, the reply to a change may itself be out of date when it arrives.
  changesMade.watch(() => (isShared() ? catchUp() : setTimeout(refresh, SETTLE_MS)));
  // The server may go or return, and another tab may change what Undo would take back.
  const polls = () => !document.hidden && !turnedAway.value && (isGm() || serverLost.value);
  setInterval(() => polls() && refresh(), HEARTBEAT_MS);
  addEventListener("focus", refresh);
  serverLost.watch((lost) => lost || reloadPage());
  refresh();
}

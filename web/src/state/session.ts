import { ask, changesMade, hasStatus, NO_ANSWER, serverLost } from "../api/client";
import type { Game, State } from "../api/types";
import { linkToCampaign, redirect, route } from "./route";
import { Store } from "./store";

const HEARTBEAT_MS = 2500;
/** Long enough for a change to be painted first. */
const SETTLE_MS = 80;

/** The campaign that this tab is on, or why it cannot be opened. */
export const session = new Store<{ state?: State; error?: Error }>({});

/** Goes up when whatever is on the page may be out of date. */
export const epoch = new Store(0);

export function reloadPage() {
  epoch.set(epoch.value + 1);
}

export function gameOf(id?: string): Game | undefined {
  return session.value.state?.games.find((game) => game.id === id);
}

let latestRequest = 0;

async function refresh() {
  const request = ++latestRequest;
  try {
    const state = await ask<State>("state");
    if (request !== latestRequest) return;
    if (JSON.stringify(state) !== JSON.stringify(session.value.state)) session.set({ state });
    if (!route.value.campaign) redirect(linkToCampaign(state.campaign.id));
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
  changesMade.watch(() => setTimeout(refresh, SETTLE_MS));
  // The server may go or return, and another tab may change what Undo would take back.
  setInterval(() => document.hidden || refresh(), HEARTBEAT_MS);
  addEventListener("focus", refresh);
  serverLost.watch((lost) => lost || reloadPage());
  refresh();
}

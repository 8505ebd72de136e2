import { ask, changesMade, hasStatus, NO_ANSWER, serverLost } from "../api/client";
import type { Game, State } from "../api/types";
import { linkToCampaign, redirect, route } from "./route";
import { Store } from "./store";

const RETRY_MS = 1500;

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
    session.set({ state });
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
  changesMade.watch(refresh);
  // Another tab or the command line may have changed what Undo would take back.
  addEventListener("focus", refresh);
  setInterval(() => serverLost.value && refresh(), RETRY_MS);
  serverLost.watch((lost) => lost || reloadPage());
  refresh();
}

import { Store } from "./store";

/** An address is #/CAMPAIGN/PATH?QUERY, so that each tab can be on its own campaign. */
export interface Route {
  campaign: string;
  path: string[];
  query: URLSearchParams;
}

function decoded(step: string): string {
  try {
    return decodeURIComponent(step);
  } catch {
    return step;
  }
}

function current(): Route {
  const [place = "", ...query] = location.hash.slice(1).split("?");
  const [campaign = "", ...path] = place.split("/").filter(Boolean).map(decoded);
  return { campaign, path, query: new URLSearchParams(query.join("?")) };
}

export const route = new Store(current());
addEventListener("hashchange", () => route.set(current()));

export function linkToCampaign(campaign: string): string {
  return `#/${encodeURIComponent(campaign)}`;
}

/** The address of a page of this campaign. */
export function link(path = ""): string {
  return `${linkToCampaign(route.value.campaign)}${path && "/"}${path}`;
}

export function go(address: string) {
  history.pushState(null, "", address);
  route.set(current());
}

/** Goes without leaving a step for the Back button. */
export function redirect(address: string) {
  history.replaceState(null, "", address);
  route.set(current());
}

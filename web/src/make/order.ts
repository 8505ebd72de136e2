import { type Values, withoutBlanks } from "../api/client";
import { valuesIn, withValues } from "../state/query";
import { link } from "../state/route";

/** What to make. It lives in the address, so that Back and reload bring the same results. */
export interface Order {
  pins: Values;
  count: number;
  seed: number;
}

export function orderIn(query: URLSearchParams): Order | undefined {
  if (!query.has("seed")) return undefined;
  return {
    pins: valuesIn(query),
    count: Number(query.get("count") ?? 1),
    seed: Number(query.get("seed")),
  };
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** The address of a new order, with a fresh seed. */
export function linkToOrder(game: string, kind: string, pins: Values = {}, count = "1"): string {
  const query = withValues({ seed: String(freshSeed()), count }, withoutBlanks(pins));
  return link(`make/${game}/${kind}?${query}`);
}

import { toPairs, type Values, withoutBlanks } from "../api/client";
import type { Entrant } from "../api/fights";
import { valuesIn, withValues } from "../state/query";

/** An entrant, and what the builder calls it. */
export interface Recruit extends Entrant {
  label: string;
}

/** What is being built. It lives in the address, so that a reload or a link brings it back. */
export interface Encounter {
  game: string;
  seed: number;
  recruits: Recruit[];
  options: Values;
}

export function sideName(side: number): string {
  return `Side ${side + 1}`;
}

function recruitIn(text: string): Recruit {
  const query = new URLSearchParams(text);
  return {
    side: query.get("side") === "1" ? 1 : 0,
    id: Number(query.get("id")) || undefined,
    kind: query.get("kind") || undefined,
    pins: toPairs(valuesIn(query)),
    count: Number(query.get("count")) || 1,
    label: query.get("label") ?? "",
  };
}

function textOf({ side, id, kind = "", pins = [], count, label }: Recruit): string {
  const who: Values = id ? { id: `${id}` } : { kind };
  const values = Object.fromEntries(pins.map(({ key, value = "" }) => [key, value]));
  return `${withValues({ side: `${side}`, ...who, count: `${count}`, label }, values)}`;
}

export function encounterIn(query: URLSearchParams): Encounter {
  return {
    game: query.get("game") ?? "",
    seed: Number(query.get("seed")) || 0,
    recruits: query.getAll("who").map(recruitIn),
    options: valuesIn(query),
  };
}

export function queryOf({ game, seed, recruits, options }: Encounter): string {
  const query = withValues({ game, seed: `${seed}` }, options);
  for (const recruit of recruits) query.append("who", textOf(recruit));
  return `${query}`;
}

export function entrantOf({ label: _, ...entrant }: Recruit): Entrant {
  return entrant;
}

export function bodyOf({ game, seed, recruits, options }: Encounter) {
  const entrants = recruits.toSorted((a, b) => a.side - b.side).map(entrantOf);
  return { game, seed, entrants, options: toPairs(withoutBlanks(options)) };
}

/** `sides` names each fighter, where one record such as a party has a name for them all. */
export function usualName({ recruits }: Encounter, sides?: string[]): string | undefined {
  const nameOf = (named: string, side: number) => {
    const [only, ...others] = recruits.filter((recruit) => recruit.side === side);
    return only?.id && only.count === 1 && others.length === 0 ? only.label : named;
  };
  return sides?.map(nameOf).join(" against ");
}

// The bodies and replies of "Fights" in docs/api.md.
import type { Answer, Field, Id, Pair, Step } from "./types";

export const SIDES = [0, 1];

export const STANDINGS = ["fighting", "beaten", "fled", "down", "dead"] as const;

export interface Entrant {
  side: number;
  id?: Id;
  kind?: string;
  pins?: Pair[];
  count: number;
}

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

interface Profile {
  name: string;
  side: number;
  summary?: string;
  unused?: string[];
}

export interface Prospects {
  trials: number;
  draws: number;
  sides: string[];
  win_chances: Estimate[];
  draw_chance: Estimate;
  rounds: Estimate;
  fighters: (Profile & { death_chance: Estimate; down_chance: Estimate })[];
  options?: Field[];
}

/** A player gets the numbers of their own fighters alone. */
export interface Fighter extends Profile {
  hp?: number;
  /** 0 for one whose hit points are rolled as the fight begins. */
  most_hp?: number;
  standing: (typeof STANDINGS)[number];
  status?: string[];
  record?: Id;
  removed?: boolean;
  wounded?: boolean;
}

export interface Condition {
  fighter: number;
  name: string;
  rounds?: number;
  attack: number;
  defence: number;
  held: boolean;
}

export interface Logged {
  round: number;
  lines?: string[];
  history?: Answer[];
  before?: number;
}

/** The next step of a fight, as far as it has been answered. */
export interface Turn {
  revision: number;
  seed?: number;
  progress?: object;
  question?: Field;
  decider?: number;
  steps?: Step[];
  told?: string[];
}

export interface Fight extends Turn {
  id: Id;
  game: string;
  name: string;
  round: number;
  fighters: Fighter[];
  conditions?: Condition[];
  log?: Logged[];
  turn?: number;
  /** The player whose question is open. */
  waiting_for?: string;
  spotlight?: { fighter: number; picture: string };
  result?: string;
  to_settle?: Id[];
  loot?: Id[];
  has_loot?: boolean;
}

/** What the GM does between steps. */
export interface Intervention {
  fighter?: number;
  damage?: number;
  standing?: string;
  remove?: boolean;
  rout?: number;
  condition?: Condition;
  lift?: number;
  entrants?: Entrant[];
  note?: string;
}

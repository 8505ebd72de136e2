// The replies of docs/api.md. The server leaves out empty lists and empty strings.

export type Id = number;

export interface Campaign {
  id: string;
  name: string;
}

export interface Topic {
  id: string;
  summary: string;
}

export interface Game {
  id: string;
  name: string;
  kinds: Topic[];
  rules?: Topic[];
}

export interface State {
  campaign: Campaign;
  campaigns?: Campaign[];
  games: Game[];
  undo?: string;
  redo?: string;
  shared?: boolean;
  /** Absent for the GM. */
  player?: string;
  /** The fights that wait for this player. */
  asked?: Id[];
}

export interface Message {
  message: string;
}

export interface Pair {
  key: string;
  value?: string;
}

export interface Entry {
  id: Id;
  kind: "character" | "thing" | "party" | "draft" | "fight" | "note";
  name?: string;
  game?: string;
  summary?: string;
  retired?: boolean;
  owner?: string;
}

export interface Roster {
  total: number;
  entries?: Entry[];
}

export interface Lot {
  name: string;
  count: number;
}

export interface Adjustment {
  key: string;
  amount: number;
  reason: string;
}

export interface Waiver {
  rule: string;
  reason: string;
}

export interface Relative {
  position?: number;
  name?: string;
  sex: string;
  relation?: string;
}

export interface Companion {
  role: string;
  name: string;
  count: number;
  record?: Id;
}

/** What a change to a record may replace. */
export interface Parts {
  notes?: string;
  portrait?: string;
  retired?: boolean;
  extras?: Lot[];
  adjustments?: Adjustment[];
  waivers?: Waiver[];
  relatives?: Relative[];
}

export interface StoredRecord extends Parts {
  id: Id;
  revision: number;
  kind: string;
  name?: string;
  game: string;
  html: string;
  owner?: string;
  editable?: boolean;
  findings?: { rule: string; reason: string; waived?: boolean }[];
  numbers?: { key: string; label?: string; text?: string }[];
  companions?: Companion[];
  members?: Entry[];
}

export interface Explanation {
  key: string;
  label?: string;
  text?: string;
  source?: string;
  terms?: { amount: number; reason?: string; source?: string }[];
  history?: string[];
  adjustable?: boolean;
  roll?: string;
}

export interface Option {
  id: string;
  name?: string;
  about?: string;
  figure?: string;
  bar?: string;
  group?: string;
  count?: number;
  lit?: boolean;
}

export interface Budget {
  name: string;
  spent: number;
  total: number;
  text?: string;
}

export interface Field {
  kind: "choice" | "number" | "text" | "roll" | "basket";
  key: string;
  label: string;
  value?: string;
  suggestion?: string;
  error?: string;
  dice?: string;
  limits?: string;
  least?: number;
  most?: number;
  entries?: Option[];
  budgets?: Budget[];
  findings?: string[];
  unlisted?: Lot[];
  takes_any?: boolean;
}

export interface Form {
  fields?: Field[];
  findings?: string[];
  html?: string;
  id?: Id;
}

export interface Result {
  id?: Id;
  name?: string;
  seed: number;
  html: string;
  block?: string;
  one_line?: boolean;
}

export interface Made {
  results: Result[];
}

/** Some of those whom an event brings. The page only hands it back. */
export type Crowd = object;

export interface Step {
  key: string;
  label: string;
  outcome?: string;
  changeable?: boolean;
}

export interface Draft {
  id: Id;
  revision: number;
  game: string;
  kind: string;
  question?: Field;
  rolled?: Field;
  html?: string;
  kept?: boolean;
  steps?: Step[];
}

export interface Offer {
  id: string;
  name: string;
  group?: string;
  summary?: string;
  bar?: string;
}

export interface Told {
  who?: string;
  id?: Id;
  lines?: string[];
}

export interface Performance {
  seed: number;
  revision: number;
  progress?: object;
  question?: Field;
  steps?: Step[];
  told?: Told[];
  done?: boolean;
  brought?: Id[];
}

export interface Answer {
  key: string;
  dice?: string;
  answer?: string;
  by?: string;
}

export interface Chapter {
  change: Id;
  at?: string;
  date?: string;
  name: string;
  lines?: string[];
  history?: Answer[];
  amendable?: boolean;
  reversible?: boolean;
  reversed?: boolean;
  misfit?: string;
}

export interface Recollection {
  steps?: Step[];
  question?: Field;
}

export interface Story {
  total: number;
  chapters?: Chapter[];
}

export interface Calendar {
  game?: string;
  today: { year: number; month: number; day: number };
  date: string;
  year?: Id;
  months: { name: string; days: number; about?: string }[];
  events?: { month: number; day: number; text?: string }[];
}

export interface Lore {
  name: string;
  source?: string;
  note?: string;
  dice?: string;
}

export interface Note {
  id: Id;
  revision: number;
  name?: string;
  text?: string;
}

export interface Table {
  id: string;
  name: string;
  game: string;
  dice?: string;
  rollable?: boolean;
}

export interface Roll {
  id: Id;
  at: string;
  /** Absent for the GM. */
  by?: string;
  label?: string;
  result: string;
  text?: string;
  real?: boolean;
  secret?: boolean;
  people?: Crowd[];
}

export interface Change {
  id: Id;
  at: string;
  what: string;
  undone?: boolean;
  by?: string;
}

export interface Pack {
  name: string;
  about?: string;
  text?: string;
}

export interface Ruling {
  key: string;
  label: string;
  about?: string;
  value?: string;
  is_flag?: boolean;
}

export interface Rules {
  revision: number;
  packs?: Pack[];
  built_in?: Pack[];
  rulings?: Ruling[];
}

export interface Impact {
  affected: number;
  changes?: { id: Id; name?: string; differences?: string[] }[];
}

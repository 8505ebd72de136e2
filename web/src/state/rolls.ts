import type { Roll } from "../api/types";
import { session } from "./session";
import { Store } from "./store";

const MOST_LOGGED = 100;
const MOST_ANNOUNCED = 3;
const ANNOUNCED_MS = 6000;
const SECRET = "secret rolls";

/** The rolls that were made while this page was open, newest first. */
export const heard = new Store<Roll[]>([]);

/** The last few seconds' rolls by other people, oldest first. */
export const announced = new Store<Roll[]>([]);

/** One switch for all screens. It outlives a reload, which must not give a roll away. */
export const secretly = new Store(localStorage.getItem(SECRET) === "true");
secretly.watch((on) => localStorage.setItem(SECRET, String(on)));

/** Each roll once, newest first. */
export function logOf(rolls: Roll[]): Roll[] {
  const byId = new Map(rolls.map((roll) => [roll.id, roll]));
  return [...byId.values()].sort((a, b) => b.id - a.id).slice(0, MOST_LOGGED);
}

export function hear(roll: Roll) {
  if (heard.value.some(({ id }) => id === roll.id)) return;
  heard.set(logOf([roll, ...heard.value]));
  if (roll.by === session.value.state?.player) return;
  announced.set([...announced.value, roll].slice(-MOST_ANNOUNCED));
  setTimeout(() => announced.set(announced.value.filter((each) => each !== roll)), ANNOUNCED_MS);
}

export function forgetRolls() {
  heard.set([]);
  announced.set([]);
}

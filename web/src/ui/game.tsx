import type { Game } from "../api/types";
import { gameOf, session } from "../state/session";
import { keep, kept } from "../state/typed";
import { Select } from "./controls";

const CHOSEN = "game";

function games(): Game[] {
  return session.value.state?.games ?? [];
}

/** The game with that id, or else the one that was chosen last on any screen. */
export function gameAtHand(id?: string): string {
  return (gameOf(id) ?? gameOf(kept(CHOSEN)) ?? games()[0])?.id ?? "";
}

export function chooseGame(id: string) {
  keep(CHOSEN, id);
}

export function gameOptions() {
  return games().map(({ id, name }) => [id, name] as const);
}

export function GameSelect({ value, onChange }: { value: string; onChange(id: string): void }) {
  const choose = (id: string) => {
    chooseGame(id);
    onChange(id);
  };
  return <Select label="Game" options={gameOptions()} value={value} onChange={choose} />;
}

/** All the games, with the one at hand first. */
export function gamesInOrder(): Game[] {
  const first = gameAtHand();
  return games().toSorted((a, b) => Number(b.id === first) - Number(a.id === first));
}

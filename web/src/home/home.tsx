import { useState } from "preact/hooks";
import { withQuery } from "../api/client";
import type { Game } from "../api/types";
import { link } from "../state/route";
import { gameOf, isGm } from "../state/session";
import { useCommand } from "../state/task";
import { chooseGame, gameAtHand, gameOptions } from "../ui/game";
import { useTitle } from "../ui/page";
import { startDraft } from "../wizard/draft";
import { Roster } from "./roster";

function Ways({ game }: { game: Game }) {
  const run = useCommand();
  return (
    <div class="stack">
      <a class="way first" href={link(`make/${game.id}/character`)}>
        <b>Make one now</b>
        <small>A whole character at once{isGm() && ", or twenty"}. Pin any choice.</small>
      </a>
      <button type="button" class="way" onClick={() => run(() => startDraft(game.id))}>
        <b>Step by step</b>
        <small>One question at a time, with kiai’s dice or your own.</small>
      </button>
      <a class="way" href={link(`paper/${game.id}`)}>
        <b>Copy from paper</b>
        <small>Type in a character that you already play.</small>
      </a>
      <p class="row sheets">
        {isGm() && game.kinds.some(({ id }) => id === "npc") && (
          <a href={link(`make/${game.id}/npc`)}>Make NPCs</a>
        )}
        {isGm() && <a href={link("gm/generators")}>Make other things</a>}
        <a href={link(withQuery("print", { blank: game.id }))}>Print a blank sheet</a>
      </p>
    </div>
  );
}

export function Making() {
  const [chosen, setChosen] = useState(gameAtHand);
  const choose = (id: string) => {
    chooseGame(id);
    setChosen(id);
  };
  const game = gameOf(chosen);
  return (
    <>
      <fieldset class="games">
        <legend class="kicker">Choose a game</legend>
        {gameOptions().map(([id, name]) => (
          <label key={id}>
            <input type="radio" name="game" checked={id === game?.id} onChange={() => choose(id)} />
            {name}
          </label>
        ))}
      </fieldset>
      {game && <Ways game={game} />}
    </>
  );
}

export function Home({ query }: { query: URLSearchParams }) {
  useTitle("Characters");
  return (
    <div class="home">
      <section class="stack">
        <h1>Make a character</h1>
        <Making />
      </section>
      <Roster query={query} />
    </div>
  );
}

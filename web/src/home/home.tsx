import { withQuery } from "../api/client";
import type { Game } from "../api/types";
import { link } from "../state/route";
import { isGm } from "../state/session";
import { useCommand } from "../state/task";
import { useKept } from "../state/typed";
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
      <a href={link(withQuery("print", { blank: game.id }))}>Print a blank sheet</a>
    </div>
  );
}

export function Making({ games }: { games: Game[] }) {
  const [chosen, setChosen] = useKept<string>("game");
  const game = games.find(({ id }) => id === chosen) ?? games[0];
  return (
    <>
      <fieldset class="games">
        <legend class="kicker">Choose a game</legend>
        {games.map(({ id, name }) => (
          <label key={id}>
            <input
              type="radio"
              name="game"
              checked={id === game?.id}
              onChange={() => setChosen(id)}
            />
            {name}
          </label>
        ))}
      </fieldset>
      {game && <Ways game={game} />}
    </>
  );
}

export function Home({ games, query }: { games: Game[]; query: URLSearchParams }) {
  useTitle("Characters");
  return (
    <div class="home">
      <section class="stack">
        <h1>Make a character</h1>
        <Making games={games} />
      </section>
      <Roster games={games} query={query} />
    </div>
  );
}

import { useState } from "preact/hooks";
import { link } from "../state/route";
import { useCommand } from "../state/task";
import { Button, Input } from "../ui/controls";
import { gamesInOrder } from "../ui/game";
import { matches } from "../ui/words";
import { startDraft } from "../wizard/draft";

export function Generators() {
  const [search, setSearch] = useState("");
  const run = useCommand();
  const found = gamesInOrder()
    .map((game) => ({
      game,
      kinds: game.kinds.filter(({ id, summary }) => matches(search, id, summary, game.name)),
    }))
    .filter(({ kinds }) => kinds.length > 0);
  return (
    <div class="narrow stack loose">
      <Input type="search" label="Search the generators" value={search} onChange={setSearch} />
      {found.map(({ game, kinds }) => (
        <section key={game.id}>
          <h2 class="kicker">{game.name}</h2>
          <ul class="plain generators">
            {kinds.map(({ id, summary }) => (
              <li key={id} class="row spread">
                {summary}
                <span class="row">
                  <a
                    class="button"
                    aria-label={`Make now: ${summary}`}
                    href={link(`make/${game.id}/${id}`)}
                  >
                    Make now
                  </a>
                  <Button
                    label={`Step by step: ${summary}`}
                    onClick={() => run(() => startDraft(game.id, id))}
                  >
                    Step by step
                  </Button>
                </span>
              </li>
            ))}
          </ul>
        </section>
      ))}
      {found.length === 0 && <p class="hint">No generator matches.</p>}
    </div>
  );
}

import type { Estimate, Prospects } from "../api/fights";
import { counted, grouped } from "../ui/words";
import { sideName } from "./encounter";

/** With as many places as it takes for a small chance not to read as none, nor a large as all. */
function percent(chance: number): string {
  const margin = Math.min(chance, 1 - chance);
  const places = margin > 1e-9 ? Math.max(1, -2 - Math.floor(Math.log10(margin))) : 0;
  return `${Math.abs(100 * chance).toFixed(places)}%`;
}

function rangeOf({ low, high }: Estimate): string {
  return `${percent(low)} to ${percent(high)}`;
}

function Outcome({ name, chance, look }: { name: string; chance: Estimate; look: string }) {
  return (
    <div class={look}>
      <dt>{name}</dt>
      <dd>
        <strong class="total">{percent(chance.value)}</strong> <small>{rangeOf(chance)}</small>
      </dd>
    </div>
  );
}

function Wins({ odds }: { odds: Prospects }) {
  const wins = odds.win_chances.map((chance, side) => ({
    name: `${sideName(side)} wins`,
    chance,
    look: `side-${side}`,
  }));
  const draw = { name: "Draw", chance: odds.draw_chance, look: "draw" };
  const outcomes = odds.draws > 0 ? wins.toSpliced(1, 0, draw) : wins;
  return (
    <div>
      <dl class="wins" aria-live="polite">
        {outcomes.map((outcome) => (
          <Outcome key={outcome.look} {...outcome} />
        ))}
      </dl>
      <div class="scales">
        {outcomes.map(({ look, chance }) => (
          <span key={look} class={look} style={{ width: `${100 * chance.value}%` }} />
        ))}
      </div>
    </div>
  );
}

function Fates({ fighters }: Pick<Prospects, "fighters">) {
  return (
    <table class="fates">
      <thead>
        <tr>
          <th scope="col">Fighter</th>
          <th scope="col">Dies</th>
          <th scope="col">Left down</th>
        </tr>
      </thead>
      <tbody>
        {fighters.map(({ name, side, summary, death_chance, down_chance }, index) => (
          <tr key={index} class={`side-${side}`}>
            <th scope="row">
              {name} {summary !== fighters[index - 1]?.summary && <small>{summary}</small>}
            </th>
            <td>
              <b>{percent(death_chance.value)}</b> <small>{rangeOf(death_chance)}</small>
            </td>
            <td>{percent(down_chance.value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Unused({ fighters }: Pick<Prospects, "fighters">) {
  const gifted = fighters.filter(({ unused }) => unused?.length);
  if (gifted.length === 0) return null;
  return (
    <section class="unused">
      <h3 class="kicker">Not used in these odds</h3>
      {grouped(gifted, ({ unused = [] }) => unused.join(", ")).map(([abilities, owners]) => (
        <p key={abilities}>
          <b>{owners.map(({ name }) => name).join(", ")}</b> {abilities}.
        </p>
      ))}
    </section>
  );
}

export function Chances({ odds }: { odds: Prospects }) {
  return (
    <>
      <Wins odds={odds} />
      <p class="hint">
        From {counted(odds.trials, "fight")} of {odds.rounds.value.toFixed(1)} rounds on average.
        Each range holds with 95% confidence.
      </p>
      <Fates fighters={odds.fighters} />
      <Unused fighters={odds.fighters} />
    </>
  );
}

import { useState } from "preact/hooks";
import type { Offer } from "../api/types";
import { useKept } from "../state/typed";
import { Checkbox, Fold, Form, Input } from "../ui/controls";
import { isWide } from "../ui/page";
import { grouped, matches } from "../ui/words";

/** A list this short needs no search, and leaves room for what each action does. */
const SHORT_LIST = 8;
const MOST_RECENT = 4;

interface ListProps {
  offers: Offer[];
  described: boolean;
  onTake(offer: Offer): void;
}

function barredLast(offers: Offer[]): Offer[] {
  return offers.toSorted((a, b) => Number("bar" in a) - Number("bar" in b));
}

function Buttons({ offers, described, onTake }: ListProps) {
  return (
    <div class={described ? "deeds described" : "deeds"}>
      {barredLast(offers).map((offer) => (
        <button
          key={offer.id}
          type="button"
          class={offer.bar ? "option barred" : "option"}
          // The second of a double click may land on another action, as the list has moved.
          onClick={({ detail }) => detail < 2 && onTake(offer)}
        >
          <span>{offer.name}</span> {described && <small>{offer.summary}</small>}
          {offer.bar && <small class="bar">{offer.bar}</small>}
        </button>
      ))}
    </div>
  );
}

function Groups({ offers, ...rest }: ListProps) {
  return (
    <div class="stack">
      {grouped(offers, (offer) => offer.group ?? "Other").map(([group, members]) => (
        <section key={group} class="deed-group">
          <h3 class="kicker">{group}</h3>
          <Buttons offers={members} {...rest} />
        </section>
      ))}
    </div>
  );
}

export function Offers({ offers, onTake }: Omit<ListProps, "described">) {
  const [search, setSearch] = useState("");
  const [described = false, setDescribed] = useKept<boolean>("actions/described");
  const [recent = [], setRecent] = useKept<string[]>("actions/recent");
  const take = (offer: Offer) => {
    setRecent([offer.id, ...recent.filter((id) => id !== offer.id)]);
    setSearch("");
    onTake(offer);
  };
  if (offers.length <= SHORT_LIST) {
    return <Groups offers={offers} described={isWide()} onTake={take} />;
  }

  const named = offers.filter(({ name }) => matches(search, name));
  const related = offers.filter(({ id, group, summary }) => matches(search, id, group, summary));
  const found = barredLast([...new Set([...named, ...related])]);
  const lately = recent
    .flatMap((id) => offers.filter((offer) => offer.id === id && !offer.bar))
    .slice(0, MOST_RECENT);
  const all = (
    <div class="stack">
      <Groups offers={offers} described={described} onTake={take} />
      <Checkbox checked={described} onChange={setDescribed}>
        Say what each does
      </Checkbox>
    </div>
  );
  return (
    <>
      <Form onSubmit={() => search.trim() && found[0] && take(found[0])}>
        <Input type="search" label="Find an action" value={search} onChange={setSearch} />
      </Form>
      {search.trim() ? (
        <>
          <Buttons offers={found} described onTake={take} />
          {found.length === 0 && <p class="hint">No action matches.</p>}
        </>
      ) : (
        <>
          {lately.length > 0 && (
            <section class="deed-group">
              <h3 class="kicker">Lately</h3>
              <Buttons offers={lately} described={false} onTake={take} />
            </section>
          )}
          {isWide() ? all : <Fold summary={`All ${offers.length} actions`}>{all}</Fold>}
        </>
      )}
    </>
  );
}

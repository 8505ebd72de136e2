import { useMemo, useState } from "preact/hooks";
import type { Budget, Field, Option } from "../api/types";
import { Button, Fold, Input, ignoreEnter } from "../ui/controls";
import { Findings } from "../ui/page";
import { capitalized, grouped, matches } from "../ui/words";
import { type Lots, parseLots } from "./lots";

/** A list this short is shown whole; a longer one by groups, or a page at a time. */
const SHORT_LIST = 40;
const NEEDS_SEARCH = 10;

type OnChange = (id: string, by: number) => void;

interface OffersProps {
  offers: Option[];
  lots: Lots;
  onChange: OnChange;
}

function Budgets({ budgets }: { budgets?: Budget[] }) {
  return (
    <div class="budgets" aria-live="polite">
      {budgets?.map(({ name, spent, total, text }) => (
        <p key={name} class={spent > total ? "over" : undefined}>
          <span>{text ?? `${capitalized(name)}: ${spent} of ${total}`}</span>
          <progress aria-label={name} value={spent} max={Math.max(total, 1)} />
        </p>
      ))}
    </div>
  );
}

function Offer({ offer, count, onChange }: { offer: Option; count: number; onChange: OnChange }) {
  const { id, name = id, about, figure, bar } = offer;
  return (
    <li class={count > 0 ? "offer held" : bar ? "offer barred" : "offer"}>
      <div>
        <b>{name}</b> <span class="figure">{figure}</span>
        {about && <small>{about}</small>}
        {bar && count === 0 && <small class="bar">{bar}</small>}
      </div>
      <div class="stepper">
        {count > 0 && (
          <Button label={`One less: ${name}`} onClick={() => onChange(id, -1)}>
            −
          </Button>
        )}
        {count > 0 && <span>{count}</span>}
        <Button label={`One more: ${name}`} onClick={() => onChange(id, 1)}>
          +
        </Button>
      </div>
    </li>
  );
}

function OfferList({ offers, lots, onChange }: OffersProps) {
  const [shown, setShown] = useState(SHORT_LIST);
  return (
    <ul class="plain">
      {offers.slice(0, shown).map((offer) => (
        <Offer key={offer.id} offer={offer} count={lots.get(offer.id) ?? 0} onChange={onChange} />
      ))}
      {offers.length > shown && (
        <li>
          <Button look="quiet" onClick={() => setShown(shown + SHORT_LIST)}>
            Show more ({offers.length - shown} left)
          </Button>
        </li>
      )}
    </ul>
  );
}

function OfferGroups({ offers, ...rest }: OffersProps) {
  const groups = grouped(offers, (offer) => offer.group ?? "Other");
  if (groups.length < 2) return <OfferList offers={offers} {...rest} />;
  return (
    <>
      {groups.map(([group, members]) => (
        <Fold
          key={group}
          open={offers.length <= SHORT_LIST}
          summary={
            <>
              {capitalized(group)} <small>{members.length}</small>
            </>
          }
        >
          <OfferList offers={members} {...rest} />
        </Fold>
      ))}
    </>
  );
}

function Chosen({ offers, lots, onChange }: OffersProps) {
  return (
    <ul class="plain chosen" aria-label="Chosen">
      {[...lots].map(([id, count]) => {
        const name = offers.find((offer) => offer.id === id)?.name ?? id;
        const recount = ({ valueAsNumber }: HTMLInputElement) =>
          Number.isInteger(valueAsNumber) && onChange(id, valueAsNumber - count);
        return (
          <li key={id}>
            <span>{name}</span>
            <input
              type="number"
              min={0}
              aria-label={`How many: ${name}`}
              key={count}
              defaultValue={String(count)}
              onChange={(event) => recount(event.currentTarget)}
            />
            <Button look="quiet" label={`Remove ${name}`} onClick={() => onChange(id, -count)}>
              ×
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

interface BasketProps {
  field: Field;
  value?: string;
  onChange: OnChange;
}

export function Basket({ field, value, onChange }: BasketProps) {
  const [typed, setTyped] = useState("");
  const search = typed.trim();
  const lots = parseLots(value);
  const offers = field.entries ?? [];
  const found = useMemo(
    () => (search ? offers.filter((it) => matches(search, it.name ?? it.id, it.group)) : offers),
    [offers, search],
  );
  const addUnlisted = () => {
    onChange(search, 1);
    setTyped("");
  };
  // These characters have a meaning in a list, so a name with them would not come back as typed.
  const listable = !/[,;]|^[-+]/.test(search);

  return (
    <div class="basket stack">
      <Budgets budgets={field.budgets} />
      {(offers.length > NEEDS_SEARCH || field.takes_any) && (
        <Input
          type="search"
          label={field.takes_any ? "Search, or name something else" : "Search"}
          value={typed}
          onChange={setTyped}
          onKeyDown={ignoreEnter}
        />
      )}
      <div class="offers">
        {search ? (
          <OfferList offers={found} lots={lots} onChange={onChange} />
        ) : (
          <OfferGroups offers={found} lots={lots} onChange={onChange} />
        )}
        {search && found.length === 0 && <p class="hint">Nothing on the list matches.</p>}
        {search && field.takes_any && (
          <Button disabled={!listable} onClick={addUnlisted}>
            {listable
              ? `Add “${search}” as written`
              : "A name cannot hold , or ; or begin with a sign"}
          </Button>
        )}
      </div>
      <Findings findings={field.findings} />
      <Chosen offers={offers} lots={lots} onChange={onChange} />
    </div>
  );
}

import { useState } from "preact/hooks";
import type { Field } from "../api/types";
import { Input } from "../ui/controls";
import { matches } from "../ui/words";

const NEEDS_SEARCH = 16;

export interface ChoiceProps {
  field: Field;
  waivable?: boolean;
  onChoose(id: string): void;
}

/** Every option in full. The barred ones come last, and say why. */
export function Choice({ field, waivable, onChoose }: ChoiceProps) {
  const [search, setSearch] = useState("");
  const options = field.entries ?? [];
  const found = options
    .filter((option) => matches(search, option.name ?? option.id, option.about))
    .sort((a, b) => Number("bar" in a) - Number("bar" in b));
  const wordy = options.some((option) => option.about || option.bar);
  return (
    <>
      {options.length > NEEDS_SEARCH && (
        <Input type="search" label="Search" value={search} onChange={setSearch} />
      )}
      <div class={wordy ? "options" : "options terse"}>
        {found.map(({ id, name = id, about, figure, bar }) => (
          <button
            key={id}
            type="button"
            class={bar ? "option barred" : "option"}
            aria-disabled={Boolean(bar) && !waivable}
            data-first={id === field.suggestion || undefined}
            onClick={() => (!bar || waivable) && onChoose(id)}
          >
            <b>{name}</b> {figure && <span class="figure">{figure}</span>}
            {id === field.suggestion && <em>suggested</em>}
            {about && <small>{about}</small>}
            {bar && <small class="bar">{bar}</small>}
          </button>
        ))}
      </div>
      {found.length === 0 && <p class="hint">There is nothing to choose from.</p>}
    </>
  );
}

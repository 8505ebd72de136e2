import { useLayoutEffect, useRef } from "preact/hooks";
import type { Field } from "../api/types";

export function diceOf(field: Field): string {
  return [field.dice, field.limits].filter(Boolean).join(" ");
}

/** The table that a roll is read on, with the result's row lit and in view. */
export function RollTable({ field }: { field: Field }) {
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const lit = frame.current?.querySelector<HTMLElement>(".lit");
    if (lit) frame.current?.scrollTo(0, lit.offsetTop - frame.current.clientHeight / 2);
  }, []);
  if (!field.entries) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="roll-table" ref={frame} tabIndex={0} aria-label={`Table: ${field.label}`}>
      <table>
        <tbody>
          {field.entries.map(({ id, name = id, about, figure, lit }) => (
            <tr key={figure} class={lit ? "lit" : undefined} aria-current={lit}>
              <th scope="row">{figure}</th>
              <td>
                {name}
                {lit && about && <small>{about}</small>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

import type { ComponentChildren } from "preact";
import type { PublicCard } from "../api/table";
import { useReply } from "../state/reply";
import { nameOf } from "../ui/words";

export function useCards(): PublicCard[] | undefined {
  const { data } = useReply<{ cards?: PublicCard[] }>("cards");
  return data && (data.cards ?? []);
}

interface CardsProps {
  cards: PublicCard[];
  /** What goes at the foot of each. */
  children?(card: PublicCard): ComponentChildren;
}

export function Cards({ cards, children }: CardsProps) {
  return (
    <ul class="plain cards">
      {cards.map((card) => (
        <li key={card.id}>
          <p class="kicker">{card.owner}</p>
          <h3>{nameOf(card)}</h3>
          <dl>
            {card.facts?.map(({ label, text }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
          {children?.(card)}
        </li>
      ))}
    </ul>
  );
}

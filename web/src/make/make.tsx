import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { change, toPairs, withoutBlanks, withQuery } from "../api/client";
import type { Form as FormReply, Game, Made } from "../api/types";
import { Fields } from "../fields/field";
import { notify } from "../state/notices";
import { useReply } from "../state/reply";
import { go, link, redirect } from "../state/route";
import { isGm } from "../state/session";
import { useCommand } from "../state/task";
import { Button, Checkbox, Fold, Form, HowMany } from "../ui/controls";
import { Bench, isWide, Page, Problem } from "../ui/page";
import { startDraft } from "../wizard/draft";
import { linkToOrder, type Order, orderIn } from "./order";
import { EventMarkup } from "./people";

const MOST_AT_ONCE = 100;
const MOST_FOR_A_PLAYER = 10;

interface MakerProps {
  game: Game;
  kind: string;
  order: Order;
}

function PinForm({ game, kind, order }: MakerProps) {
  const choices = useReply<FormReply>(withQuery("choices", { game: game.id, kind }));
  const [pins, setPins] = useState(order.pins);
  const [count, setCount] = useState(String(order.count));
  const run = useCommand();
  useLayoutEffect(() => {
    setPins(order.pins);
    setCount(String(order.count));
  }, [order]);

  const waiting =
    JSON.stringify([withoutBlanks(pins), count]) !== JSON.stringify([order.pins, `${order.count}`]);
  // The form may be far longer than what it makes.
  const makeAgain = () => {
    go(linkToOrder(game.id, kind, pins, count));
    if (isWide()) scrollTo(0, 0);
  };
  return (
    <Form onSubmit={makeAgain}>
      <Fold summary="Pin any choices; kiai rolls the rest" open={isWide()}>
        <Fields fields={choices.data?.fields} values={pins} blank="Any" onChange={setPins} />
        <Problem text={choices.error?.message} />
      </Fold>
      <div class="form-foot row joined">
        <HowMany
          most={isGm() ? MOST_AT_ONCE : MOST_FOR_A_PLAYER}
          value={count}
          onChange={setCount}
        />
        <button type="submit" class={waiting ? "primary" : undefined}>
          Make again
        </button>
        <Button
          look="quiet"
          onClick={() => run(() => startDraft(game.id, kind, withoutBlanks(pins)))}
        >
          Step by step
        </Button>
      </div>
    </Form>
  );
}

function Results({ game, kind, order }: MakerProps) {
  const request = { game: game.id, kind, ...order, pins: toPairs(order.pins) };
  const { data, error, fresh } = useReply<Made>("make", { ...request, save: false });
  const [inFull, setInFull] = useState(false);
  const run = useCommand();
  if (error || !data) return <Problem text={error?.message} />;

  const several = data.results.length > 1;
  const keep = async () => {
    const { results } = await change<Made>("make", { ...request, save: true });
    go(link(several ? "" : `record/${results[0]?.id}`));
    notify({ done: several ? `Kept all ${results.length}.` : "Kept in the campaign." });
  };
  const oneLine = data.results.every((result) => result.one_line);
  const brief = (several || oneLine) && !inFull;
  return (
    <div class={oneLine ? "stack numbered" : "stack"}>
      <div class="row">
        <Button look="primary" disabled={!fresh} onClick={() => run(keep)}>
          {several ? `Keep all ${data.results.length}` : "Keep it"}
        </Button>
        <Button onClick={() => print()}>Print</Button>
        {(several || oneLine) && (
          <Checkbox checked={inFull} onChange={setInFull}>
            Full sheets
          </Checkbox>
        )}
        <span class="hint">Not kept yet. Only what is kept can take actions.</span>
      </div>
      <EventMarkup
        game={game.id}
        html={data.results.map(({ html, block }) => (brief && block) || html).join("")}
      />
    </div>
  );
}

interface MakePageProps {
  game: Game;
  kind?: string;
  query: URLSearchParams;
}

export function MakePage({ game, kind = "character", query }: MakePageProps) {
  const order = useMemo(() => orderIn(query), [query]);
  useLayoutEffect(() => {
    if (!order) redirect(linkToOrder(game.id, kind));
  }, [order, game.id, kind]);
  if (!order) return null;
  const props = { game, kind, order };
  return (
    <Page kicker={game.name} title={`A new ${kind === "npc" ? "NPC" : kind.replaceAll("-", " ")}`}>
      <Bench panel={<PinForm {...props} />}>
        <Results {...props} />
      </Bench>
    </Page>
  );
}

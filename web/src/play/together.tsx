import { requestText } from "../api/client";
import type { Id, StoredRecord } from "../api/types";
import { bodyOf } from "../home/print";
import { useReply } from "../state/reply";
import { gameOf } from "../state/session";
import { Markup } from "../ui/markup";
import { Bench, Missing, Page } from "../ui/page";
import { Actions } from "./actions";
import { FoundParty } from "./party";

/** Several characters who take one action together, beside their stat blocks. */
export function TogetherPage({ ids }: { ids: Id[] }) {
  const game = useReply<StoredRecord>(`records/${ids[0]}`).data?.game;
  const { data, error } = useReply(`print?ids=${ids.join()}&brief=1`, undefined, requestText);
  if (error) return <Missing reason={error.message} />;
  if (!game) return null;
  return (
    <Page kicker={gameOf(game)?.name} title="Act together" actions={<FoundParty members={ids} />}>
      <Bench panel={<Actions place={ids.join()} who={ids} game={game} />}>
        <Markup html={bodyOf(data)} />
      </Bench>
    </Page>
  );
}

import { toPairs, withoutBlanks, withQuery } from "../api/client";
import type { Study } from "../api/odds";
import type { Rules } from "../api/types";
import { useReply, useSlowReply } from "../state/reply";
import { gameOf } from "../state/session";
import { Input, Select } from "../ui/controls";
import { GameSelect, gameAtHand } from "../ui/game";
import { useInquiry } from "./inquiry";
import { Pins, usePinFields } from "./pins";
import { ChartSelect, Reported } from "./report";

/** Always the same, so that a change in the figures comes from a change in the question. */
const SEED = 1;

export function Studies() {
  const { plain, pins, set, setPins, replace } = useInquiry();
  const { kind = "character", by, versus, key, count } = plain;
  const game = gameAtHand(plain.game);
  const kinds = gameOf(game)?.kinds ?? [];
  const fields = usePinFields(game, kind);
  const packs = useReply<Rules>(withQuery("rules", { game })).data?.built_in ?? [];
  const reply = useSlowReply<Study>("study", {
    game,
    kind,
    pins: toPairs(withoutBlanks(pins)),
    by: by || undefined,
    versus: versus || undefined,
    key: key || undefined,
    count: Number(count) || undefined,
    seed: SEED,
  });
  const choices = fields.filter(({ kind }) => kind === "choice");
  return (
    <Reported reply={reply}>
      <div class="pairs">
        <GameSelect value={game} onChange={(game) => replace({ game })} />
        <Select
          label="Make"
          options={kinds.map(({ id, summary }) => [id, summary] as const)}
          value={kind}
          onChange={(kind) => replace({ game, kind })}
        />
        <ChartSelect keys={reply.data?.keys} value={key} onChange={(key) => set({ key })} />
        <Select
          label="For each"
          options={[
            ["", "All together"],
            ...choices.map(({ key, label }) => [key, label] as const),
          ]}
          value={by ?? ""}
          onChange={(by) => set({ by })}
        />
        {packs.length > 0 && (
          <Select
            label="Versus the pack"
            options={[["", "None"], ...packs.map(({ name }) => [name, name] as const)]}
            value={versus ?? ""}
            onChange={(versus) => set({ versus })}
          />
        )}
        <Input
          label="How many"
          type="number"
          min={1}
          placeholder={reply.data?.count.toLocaleString("en")}
          value={count ?? ""}
          onChange={(count) => set({ count })}
        />
      </div>
      <Pins fields={fields} pins={pins} blank="Any" onChange={setPins} />
    </Reported>
  );
}

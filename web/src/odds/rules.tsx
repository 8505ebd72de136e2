import { toPairs, withoutBlanks } from "../api/client";
import type { Report } from "../api/odds";
import type { Table, Topic } from "../api/types";
import { useReply, useSlowReply } from "../state/reply";
import { Input, Labelled } from "../ui/controls";
import { GameSelect, gameAtHand } from "../ui/game";
import { useInquiry } from "./inquiry";
import { Pins, usePinFields } from "./pins";
import { ChartSelect, Reported } from "./report";

export function RuleOdds() {
  const { plain, pins, set, setPins, replace } = useInquiry();
  const { thing = "", by } = plain;
  const game = gameAtHand(plain.game);
  const ofGame = ({ id }: { id: string }) => id.startsWith(`${game}/`);
  const procedures = useReply<{ things?: Topic[] }>("odds/things").data?.things?.filter(ofGame);
  const tables = useReply<{ tables?: Table[] }>("tables").data?.tables?.filter(
    (table) => table.rollable && ofGame(table),
  );
  const isProcedure = procedures?.some(({ id }) => id === thing);
  const fields = usePinFields(game, isProcedure ? thing.slice(game.length + 1) : undefined);
  const body = { thing, pins: toPairs(withoutBlanks(pins)), by: by || undefined };
  const reply = useSlowReply<Report>("odds", thing ? body : undefined);
  const keys = reply.data?.keys ?? [];
  return (
    <Reported reply={reply} empty="Choose a procedure or a table, and its exact odds appear here.">
      <GameSelect value={game} onChange={(game) => replace({ game })} />
      <Labelled label="The odds of">
        <select
          value={thing}
          onChange={(event) => replace({ game, thing: event.currentTarget.value })}
        >
          <option value="" />
          <optgroup label="Procedures">
            {procedures?.map(({ id, summary }) => (
              <option key={id} value={id}>
                {summary}
              </option>
            ))}
          </optgroup>
          <optgroup label="Tables">
            {tables?.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </optgroup>
        </select>
      </Labelled>
      {thing && procedures && !isProcedure && (
        <Input
          label="Modifier"
          type="number"
          value={pins.modifier ?? ""}
          onChange={(modifier) => setPins({ modifier })}
        />
      )}
      {keys.length > 1 && <ChartSelect keys={keys} value={by} onChange={(by) => set({ by })} />}
      <Pins fields={fields} pins={pins} blank="Not set" onChange={setPins} />
    </Reported>
  );
}

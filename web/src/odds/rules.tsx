import { toPairs, withoutBlanks } from "../api/client";
import type { Report } from "../api/odds";
import type { Game, Table, Topic } from "../api/types";
import { useReply, useSlowReply } from "../state/reply";
import { Input, Labelled, Select } from "../ui/controls";
import { useInquiry } from "./inquiry";
import { Pins, usePinFields } from "./pins";
import { Reported } from "./report";

/** Each value has a section, headed by its key, or by its label and then its key in brackets. */
function valuesOf(report?: Report): [key: string, label: string][] {
  const sheet = new DOMParser().parseFromString(report?.html ?? "", "text/html");
  return [...sheet.querySelectorAll("h3")].map(({ textContent }) => {
    const [, label = textContent, key = textContent] = textContent.match(/^(.*) \((\S+)\)$/) ?? [];
    return [key, label];
  });
}

export function RuleOdds({ games }: { games: Game[] }) {
  const { plain, pins, set, setPins, replace } = useInquiry();
  const { game = games[0]?.id ?? "", thing = "", by } = plain;
  const ofGame = ({ id }: { id: string }) => id.startsWith(`${game}/`);
  const procedures = useReply<{ things?: Topic[] }>("odds/things").data?.things?.filter(ofGame);
  const tables = useReply<{ tables?: Table[] }>("tables").data?.tables?.filter(
    (table) => table.rollable && ofGame(table),
  );
  const isProcedure = procedures?.some(({ id }) => id === thing);
  const fields = usePinFields(game, isProcedure ? thing.slice(game.length + 1) : undefined);
  const body = { thing, pins: toPairs(withoutBlanks(pins)) };
  const all = useSlowReply<Report>("odds", thing ? body : undefined);
  const one = useSlowReply<Report>("odds", by ? { ...body, by } : undefined);
  const values = valuesOf(all.data);
  const reply = by ? one : all;
  return (
    <Reported reply={reply} empty="Choose a procedure or a table, and its exact odds appear here.">
      <Select
        label="Game"
        options={games.map(({ id, name }) => [id, name] as const)}
        value={game}
        onChange={(game) => replace({ game })}
      />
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
      {isProcedure && values.length > 1 && (
        <Select
          label="Chart"
          options={[["", "The first value"], ...values]}
          value={by ?? ""}
          onChange={(by) => set({ by })}
        />
      )}
      <Pins fields={fields} pins={pins} blank="Not set" onChange={setPins} />
    </Reported>
  );
}

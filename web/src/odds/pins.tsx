import { ask, type Values, withQuery } from "../api/client";
import type { Field, Form } from "../api/types";
import { Fields } from "../fields/field";
import { useReply } from "../state/reply";
import { Fold } from "../ui/controls";
import { isWide } from "../ui/page";

/** So few fields leave room for the chart, even on a phone. */
const FEW = 8;

/** What can be pinned of a game's kind or procedure. With no `kind` there is nothing. */
export function usePinFields(game?: string, kind?: string): Field[] {
  const send = async (path: string): Promise<Form> => (kind ? ask(path) : {});
  const { data, fresh } = useReply(withQuery("choices", { game, kind }), undefined, send);
  return (fresh && data?.fields) || [];
}

interface PinsProps {
  fields: Field[];
  pins: Values;
  blank: string;
  onChange(pins: Values): void;
}

export function Pins({ fields, pins, blank, onChange }: PinsProps) {
  if (fields.length === 0) return null;
  return (
    <Fold summary="Pin any choices" open={isWide() || fields.length <= FEW}>
      <Fields fields={fields} values={pins} blank={blank} onChange={onChange} />
    </Fold>
  );
}

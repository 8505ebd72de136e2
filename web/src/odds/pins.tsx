import { ask, type Values, withQuery } from "../api/client";
import type { Field, Form } from "../api/types";
import { Fields } from "../fields/field";
import { useReply } from "../state/reply";
import { Fold, Select } from "../ui/controls";
import { isWide } from "../ui/page";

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
    <Fold summary="Pin any choices" open={isWide()}>
      <Fields fields={fields} values={pins} blank={blank} onChange={onChange} />
    </Fold>
  );
}

interface ByProps {
  keys: { key: string; label?: string }[];
  value?: string;
  onChange(key: string): void;
}

export function By({ keys, value = "", onChange }: ByProps) {
  if (keys.length === 0) return null;
  const options = keys.map(({ key, label = key }) => [key, label] as const);
  return (
    <Select
      label="For each"
      options={[["", "All together"], ...options]}
      value={value}
      onChange={onChange}
    />
  );
}

import { useState } from "preact/hooks";
import type { Values } from "../api/client";
import type { Field } from "../api/types";
import { Button, Fold, Input, Select, TextArea } from "../ui/controls";
import { Problem } from "../ui/page";
import { Basket } from "./basket";
import { changeLots, parseLots } from "./lots";
import { diceOf } from "./roll-table";

/** A text that has, or would be given, more letters than this gets more than a line. */
const LONG_TEXT = 45;

interface FieldProps {
  field: Field;
  value: string;
  /** What leaving the field empty means, where it may be left empty. */
  blank?: string;
  onChange(value: string): void;
  /** What "Roll another" does, if not simply to take the field's suggestion. */
  onAnother?(): void;
}

function ChoiceField({ field, value, blank, onChange }: FieldProps) {
  const entries = field.entries ?? [];
  const options = entries.map(({ id, name = id }) => [id, name] as const);
  if (blank !== undefined || !value) options.unshift(["", blank ?? ""]);
  const bar = entries.find((entry) => entry.id === value)?.bar;
  return (
    <>
      <Select label={field.label} value={value} options={options} onChange={onChange} />
      {bar && <small class="bar">{bar}</small>}
    </>
  );
}

function NumberField({ field, value, blank, onChange }: FieldProps) {
  return (
    <Input
      type="number"
      label={field.label}
      min={field.least}
      max={field.most}
      placeholder={blank}
      value={value}
      onChange={onChange}
    />
  );
}

function RollField({ field, value, blank, onChange }: FieldProps) {
  const label = `${field.label} (${diceOf(field)})`;
  return <Input label={label} placeholder={blank} value={value} onChange={onChange} />;
}

// However long, the text is one line.
function submitOnEnter(event: KeyboardEvent) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  (event.target as HTMLTextAreaElement).form?.requestSubmit();
}

function TextField({ field, blank, onAnother, ...rest }: FieldProps) {
  const { label, suggestion } = field;
  // Settled once, since each reply brings a suggestion of another length.
  const [long] = useState(Math.max(suggestion?.length ?? 0, rest.value.length) > LONG_TEXT);
  return (
    <div class={long ? "row long-text" : "row joined"}>
      {long ? (
        <TextArea label={label} rows={3} onKeyDown={submitOnEnter} {...rest} />
      ) : (
        <Input label={label} placeholder={blank} {...rest} />
      )}
      {suggestion && (
        <Button
          label={`Roll another: ${label}`}
          onClick={onAnother ?? (() => rest.onChange(suggestion))}
        >
          Roll another
        </Button>
      )}
    </div>
  );
}

function BasketField({ field, value, blank, onChange }: FieldProps) {
  const held = [...parseLots(value)].map(([id, count]) => {
    const name = field.entries?.find((entry) => entry.id === id)?.name ?? id;
    return count > 1 ? `${name} ×${count}` : name;
  });
  const summary = (
    <>
      {field.label} <small>{held.join(", ") || (value ? "None" : blank || "None")}</small>
    </>
  );
  return (
    <Fold summary={summary}>
      <Basket
        field={field}
        value={value}
        onChange={(id, by) => onChange(changeLots(value, id, by))}
      />
    </Fold>
  );
}

const CONTROLS = {
  choice: ChoiceField,
  number: NumberField,
  roll: RollField,
  text: TextField,
  basket: BasketField,
};

export function FieldControl(props: FieldProps) {
  const Control = CONTROLS[props.field.kind];
  return <Control {...props} />;
}

interface FieldsProps {
  fields?: Field[];
  /** What has been typed. Other fields show the value that they came with. */
  values: Values;
  blank?: string;
  onChange(values: Values): void;
}

export function Fields({ fields = [], values, blank, onChange }: FieldsProps) {
  return (
    <div class="fields">
      {fields.map((field) => (
        <div key={field.key} class={`field ${field.kind}-field`}>
          <FieldControl
            field={field}
            value={values[field.key] ?? field.value ?? ""}
            blank={blank}
            onChange={(value) => onChange({ ...values, [field.key]: value })}
          />
          <Problem text={field.error} />
        </div>
      ))}
    </div>
  );
}

import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useState } from "preact/hooks";

interface Children {
  children?: ComponentChildren;
}

interface ButtonProps extends Children {
  onClick(): void;
  look?: "primary" | "quiet";
  label?: string;
  disabled?: boolean;
}

export function Button({ look, label, ...rest }: ButtonProps) {
  return <button type="button" class={look} aria-label={label} {...rest} />;
}

interface FormProps extends Children {
  onSubmit(): void;
  class?: string;
}

export function Form({ onSubmit, ...rest }: FormProps) {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  return <form class="stack" onSubmit={submit} {...rest} />;
}

export function Labelled({ label, children }: Children & { label: string }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="labelled">
      <span>{label}</span>
      {children}
    </label>
  );
}

/** Enter in a search box must not send the form that it is in. */
export function ignoreEnter(event: KeyboardEvent) {
  if (event.key === "Enter") event.preventDefault();
}

interface ControlProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

type Attributes = Omit<InputHTMLAttributes<HTMLInputElement>, keyof ControlProps>;

export function Input({ label, onChange, ...rest }: ControlProps & Attributes) {
  return (
    <Labelled label={label}>
      <input
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
        {...rest}
      />
    </Labelled>
  );
}

export function HowMany({ most, ...rest }: Omit<ControlProps, "label"> & { most: number }) {
  return <Input label="How many" type="number" required min={1} max={most} {...rest} />;
}

interface TextAreaProps extends ControlProps {
  rows: number;
  spellcheck?: boolean;
  onKeyDown?(event: KeyboardEvent): void;
}

export function TextArea({ label, onChange, ...rest }: TextAreaProps) {
  return (
    <Labelled label={label}>
      <textarea onInput={(event) => onChange(event.currentTarget.value)} {...rest} />
    </Labelled>
  );
}

interface SelectProps extends ControlProps {
  options: (readonly [value: string, text: string])[];
  required?: boolean;
}

export function Select({ label, options, onChange, ...rest }: SelectProps) {
  return (
    <Labelled label={label}>
      <select onChange={(event) => onChange(event.currentTarget.value)} {...rest}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

/** A few options, all in view. */
export function Switch({ label, options, value, onChange }: Omit<SelectProps, "required">) {
  return (
    <fieldset class="switch" aria-label={label}>
      {options.map(([id, text]) => (
        <button key={id} type="button" aria-pressed={id === value} onClick={() => onChange(id)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

interface CheckboxProps extends Children {
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox({ checked, onChange, children }: CheckboxProps) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

interface FilePickerProps extends Children {
  accept?: string;
  onPick(file: File): void;
}

export function FilePicker({ accept, onPick, children }: FilePickerProps) {
  const pick = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) onPick(file);
    input.value = ""; // so that the same file can be picked again
  };
  return (
    <label class="button">
      {children}
      <input
        type="file"
        class="unseen"
        accept={accept}
        onChange={(event) => pick(event.currentTarget)}
      />
    </label>
  );
}

interface FoldProps extends Children {
  summary: ComponentChildren;
  open?: boolean;
}

/** A disclosure whose content costs nothing while it is shut. */
export function Fold({ summary, open = false, children }: FoldProps) {
  const [shown, setShown] = useState(open);
  return (
    <details class="fold" open={shown} onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {shown && children}
    </details>
  );
}

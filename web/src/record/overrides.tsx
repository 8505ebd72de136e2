import { useState } from "preact/hooks";
import { link } from "../state/route";
import { isGm } from "../state/session";
import { useCommand, useTask } from "../state/task";
import { Button, Form, Input, Select } from "../ui/controls";
import { Findings, Problem } from "../ui/page";
import { signed } from "../ui/words";
import type { PartProps } from "./part";
import { RuleSelect, summaryOfRule } from "./rule";

interface AdjustFormProps extends PartProps {
  /** The key of the number, if it is not to be chosen. */
  only?: string;
  onDone?(): void;
}

export function AdjustForm({ record, save, only, onDone }: AdjustFormProps) {
  const blank = { key: only ?? "", amount: "", reason: "" };
  const [typed, setTyped] = useState(blank);
  const task = useTask();
  const numbers = (record.numbers ?? []).map(
    ({ key, label = key, text = "" }) => [key, `${label} (${text})`] as const,
  );
  const adjust = async () => {
    const added = { ...typed, amount: Number(typed.amount) };
    await save({ adjustments: [...(record.adjustments ?? []), added] });
    setTyped(blank);
    onDone?.();
  };
  return (
    <Form onSubmit={() => task.run(adjust)}>
      {!only && (
        <Select
          label="Number"
          required
          options={[["", ""], ...numbers]}
          value={typed.key}
          onChange={(key) => setTyped({ ...typed, key })}
        />
      )}
      <div class="row joined">
        <Input
          label="Add"
          type="number"
          required
          placeholder="2 or -1"
          value={typed.amount}
          onChange={(amount) => setTyped({ ...typed, amount })}
        />
        <Input
          label="Reason"
          required
          value={typed.reason}
          onChange={(reason) => setTyped({ ...typed, reason })}
        />
        <button type="submit">Adjust</button>
      </div>
      <Problem text={task.problem} />
    </Form>
  );
}

export function BrokenRules({ record }: Pick<PartProps, "record">) {
  const broken = (record.findings ?? []).filter((finding) => !finding.waived);
  if (broken.length === 0) return null;
  return (
    <div class="findings">
      {broken.map(({ reason }) => (
        <p key={reason}>{reason}</p>
      ))}
      {isGm() && <a href={link(`record/${record.id}/gm`)}>The GM can waive a rule</a>}
    </div>
  );
}

function WaiveForm({ record, save }: PartProps) {
  const broken = (record.findings ?? []).filter((finding) => !finding.waived);
  const [chosen, setChosen] = useState<string>();
  const [reason, setReason] = useState("");
  const task = useTask();
  const rule = chosen ?? broken[0]?.rule ?? "";
  const waive = async () => {
    await save({ waivers: [...(record.waivers ?? []), { rule, reason }] });
    setChosen(undefined);
    setReason("");
  };
  return (
    <Form onSubmit={() => task.run(waive)}>
      <Findings findings={broken.map((finding) => finding.reason)} />
      <RuleSelect game={record.game} label="Rule" value={rule} onChange={setChosen} />
      <div class="row joined">
        <Input label="Reason to waive it" required value={reason} onChange={setReason} />
        <button type="submit">Waive</button>
      </div>
      <Problem text={task.problem} />
    </Form>
  );
}

interface InForceProps {
  items: { what: string; reason: string }[];
  remove(index: number): Promise<void>;
}

function InForce({ items, remove }: InForceProps) {
  const run = useCommand();
  return (
    <ul class="plain steps">
      {items.map(({ what, reason }, index) => (
        <li key={index}>
          <span>
            <b>{what}</b> {reason}
          </span>
          <Button look="quiet" label={`Remove ${what}`} onClick={() => run(() => remove(index))}>
            Remove
          </Button>
        </li>
      ))}
    </ul>
  );
}

/** The GM's two overrides. Each needs a reason, and shows on the sheet. */
export function Overrides(props: PartProps) {
  const { record, save } = props;
  const { adjustments = [], waivers = [], numbers = [] } = record;
  const labelOf = (key: string) => numbers.find((number) => number.key === key)?.label ?? key;
  return (
    <>
      <h2>Adjust a number</h2>
      <InForce
        items={adjustments.map(({ key, amount, reason }) => ({
          what: `${labelOf(key)} ${signed(amount)}`,
          reason,
        }))}
        remove={(index) => save({ adjustments: adjustments.toSpliced(index, 1) })}
      />
      <AdjustForm {...props} />
      <h2>Waive a rule</h2>
      <InForce
        items={waivers.map(({ rule, reason }) => ({
          what: summaryOfRule(record.game, rule),
          reason,
        }))}
        remove={(index) => save({ waivers: waivers.toSpliced(index, 1) })}
      />
      <WaiveForm {...props} />
    </>
  );
}

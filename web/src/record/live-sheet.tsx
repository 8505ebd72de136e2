import { useState } from "preact/hooks";
import { withQuery } from "../api/client";
import type { Explanation, Roll, StoredRecord } from "../api/types";
import { RollResult, rollDice, SecretSwitch } from "../dice/roll";
import { EventMarkup } from "../make/people";
import { notify } from "../state/notices";
import { useReply } from "../state/reply";
import { isGm, reloadPage } from "../state/session";
import { useCommand, useTask } from "../state/task";
import { Button, Fold, Form, Input } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import type { Tapped } from "../ui/markup";
import { Problem } from "../ui/page";
import { capitalized, nameOf, signed } from "../ui/words";
import { AdjustForm } from "./overrides";
import type { PartProps } from "./part";

function Terms({ explanation }: { explanation: Explanation }) {
  const { terms, source, history } = explanation;
  return (
    <>
      {terms && (
        <table class="terms-table">
          <tbody>
            {terms.map((term, index) => (
              <tr key={index}>
                <td>{index === 0 ? term.amount : signed(term.amount)}</td>
                <td>
                  {capitalized(term.reason ?? "")} <cite>{term.source}</cite>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {explanation.adjustable && !terms && <p class="hint">Nothing adds to it.</p>}
      {source && <cite>{source}</cite>}
      {history && (
        <ul class="plain hint">
          {history.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </>
  );
}

function rollFor(record: StoredRecord, what: string, expression: string, faces?: string) {
  return rollDice({ expression, label: `${nameOf(record)}: ${what}`, record: record.id, faces });
}

function RealDice({ onEnter }: { onEnter(faces: string): void }) {
  const [faces, setFaces] = useState("");
  return (
    <Fold summary="I rolled real dice">
      <Form class="row joined" onSubmit={() => onEnter(faces)}>
        <Input label="Their faces" required value={faces} onChange={setFaces} />
        <button type="submit">Use my dice</button>
      </Form>
    </Fold>
  );
}

function Explained({ value, onClose, ...part }: PartProps & { value: Tapped; onClose(): void }) {
  const { record } = part;
  const { data, error } = useReply<Explanation>(
    withQuery(`records/${record.id}/explain`, { key: value.key }),
  );
  const [rolled, setRolled] = useState<Roll>();
  const task = useTask();
  const label = value.label ?? data?.label ?? "";
  const dice = data?.roll ?? value.roll;
  const roll = (faces?: string) =>
    task.run(async () => setRolled(await rollFor(record, label, dice ?? "", faces)));
  return (
    <Dialog title={label} onClose={onClose}>
      <div class="row spread">
        <strong class="total">{data?.text}</strong>
        {dice && (
          <Button look="primary" onClick={() => roll()}>
            Roll {dice}
          </Button>
        )}
      </div>
      {dice && <SecretSwitch />}
      <div role="status">{rolled && <RollResult roll={rolled} />}</div>
      {data && <Terms explanation={data} />}
      <Problem text={error?.message ?? task.problem} />
      {dice && <RealDice onEnter={roll} />}
      {data?.adjustable && isGm() && (
        <Fold summary="Adjust, as the GM">
          <AdjustForm {...part} only={data.key} onDone={reloadPage} />
        </Fold>
      )}
    </Dialog>
  );
}

/** A stored record's sheet, on which a number explains or rolls itself. */
export function LiveSheet(props: PartProps) {
  const [open, setOpen] = useState<Tapped>();
  const run = useCommand();
  const tap = (value: Tapped) => {
    const { key, roll = "", label = roll } = value;
    if (key) return setOpen(value);
    run(async () => notify({ roll: await rollFor(props.record, label, roll) }));
  };
  return (
    <>
      <EventMarkup game={props.record.game} html={props.record.html} onTap={tap} />
      {open && <Explained {...props} value={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}

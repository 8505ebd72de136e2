import { useState } from "preact/hooks";
import { withQuery } from "../api/client";
import type { Explanation, Roll } from "../api/types";
import { EventMarkup } from "../make/people";
import { notify } from "../state/notices";
import { useReply } from "../state/reply";
import { reloadPage } from "../state/session";
import { useCommand, useTask } from "../state/task";
import { Button, Fold } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import type { Tapped } from "../ui/markup";
import { Problem } from "../ui/page";
import { RollResult, rollDice } from "../ui/roll";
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

function Explained({ value, onClose, ...part }: PartProps & { value: Tapped; onClose(): void }) {
  const { record } = part;
  const { data, error } = useReply<Explanation>(
    withQuery(`records/${record.id}/explain`, { key: value.key }),
  );
  const [rolled, setRolled] = useState<Roll>();
  const task = useTask();
  const label = value.label ?? data?.label ?? "";
  const dice = data?.roll ?? value.roll;
  const roll = async () => setRolled(await rollDice(dice ?? "", `${nameOf(record)}: ${label}`));
  return (
    <Dialog title={label} onClose={onClose}>
      <div class="row spread">
        <strong class="total">{data?.text}</strong>
        {dice && (
          <Button look="primary" onClick={() => task.run(roll)}>
            Roll {dice}
          </Button>
        )}
      </div>
      <div role="status">{rolled && <RollResult roll={rolled} />}</div>
      {data && <Terms explanation={data} />}
      <Problem text={error?.message ?? task.problem} />
      {data?.adjustable && (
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
    if (value.key) return setOpen(value);
    const label = `${nameOf(props.record)}: ${value.label ?? value.roll}`;
    run(async () => notify({ roll: await rollDice(value.roll ?? "", label) }));
  };
  return (
    <>
      <EventMarkup game={props.record.game} html={props.record.html} onTap={tap} />
      {open && <Explained {...props} value={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}

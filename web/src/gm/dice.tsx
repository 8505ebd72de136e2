import { useState } from "preact/hooks";
import type { Roll } from "../api/types";
import { useReply } from "../state/reply";
import { useTask } from "../state/task";
import { Button, Form, Input } from "../ui/controls";
import { Bench, Problem } from "../ui/page";
import { RollResult, rollDice } from "../ui/roll";
import { moment } from "../ui/words";

const COMMON_DICE = ["d4", "d6", "d8", "d10", "d12", "d20", "d100", "3d6"];

export function DiceTray() {
  const log = useReply<{ rolls?: Roll[] }>("rolls");
  const [expression, setExpression] = useState("");
  const [label, setLabel] = useState("");
  const task = useTask();
  const rolls = log.data?.rolls ?? [];
  const roll = (dice: string) =>
    task.run(async () => log.set({ rolls: [await rollDice(dice, label), ...rolls] }));

  const panel = (
    <Form onSubmit={() => roll(expression)}>
      <div class="tray">
        {COMMON_DICE.map((dice) => (
          <Button key={dice} label={`Roll ${dice}`} onClick={() => roll(dice)}>
            {dice}
          </Button>
        ))}
      </div>
      <div class="row joined">
        <Input
          label="Dice"
          required
          autocapitalize="off"
          placeholder="2d6+1, 4d6kh3, 1d20 >= 15"
          value={expression}
          onChange={setExpression}
        />
        <button type="submit" class="primary">
          Roll
        </button>
      </div>
      <Input label="What for (optional)" value={label} onChange={setLabel} />
      <Problem text={task.problem ?? log.error?.message} />
    </Form>
  );
  return (
    <Bench panel={panel}>
      <div role="log" aria-label="Rolls">
        {rolls.map((each) => (
          <div key={each.id} class="logged">
            <RollResult roll={each} />
            <time dateTime={each.at}>{moment(each.at)}</time>
          </div>
        ))}
      </div>
      {log.data && rolls.length === 0 && <p class="empty">Every roll is logged here.</p>}
    </Bench>
  );
}

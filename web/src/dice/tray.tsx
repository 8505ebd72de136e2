import { useRef, useState } from "preact/hooks";
import type { Roll } from "../api/types";
import { useReply } from "../state/reply";
import { heard, logOf } from "../state/rolls";
import { useStore } from "../state/store";
import { useTask } from "../state/task";
import { Button, Checkbox, Form, Input } from "../ui/controls";
import { Bench, Problem } from "../ui/page";
import { moment } from "../ui/words";
import { RollResult, rollDice, SecretSwitch } from "./roll";

const COMMON_DICE = ["d4", "d6", "d8", "d10", "d12", "d20", "d100", "3d6"];

function Cup() {
  const [expression, setExpression] = useState("");
  const [label, setLabel] = useState("");
  const [real, setReal] = useState(false);
  const [faces, setFaces] = useState("");
  const line = useRef<HTMLDivElement>(null);
  const task = useTask();
  const roll = (expression: string) =>
    task.run(async () => {
      await rollDice({ expression, label, faces: real ? faces : undefined });
      setFaces("");
    });
  const askFaces = (dice: string) => {
    setExpression(dice);
    line.current?.querySelector<HTMLElement>("[name=faces]")?.focus();
  };
  return (
    <Form onSubmit={() => roll(expression)}>
      <div class="tray">
        {COMMON_DICE.map((dice) => (
          <Button key={dice} label={`Roll ${dice}`} onClick={() => (real ? askFaces : roll)(dice)}>
            {dice}
          </Button>
        ))}
      </div>
      <div class="row joined" ref={line}>
        <Input
          label="Dice"
          required
          autocapitalize="off"
          placeholder="2d6+1, 4d6kh3, 1d20 >= 15"
          value={expression}
          onChange={setExpression}
        />
        {real && (
          <Input
            label="Their faces"
            name="faces"
            required
            placeholder="3 5"
            value={faces}
            onChange={setFaces}
          />
        )}
        <button type="submit" class="primary">
          {real ? "Enter" : "Roll"}
        </button>
      </div>
      <Input label="What for (optional)" value={label} onChange={setLabel} />
      <div class="row spread">
        <Checkbox checked={real} onChange={setReal}>
          Real dice
        </Checkbox>
        <SecretSwitch />
      </div>
      <Problem text={task.problem} />
    </Form>
  );
}

export function DiceTray() {
  const { data, error } = useReply<{ rolls?: Roll[] }>("rolls");
  const rolls = logOf([...useStore(heard), ...(data?.rolls ?? [])]);
  return (
    <Bench panel={<Cup />}>
      <Problem text={error?.message} />
      <div role="log" aria-label="Rolls">
        {rolls.map((each) => (
          <div key={each.id} class="logged">
            <RollResult roll={each} signed />
            <time dateTime={each.at}>{moment(each.at)}</time>
          </div>
        ))}
      </div>
      {data && rolls.length === 0 && <p class="empty">Every roll is logged here.</p>}
    </Bench>
  );
}

import { change } from "../api/client";
import type { Id, Roll } from "../api/types";
import { announced, hear, secretly } from "../state/rolls";
import { isGm, isShared } from "../state/session";
import { useStore } from "../state/store";
import { Checkbox } from "../ui/controls";

interface Throw {
  expression: string;
  label?: string;
  /** The sheet that was tapped. */
  record?: Id;
  /** Of real dice. */
  faces?: string;
}

async function roll(path: string, request: object): Promise<Roll> {
  const secret = (isShared() && secretly.value) || undefined;
  const rolled = await change<Roll>(path, { ...request, secret });
  hear(rolled);
  return rolled;
}

export function rollDice({ record, ...request }: Throw): Promise<Roll> {
  return roll("roll", isShared() ? { ...request, record } : request);
}

export function rollOnTable(id: string, modifier: number): Promise<Roll> {
  return roll("table/roll", { id, modifier });
}

export function SecretSwitch() {
  const on = useStore(secretly);
  return isShared() ? (
    <Checkbox checked={on} onChange={(on) => secretly.set(on)}>
      {isGm() ? "Roll in secret" : "Only the GM sees it"}
    </Checkbox>
  ) : null;
}

function rollerOf({ by }: Roll): string | undefined {
  return by ?? (isShared() ? "The GM" : undefined);
}

function Marks({ roll }: { roll: Roll }) {
  return (
    <>
      {roll.real && <em class="tag">real dice</em>} {roll.secret && <em class="tag">secret</em>}
    </>
  );
}

/** `signed` says who rolled, as a log does. */
export function RollResult({ roll, signed }: { roll: Roll; signed?: boolean }) {
  const roller = signed && rollerOf(roll);
  return (
    <div class="roll-result">
      {roller && <p class="kicker">{roller}</p>}
      <p>
        <strong>{roll.result}</strong> {roll.label} <Marks roll={roll} />
      </p>
      <pre>{roll.text}</pre>
    </div>
  );
}

/** Other people's rolls, for a moment. Taps go through them. */
export function Announcements() {
  return (
    <>
      {useStore(announced).map((roll) => (
        <p key={roll.id} class="announced">
          <b>{rollerOf(roll)}</b> <span>{roll.label ?? roll.text}</span> <Marks roll={roll} />{" "}
          <strong>{roll.result}</strong>
        </p>
      ))}
    </>
  );
}

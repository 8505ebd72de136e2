import { change } from "../api/client";
import type { Roll } from "../api/types";

export function rollDice(expression: string, label?: string): Promise<Roll> {
  return change<Roll>("roll", { expression, label });
}

export function RollResult({ roll }: { roll: Roll }) {
  return (
    <div class="roll-result">
      <p>
        <strong>{roll.result}</strong> {roll.label}
      </p>
      <pre>{roll.text}</pre>
    </div>
  );
}

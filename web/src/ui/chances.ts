import { ask } from "../api/client";

const MOST_AT_ONCE = 500;
/** A chance with more letters than this goes under its roll. */
const SHORT = 8;

/** Every d20 with a bonus has much the same spread, and a sheet may have fifty. */
const PLAIN_D20 = /^1?d20([+-]\d+)?$/;

/** A roll's chance never changes. */
const known = new Map<string, string>();

function write(value: HTMLElement, text?: string) {
  const next = value.nextElementSibling;
  const last = next?.matches(".mark") ? next : value;
  if (!text || text === value.textContent || last.nextElementSibling?.matches(".chance")) return;
  const chance = document.createElement("small");
  chance.className = text.length > SHORT ? "chance long" : "chance";
  chance.textContent = ` ${text}`;
  last.after(chance);
}

/** Writes its chance after each roll of a sheet. */
export async function showChances(root: HTMLElement) {
  const rollOf = (value: HTMLElement) => value.dataset.roll ?? "";
  const values = [...root.querySelectorAll<HTMLElement>("[data-roll]")].filter(
    (value) => !PLAIN_D20.test(rollOf(value)),
  );
  const unknown = [...new Set(values.map(rollOf))].filter((roll) => !known.has(roll));
  while (unknown.length > 0) {
    const rolls = unknown.splice(0, MOST_AT_ONCE);
    const { chances } = await ask<{ chances: string[] }>("chances", { rolls });
    for (const [index, roll] of rolls.entries()) known.set(roll, chances[index] ?? "");
  }
  for (const value of values) write(value, known.get(rollOf(value)));
}

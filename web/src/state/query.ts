import type { Values } from "../api/client";

const PIN = "set.";

/** The pins of an address. */
export function valuesIn(query: URLSearchParams): Values {
  const pins = [...query].filter(([key]) => key.startsWith(PIN));
  return Object.fromEntries(pins.map(([key, value]) => [key.slice(PIN.length), value]));
}

export function withValues(plain: Values, pins: Values): URLSearchParams {
  const query = new URLSearchParams(plain);
  for (const [key, value] of Object.entries(pins)) query.set(PIN + key, value);
  return query;
}

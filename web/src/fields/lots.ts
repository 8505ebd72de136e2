// A basket's value is a list such as "katana,arrow:20", or "none".

export type Lots = Map<string, number>;

export function parseLots(list = ""): Lots {
  const lots: Lots = new Map();
  for (const entry of list.split(",")) {
    const [, name = entry, count = "1"] = entry.match(/^(.*):(\d+)$/) ?? [];
    if (name && name !== "none") lots.set(name, Number(count));
  }
  return lots;
}

/** The list with `by` more of something, or fewer. */
export function changeLots(list: string | undefined, name: string, by: number): string {
  const lots = parseLots(list);
  lots.set(name, (lots.get(name) ?? 0) + by);
  const held = [...lots].filter(([, count]) => count > 0);
  return held.map(([each, count]) => `${each}:${count}`).join(",") || "none";
}

function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase();
}

/** Whether the texts hold every word of the search, whatever its case and accents. */
export function matches(search: string, ...texts: (string | undefined)[]): boolean {
  const whole = folded(texts.join(" "));
  return folded(search)
    .split(/\s+/)
    .every((word) => whole.includes(word));
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For a key that comes with no label. */
export function labelOf(key: string): string {
  return capitalized(key.replaceAll("_", " ").replaceAll(".", " · "));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function listed(names: string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function nameOf(thing: { name?: string }): string {
  return thing.name ?? "Unnamed";
}

export function moment(at: string): string {
  return new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** Groups in the order of their first members. */
export function grouped<T>(items: T[], groupOf: (item: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const members = groups.get(groupOf(item));
    if (members) members.push(item);
    else groups.set(groupOf(item), [item]);
  }
  return [...groups];
}

import { useState } from "preact/hooks";
import { route } from "./route";

function keyOf(name: string): string {
  return `${route.value.campaign}/${name}`;
}

/** A tab prefers its own copy, so that two tabs on one form do not trade words. */
export function kept<T>(name: string): T | undefined {
  const text = sessionStorage.getItem(keyOf(name)) ?? localStorage.getItem(keyOf(name));
  return text === null ? undefined : JSON.parse(text);
}

function store(key: string, value: unknown) {
  for (const storage of [sessionStorage, localStorage]) {
    if (value === undefined) storage.removeItem(key);
    else storage.setItem(key, JSON.stringify(value));
  }
}

export function keep(name: string, value: unknown) {
  store(keyOf(name), value);
}

/**
 * State that outlives a reload or a closed tab. The component must be keyed by whatever `name` is
 * made of.
 */
export function useKept<T>(name: string): [T | undefined, (value: T | undefined) => void] {
  // The tab may be on another campaign by the time that a reply sets it.
  const key = keyOf(name);
  const [value, setValue] = useState(() => kept<T>(name));
  const set = (next: T | undefined) => {
    setValue(next);
    store(key, next);
  };
  return [value, set];
}

export interface Edit<T> {
  value: T;
  unsaved: boolean;
  /** Whether what is stored has changed since the typing began. */
  overtaken: boolean;
  set(value: T): void;
  discard(): void;
}

/** Unsaved changes to something stored. `version` is whatever changes when that does. */
export function useEdit<T>(name: string, stored: T, version: unknown = stored): Edit<T> {
  const [typed, setTyped] = useKept<{ basis: string; value: T }>(name);
  const basis = JSON.stringify(version);
  return {
    value: typed ? typed.value : stored,
    unsaved: typed !== undefined,
    overtaken: typed !== undefined && typed.basis !== basis,
    set: (value) => setTyped({ basis: typed?.basis ?? basis, value }),
    discard: () => setTyped(undefined),
  };
}

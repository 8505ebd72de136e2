import { useState } from "preact/hooks";
import { route } from "./route";

/**
 * State that outlives a reload or a closed tab. A tab prefers its own copy, so that two tabs on one
 * form do not trade words. The component must be keyed by whatever `name` is made of.
 */
export function useKept<T>(name: string): [T | undefined, (value: T | undefined) => void] {
  const key = `${route.value.campaign}/${name}`;
  const [value, setValue] = useState<T | undefined>(() => {
    const kept = sessionStorage.getItem(key) ?? localStorage.getItem(key);
    return kept === null ? undefined : JSON.parse(kept);
  });
  const keep = (next: T | undefined) => {
    setValue(next);
    for (const storage of [sessionStorage, localStorage]) {
      if (next === undefined) storage.removeItem(key);
      else storage.setItem(key, JSON.stringify(next));
    }
  };
  return [value, keep];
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

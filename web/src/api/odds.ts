// The replies of "Odds and studies" in docs/api.md.

export interface Report {
  svg?: string;
  narrow_svg?: string;
  html?: string;
  /** The values that can be charted. */
  keys?: { key: string; label?: string }[];
}

export interface Study extends Report {
  count: number;
}

// The replies of "Odds and studies" in docs/api.md.

export interface Report {
  svg?: string;
  narrow_svg?: string;
  html?: string;
}

export interface Study extends Report {
  count: number;
  keys?: { key: string; label?: string }[];
}

import { gameOf } from "../state/session";
import { Select } from "../ui/controls";

export function summaryOfRule(game: string, rule: string): string {
  return gameOf(game)?.rules?.find(({ id }) => id === rule)?.summary ?? rule;
}

interface RuleSelectProps {
  game: string;
  label: string;
  value: string;
  onChange(rule: string): void;
}

/** The rules of a game that the GM can waive. */
export function RuleSelect({ game, ...control }: RuleSelectProps) {
  const rules = (gameOf(game)?.rules ?? []).map(({ id, summary }) => [id, summary] as const);
  return <Select required options={[["", ""], ...rules]} {...control} />;
}

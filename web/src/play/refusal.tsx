import { useLayoutEffect, useRef } from "preact/hooks";
import type { Waiver } from "../api/types";
import { RuleSelect, summaryOfRule } from "../record/rule";
import { isGm } from "../state/session";
import { useKept } from "../state/typed";
import { Form, Input } from "../ui/controls";
import { Problem } from "../ui/page";

export interface Refusal {
  message: string;
  waivable: boolean;
  /** Absent for a barred option, where the GM picks the rule. */
  rule?: string;
  /** Whether the last waiver left it as it was. */
  inVain?: boolean;
}

interface RefusedProps {
  game: string;
  refusal: Refusal;
  /** Resolves to whether that was enough. */
  waive(waiver: Waiver): Promise<boolean>;
}

function WaiverForm({ game, refusal, waive }: RefusedProps) {
  const [typed = { rule: "", reason: "" }, setTyped] = useKept<Waiver>(
    `waiver/${game}/${refusal.rule ?? ""}`,
  );
  const rule = refusal.rule ?? typed.rule;
  const submit = async () => (await waive({ ...typed, rule })) && setTyped(undefined);
  return (
    <Form onSubmit={submit}>
      {refusal.rule ? (
        <p class="hint">The rule: {summaryOfRule(game, rule)}</p>
      ) : (
        <RuleSelect
          game={game}
          label="The rule that bars it"
          value={rule}
          onChange={(rule) => setTyped({ ...typed, rule })}
        />
      )}
      {refusal.inVain && <Problem text="Waiving that rule does not allow it. Try another." />}
      <div class="row joined">
        <Input
          label="The GM’s reason to waive it"
          required
          value={typed.reason}
          onChange={(reason) => setTyped({ ...typed, reason })}
        />
        <button type="submit">Waive</button>
      </div>
    </Form>
  );
}

/** Why something was refused, and the GM's way past it if there is one. */
export function Refused(props: RefusedProps) {
  const { message, rule, waivable } = props.refusal;
  const box = useRef<HTMLDivElement>(null);
  // What was tapped may be far down a list.
  useLayoutEffect(() => {
    if (!message) return;
    box.current?.querySelector<HTMLElement>("select")?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "nearest" });
  }, [message]);
  return (
    <div class="stack refused" ref={box}>
      <Problem text={message} />
      {waivable && isGm() && <WaiverForm key={rule} {...props} />}
    </div>
  );
}

import type { Step } from "../api/types";
import { Button, Fold } from "../ui/controls";
import type { Act } from "./moves";

const RECENT_STEPS = 6;

function Steps({ steps, act }: { steps: Step[]; act?: Act }) {
  return (
    <ul class="plain steps">
      {steps.toReversed().map(({ key, label, outcome, changeable }) => (
        <li key={key}>
          <span>
            {label} <b>{outcome}</b>
          </span>
          {changeable && act && (
            <Button look="quiet" label={`Change: ${label}`} onClick={() => act("reopen", key)}>
              Change
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

/** Without `act`, none can be changed. */
export function Answers({ steps = [], act }: { steps?: Step[]; act?: Act }) {
  if (steps.length === 0) return null;
  const earlier = steps.slice(0, -RECENT_STEPS);
  return (
    <section class="answers">
      <h2 class="kicker">So far</h2>
      <Steps steps={steps.slice(-RECENT_STEPS)} act={act} />
      {earlier.length > 0 && (
        <Fold summary={`Earlier answers (${earlier.length})`}>
          <Steps steps={earlier} act={act} />
        </Fold>
      )}
    </section>
  );
}

import { SIDES } from "../api/fights";
import type { Id } from "../api/types";
import { OwnTurn } from "../player/turn";
import { deleteRecord } from "../record/delete";
import { gameOf, isGm } from "../state/session";
import { useCommand } from "../state/task";
import { Button } from "../ui/controls";
import { Bench, Missing, Page, Problem } from "../ui/page";
import { Aftermath } from "./aftermath";
import { Log } from "./log";
import { Side } from "./sides";
import { Spotlight } from "./spotlight";
import { useTracker } from "./tracker";
import { TurnPanel } from "./turn";

export function FightPage({ id }: { id: Id }) {
  const { tracker, error } = useTracker(id);
  const run = useCommand();
  if (!tracker) return error ? <Missing reason={error.message} /> : null;

  const { game, name, round, revision, result, fighters, spotlight } = tracker.fight;
  const star = spotlight && fighters[spotlight.fighter]?.record;
  const stage = result ? " · over" : round > 0 ? ` · round ${round}` : "";
  const Panel = !isGm() ? OwnTurn : result ? Aftermath : TurnPanel;
  return (
    <Page kicker={`${gameOf(game)?.name}${stage}`} title={name}>
      <Problem text={error?.message} />
      <Bench panel={<Panel {...tracker} />}>
        <div class="stack loose">
          <div class="field-of-battle">
            {star && (
              <Spotlight key={star} record={star} title={spotlight.picture} beat={revision} />
            )}
            <div class="sides">
              {SIDES.map((side) => (
                <Side key={side} side={side} {...tracker} />
              ))}
              {isGm() && (
                <p class="hint">
                  Tap a fighter for damage, healing or a condition, or to remove it.
                </p>
              )}
            </div>
          </div>
          <Log {...tracker} />
          {isGm() && (
            <div class="row spread">
              <span class="hint">
                Each step is saved. No sheet changes until you apply the result.
              </span>
              <Button look="quiet" onClick={() => run(() => deleteRecord(tracker.fight, "fights"))}>
                Delete this fight
              </Button>
            </div>
          )}
        </div>
      </Bench>
    </Page>
  );
}

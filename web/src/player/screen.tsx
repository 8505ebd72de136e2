import type { State } from "../api/types";
import { DiceTray } from "../dice/tray";
import { DiceOdds } from "../odds/dice";
import { Missing, Page } from "../ui/page";
import { OwnFights, PlayerHome } from "./home";

/** What a player has in place of the GM's screens. */
export function PlayerScreen({ state, section }: { state: State; section?: string }) {
  switch (section) {
    case undefined:
      return <PlayerHome state={state} />;
    case "fights":
      return <OwnFights />;
    case "dice":
      return (
        <Page title="Dice">
          <DiceTray />
        </Page>
      );
    case "odds":
      return (
        <Page title="Odds">
          <div class="stack odds">
            <DiceOdds />
          </div>
        </Page>
      );
    default:
      return <Missing />;
  }
}

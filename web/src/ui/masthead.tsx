import { change, serverLost } from "../api/client";
import type { Message, State } from "../api/types";
import { Announcements, RollResult } from "../dice/roll";
import { reconnecting } from "../state/live";
import { notice, notify } from "../state/notices";
import { link, route } from "../state/route";
import { isGm, reloadPage } from "../state/session";
import { useStore } from "../state/store";
import { useCommand } from "../state/task";
import { Button } from "./controls";
import { Icon } from "./icon";
import { Tabs } from "./page";
import { ThemeSwitch } from "./theme";
import { capitalized } from "./words";

function TimeTravel({ way, what }: { way: "undo" | "redo"; what?: string }) {
  const run = useCommand();
  const label = what ? `${capitalized(way)}: ${what}` : `Nothing to ${way}`;
  const travel = async () => {
    const { message } = await change<Message>(way);
    reloadPage();
    notify({ done: message });
  };
  return (
    <button
      type="button"
      class="quiet"
      title={label}
      aria-label={label}
      aria-disabled={!what}
      onClick={() => what && run(travel)}
    >
      <Icon name={way} />
      <span>{capitalized(way)}</span>
    </button>
  );
}

const GM_TABS = {
  "": "Characters",
  fights: "Fights",
  gm: "GM screen",
  table: "Table",
  campaign: "Campaign",
};
const PLAYER_TABS = { "": "Home", fights: "Fights", dice: "Dice", odds: "Odds" };

function tabsOf(texts: Record<string, string>, section: string) {
  const here = section === "fight" ? "fights" : Object.hasOwn(texts, section) ? section : "";
  return Object.entries(texts).map(([path, text]) => ({ text, path, current: path === here }));
}

export function Masthead({ state, section = "" }: { state?: State; section?: string }) {
  return (
    <header class={state && isGm() ? "masthead" : "masthead compact"}>
      <a class="brand" href={link()}>
        <img src="icon.svg" alt="" width="26" height="26" />
        <b>kiai</b>
        <span>{state?.campaign.name}</span>
      </a>
      <Tabs label="Main" tabs={state ? tabsOf(isGm() ? GM_TABS : PLAYER_TABS, section) : []} />
      <div class="tools">
        {state && isGm() && (
          <>
            <TimeTravel way="undo" what={state.undo} />
            <TimeTravel way="redo" what={state.redo} />
          </>
        )}
        <ThemeSwitch />
      </div>
    </header>
  );
}

/** A phone loses its network often, and its player can do nothing about the server. */
export function Connection() {
  const [lost, silent] = [useStore(serverLost), useStore(reconnecting)];
  if (lost && isGm()) {
    return (
      <p class="lost" role="alert">
        kiai is not answering. What you typed is kept. Start kiai again, and this page will carry
        on.
      </p>
    );
  }
  return lost || silent ? (
    <p class="reconnecting" role="status">
      Reconnecting…
    </p>
  ) : null;
}

export function Notices() {
  const news = useStore(notice);
  const showsLog = useStore(route).path.at(-1) === "dice";
  return (
    <aside class="notices" aria-label="Notices" aria-live="polite">
      {!showsLog && <Announcements />}
      {news && (
        <div class={news.problem ? "notice failed" : "notice"}>
          {news.roll ? <RollResult roll={news.roll} /> : <p>{news.problem ?? news.done}</p>}
          <Button look="quiet" label="Dismiss" onClick={() => notice.set(undefined)}>
            <Icon name="close" />
          </Button>
        </div>
      )}
    </aside>
  );
}

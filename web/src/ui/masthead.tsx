import { change, serverLost } from "../api/client";
import type { Message, State } from "../api/types";
import { notice, notify } from "../state/notices";
import { link } from "../state/route";
import { reloadPage } from "../state/session";
import { useStore } from "../state/store";
import { useCommand } from "../state/task";
import { Button } from "./controls";
import { Icon } from "./icon";
import { Tabs } from "./page";
import { RollResult } from "./roll";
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

export function Masthead({ state, section = "" }: { state?: State; section?: string }) {
  const fighting = section === "fights" || section === "fight";
  const elsewhere = fighting || section === "gm" || section === "campaign";
  const tabs = [
    { text: "Characters", path: "", current: !elsewhere },
    { text: "Fights", path: "fights", current: fighting },
    { text: "GM screen", path: "gm", current: section === "gm" },
    { text: "Campaign", path: "campaign", current: section === "campaign" },
  ];
  return (
    <header class="masthead">
      <a class="brand" href={link()}>
        <img src="icon.svg" alt="" width="26" height="26" />
        <b>kiai</b>
        <span>{state?.campaign.name}</span>
      </a>
      <Tabs label="Main" tabs={tabs} />
      <div class="tools">
        <TimeTravel way="undo" what={state?.undo} />
        <TimeTravel way="redo" what={state?.redo} />
        <ThemeSwitch />
      </div>
    </header>
  );
}

export function LostBanner() {
  return useStore(serverLost) ? (
    <p class="lost" role="alert">
      kiai is not answering. What you typed is kept. Start kiai again, and this page will carry on.
    </p>
  ) : null;
}

export function Notices() {
  const news = useStore(notice);
  return (
    <aside class="notices" aria-label="Notices" aria-live="polite">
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

import { useLayoutEffect, useRef } from "preact/hooks";
import { turnedAway } from "./api/client";
import type { State } from "./api/types";
import { FightsPage } from "./fight/builder";
import { FightPage } from "./fight/fight";
import { GmScreen } from "./gm/screen";
import { CampaignPage } from "./home/campaign";
import { Home } from "./home/home";
import { PrintPage } from "./home/print";
import { MakePage } from "./make/make";
import { PaperPage } from "./make/paper";
import { TogetherPage } from "./play/together";
import { PlayerScreen } from "./player/screen";
import { Summons } from "./player/summons";
import { RecordPage } from "./record/record";
import { type Route, route } from "./state/route";
import { gameOf, isGm, session } from "./state/session";
import { useStore } from "./state/store";
import { TablePage } from "./table/table";
import { Connection, Masthead, Notices } from "./ui/masthead";
import { Missing, Page, Problem, useTitle } from "./ui/page";
import { Wizard } from "./wizard/wizard";

type ScreenProps = Route & { state: State };

function GmOnly({ state, path, query }: ScreenProps) {
  const [section, subject = ""] = path;
  switch (section) {
    case undefined:
      return <Home query={query} />;
    case "together":
      return <TogetherPage ids={subject.split(",").map(Number)} />;
    case "fights":
      return <FightsPage query={query} />;
    case "gm":
      return <GmScreen path={path.slice(1)} />;
    case "table":
      return <TablePage />;
    case "campaign":
      return <CampaignPage state={state} />;
    default:
      return <Missing />;
  }
}

function Screen(props: ScreenProps) {
  const { state, path, query } = props;
  const [section, subject = "", detail] = path;
  const game = gameOf(subject);
  switch (section) {
    case "make":
      return game ? <MakePage key={detail} game={game} kind={detail} query={query} /> : <Missing />;
    case "paper":
      return game ? <PaperPage game={game} /> : <Missing />;
    case "draft":
      return <Wizard id={Number(subject)} />;
    case "record":
      return <RecordPage id={Number(subject)} tab={detail} />;
    case "fight":
      return <FightPage id={Number(subject)} />;
    case "print":
      return <PrintPage query={query} />;
    default:
      return isGm() ? <GmOnly {...props} /> : <PlayerScreen state={state} section={section} />;
  }
}

function TurnedAway() {
  useTitle("This link has ended");
  return (
    <main>
      <div class="farewell stack">
        <h1>This link has ended</h1>
        <p>
          {isGm()
            ? "Open the link that kiai printed when it started."
            : "Ask your GM for a new link. Your characters are safe in the campaign."}
        </p>
      </div>
    </main>
  );
}

function Unopened({ error }: { error: Error }) {
  return (
    <Page title="This campaign cannot be opened">
      <Problem text={error.message} />
      <p>
        <a href="#/">Go to the campaign that kiai was started with</a>
      </p>
    </Page>
  );
}

export function App() {
  const here = useStore(route);
  const { state, error } = useStore(session);
  const main = useRef<HTMLElement>(null);
  const screen = [here.campaign, ...here.path.slice(0, 2)].join("/");

  // As after following any link, the keyboard and the eye start from the top of the new screen.
  useLayoutEffect(() => {
    if (!screen) return;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [screen]);

  if (useStore(turnedAway)) return <TurnedAway />;
  // Another link may have been opened in this browser.
  const viewing = `${state?.player}/${screen}`;
  return (
    <>
      <Connection />
      <Masthead state={state} section={here.path[0]} />
      <main ref={main} tabIndex={-1}>
        {state && here.campaign && <Screen key={viewing} state={state} {...here} />}
        {!state && error && <Unopened error={error} />}
      </main>
      <Notices />
      <Summons />
    </>
  );
}

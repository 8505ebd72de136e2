import { useLayoutEffect, useRef } from "preact/hooks";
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
import { RecordPage } from "./record/record";
import { type Route, route } from "./state/route";
import { gameOf, session } from "./state/session";
import { useStore } from "./state/store";
import { LostBanner, Masthead, Notices } from "./ui/masthead";
import { Missing, Page, Problem } from "./ui/page";
import { Wizard } from "./wizard/wizard";

function Screen({ state, path, query }: Route & { state: State }) {
  const [section, subject = "", detail] = path;
  const game = gameOf(subject);
  switch (section) {
    case undefined:
      return <Home games={state.games} query={query} />;
    case "make":
      return game ? <MakePage key={detail} game={game} kind={detail} query={query} /> : <Missing />;
    case "paper":
      return game ? <PaperPage game={game} /> : <Missing />;
    case "draft":
      return <Wizard id={Number(subject)} />;
    case "record":
      return <RecordPage id={Number(subject)} tab={detail} />;
    case "together":
      return <TogetherPage ids={subject.split(",").map(Number)} />;
    case "fights":
      return <FightsPage games={state.games} query={query} />;
    case "fight":
      return <FightPage id={Number(subject)} />;
    case "print":
      return <PrintPage query={query} />;
    case "gm":
      return <GmScreen games={state.games} path={path.slice(1)} />;
    case "campaign":
      return <CampaignPage state={state} />;
    default:
      return <Missing />;
  }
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

  return (
    <>
      <LostBanner />
      <Masthead state={state} section={here.path[0]} />
      <main ref={main} tabIndex={-1}>
        {state && here.campaign && <Screen key={screen} state={state} {...here} />}
        {!state && error && <Unopened error={error} />}
      </main>
      <Notices />
    </>
  );
}

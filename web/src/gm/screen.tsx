import { DiceTray } from "../dice/tray";
import { Files } from "../home/files";
import { Odds } from "../odds/odds";
import { Missing, Page, Tabs } from "../ui/page";
import { CalendarView } from "./calendar";
import { Generators } from "./generators";
import { LoreBook } from "./lore";
import { Notes } from "./notes";
import { HouseRules } from "./rules";
import { Tables } from "./tables";

const TABS = [
  { id: "tables", text: "Tables", View: Tables },
  { id: "generators", text: "Generators", View: Generators },
  { id: "dice", text: "Dice", View: DiceTray },
  { id: "odds", text: "Odds", View: Odds },
  { id: "calendar", text: "Calendar", View: CalendarView },
  { id: "lore", text: "Spells and items", View: LoreBook },
  { id: "notes", text: "Notes", View: Notes },
  { id: "rules", text: "House rules", View: HouseRules },
  { id: "files", text: "Import and export", View: Files },
];

export function GmScreen({ path }: { path: string[] }) {
  const [tab = "tables", ...rest] = path;
  const View = TABS.find(({ id }) => id === tab)?.View;
  if (!View) return <Missing />;
  const tabs = TABS.map(({ id, text }) => ({ text, path: `gm/${id}`, current: id === tab }));
  return (
    <Page title="GM screen">
      <Tabs label="GM screen" tabs={tabs} />
      <View subject={rest.join("/")} />
    </Page>
  );
}

import { go, link } from "../state/route";
import { Switch } from "../ui/controls";
import { DiceOdds } from "./dice";
import { RuleOdds } from "./rules";
import { Studies } from "./study";

const PARTS = [
  { id: "", text: "Dice", View: DiceOdds },
  { id: "rules", text: "Rules and tables", View: RuleOdds },
  { id: "study", text: "Study", View: Studies },
];

export function Odds({ subject }: { subject: string }) {
  const View = PARTS.find(({ id }) => id === subject)?.View ?? DiceOdds;
  return (
    <div class="stack odds">
      <Switch
        label="What to work out"
        options={PARTS.map(({ id, text }) => [id, text] as const)}
        value={subject}
        onChange={(id) => go(link(`gm/odds/${id}`))}
      />
      <View />
    </div>
  );
}

import type { Report } from "../api/odds";
import { useSlowReply } from "../state/reply";
import { Input } from "../ui/controls";
import { useInquiry } from "./inquiry";
import { Reported } from "./report";

const SLOTS = ["a", "b", "c", "d", "e", "f", "g", "h"];
const EXAMPLE = { a: "3d6", b: "4d6kh3" };

export function DiceOdds() {
  const { plain, set } = useInquiry();
  const given: typeof plain = SLOTS.some((slot) => slot in plain)
    ? plain
    : { ...plain, ...EXAMPLE };
  const typed = SLOTS.map((slot) => given[slot] ?? "");
  const expressions = typed.filter((text) => text.trim());
  const depth = plain.depth ? Number(plain.depth) : undefined;
  const reply = useSlowReply<Report>(
    "odds",
    expressions.length > 0 ? { expressions, depth } : undefined,
  );
  // There is always an empty line for one more.
  const shown = SLOTS.slice(0, typed.findLastIndex(Boolean) + 2);
  return (
    <Reported reply={reply} empty="Type some dice, and their odds appear here.">
      {shown.map((slot, index) => (
        <Input
          key={slot}
          label={index === 0 ? "Dice" : `Beside them (${index + 1})`}
          autocapitalize="off"
          spellcheck={false}
          placeholder="2d6+1, 4d6kh3, 1d20 >= 15"
          value={given[slot] ?? ""}
          onChange={(text) => set({ ...(given === plain ? {} : EXAMPLE), [slot]: text })}
        />
      ))}
      {expressions.some((text) => text.includes("!")) || depth !== undefined ? (
        <Input
          label="Explosions to follow"
          type="number"
          min={0}
          placeholder="Usual"
          value={plain.depth ?? ""}
          onChange={(depth) => set({ depth })}
        />
      ) : null}
    </Reported>
  );
}

#include "games/eotfm/foe.hpp"

#include "rules/play.hpp"
#include "rules/sheet.hpp"

namespace kiai::eotfm {
namespace {}  // namespace

Foe create_foe(Play& play, const Rules& rules) {
  constexpr int kUsualHp = 4;
  Foe foe;
  foe.name = play.text("name", [](Chance&) { return std::string("Foe"); });
  foe.hp = play.number({"hp", "Hit points"}, kHitPoints, kUsualHp);
  foe.ac = play.number({"ac", "Armor class"}, kModifiers, rules[Fig::unarmored]);
  foe.attack = play.number({"attack", "Bonus to hit"}, kModifiers, 0);
  foe.damage = dice::parse_dice(play.text("damage", [](Chance&) { return d(6).str(); }));
  foe.attacks = play.number({"attacks", "Attacks in a round"}, kAttacksInARound, 1);
  foe.ranged = play.confirm({"ranged", "Does it attack from afar?"}, 0);
  verify(foe, rules);
  return foe;
}

void describe(Sheet& sheet, const Foe& foe, const Rules& /*rules*/) {
  const auto typed = [](int value) { return Sum(value, "typed in", {"The GM's word"}); };
  sheet.title = foe.name;
  sheet.one_line = true;
  sheet.section("Combat");
  const int hp = sheet.number("hp", "Hit points", typed(foe.hp));
  const int ac = sheet.number("ac", "Armor class", typed(foe.ac));
  const int attack =
      sheet.number("attack", "Attack", typed(foe.attack), {.unit = as_bonus, .test = d20_plus});
  sheet.text("damage", "Damage", foe.damage.str());
  const int attacks = sheet.number("attacks", "Attacks", typed(foe.attacks));
  sheet.flag("ranged", "Ranged", foe.ranged);
  if (!sheet.full()) return;
  sheet.subtitle = "Foe";
  sheet.brief = {fmt::format("AC {}", ac), fmt::format("hp {}", hp),
                 fmt::format("{}{} {:+} ({})", foe.ranged ? "ranged " : "",
                             attacks == 1 ? "attack" : fmt::format("attack ×{}", attacks), attack,
                             foe.damage.str())};
}

void verify(const Foe& foe, const Rules& /*rules*/) {
  if (foe.name.empty()) refuse("A foe needs a name.");
  if (!kHitPoints.contains(foe.hp)) refuse("Hit points cannot be {}.", foe.hp);
  if (!kAttacksInARound.contains(foe.attacks)) refuse("Nobody makes {} attacks.", foe.attacks);
  for (const int value : {foe.ac, foe.attack}) {
    if (!kModifiers.contains(value)) refuse("An armor class or attack cannot be {}.", value);
  }
  if (foe.damage.max() < 1 || foe.damage.max() > kMostValue || foe.damage.min() < -kMostValue) {
    refuse("Damage should reach from 1 to {}, as 1d6+1 does, and {} does not.", kMostValue,
           foe.damage.str());
  }
}

}  // namespace kiai::eotfm

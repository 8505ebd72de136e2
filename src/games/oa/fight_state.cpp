#include "base/words.hpp"
#include "games/oa/skirmish.hpp"
#include "rules/fields.hpp"

// Showing a fight's state, and checking it and the tables.
namespace kiai::oa {
namespace {

constexpr Range kBearable{-1'000'000, 1'000'000};

void require(bool sound) {
  if (!sound) refuse("The fight's record is damaged.");
}

// No number may be so large that the rules' sums wrap.
template <class T>
void verify_sizes(const T& value) {
  if constexpr (std::same_as<T, int>) {
    require(kBearable.contains(value));
  } else if constexpr (kIs<T, std::optional>) {
    if (value) verify_sizes(*value);
  } else if constexpr (kIs<T, std::vector>) {
    for (const auto& each : value) verify_sizes(each);
  } else if constexpr (Described<T>) {
    for_each_field<T>([&](std::string_view, auto field) { verify_sizes(value.*field.pointer); });
  }
}

bool is_within(Mask mask, std::size_t size) { return mask >= 0 && mask >> size == 0; }

void verify_blows(const Profile& is) {
  const int count = static_cast<int>(is.blows.size());
  for (int at = 0; const Blow& blow : is.blows) {
    require(Range{kNobody, Tally::kSize - 1}.contains(blow.pool) && blow.item >= kNobody);
    require(blow.pool != kNobody || (blow.item == kNobody && blow.trick < Trick::flash) ||
            blow.trick > Trick::caltrops);
    require(blow.follower == kNobody || Range{at + 1, count - 1}.contains(blow.follower));
    require(blow.ranges.size() == (blow.ranged ? 3 : 0) && (blow.ranged || !blow.specialist));
    require(blow.against.empty() || blow.against.size() == 11);
    ++at;
  }
}

void verify_fighter(const Fighter& now, const Profile& is, int size) {
  constexpr Range kWorth{0, 1'000'000'000};
  verify_blows(is);
  require(is.saves.size() == kSaveKinds && is.powers.size() <= Tally::kSize);
  require(Range{0, 10}.contains(is.armor_type.value_or(0)) && Range{0, 1'000}.contains(is.level));
  require(Range{-10'000, 10'000}.contains(is.move) && Range{0, 10'000}.contains(is.horse_move));
  require(std::max(is.xp, is.xp_per_hp) <= kWorth.high && std::min(is.xp, is.xp_per_hp) >= 0);
  require(is_within(is.moves, ids_of<Move>().size()) && now.strength_roll >= 0);
  require(is_within(now.plights, ids_of<Plight>().size()));
  require(is_within(now.running | now.meditating, is.powers.size()));
  for (const Power& power : is.powers)
    require(power.saves.empty() || power.saves.size() == kSaveKinds);
  for (const int other : {now.target, now.held_by, now.holding, now.riposte})
    require(Range{kNobody, size - 1}.contains(other));
  require(!now.hold || now.held_by != kNobody);
}

void add_plights(std::vector<std::string>& notes, const Fighter& now) {
  constexpr Mask kTooBrief = bits(Plight::grabbed, Plight::loosened, Plight::rolling);
  for (Mask left = now.plights & ~kTooBrief; left != 0;) {
    const auto plight = static_cast<Plight>(take_first(left));
    const int rounds = now.plight_rounds[plight];
    const bool timed = rounds <= kLastRound && plight < Plight::exposed;
    notes.push_back(label_of(id_of(plight)) + (timed ? " for " + counted(rounds, "round") : ""));
  }
}

void add_powers(std::vector<std::string>& notes, const Fighter& now, const Profile& is) {
  for (int at = 0; const Power& power : is.powers) {
    if ((now.running & bits(at)) != 0) {
      notes.push_back(
          fmt::format("{} for {}", power.name,
                      counted(now.time_left[at], power.by_strikes ? "strike" : "round")));
    } else if (power.uses && now.used[at] > 0) {
      notes.push_back(fmt::format("{}: {} left", power.name, *power.uses - now.used[at]));
    }
    ++at;
  }
  if (now.health.cushion > 0) notes.push_back(fmt::format("{} hp of kiai", now.health.cushion));
  if (now.meditating != 0) notes.emplace_back("Meditating");
  if (is.ki_points > 0) notes.push_back(counted(is.ki_points - now.ki_spent, "Ki point"));
}

}  // namespace

Tally Tally::parse(std::string_view text) {
  const std::vector<std::string_view> words = split(text, " ");
  require(words.size() <= kSize);
  Tally tally;
  for (int at = 0; const std::string_view word : words) {
    const std::int64_t count = to_integer(word).value_or(-1);
    require(count >= 0 && count <= kMost);
    tally.set(at++, static_cast<int>(count));
  }
  return tally;
}

std::string Tally::str() const {
  int size = kSize;
  while (size > 1 && counts[size - 1] == 0) --size;
  std::string text = std::to_string(counts[0]);
  for (int at = 1; at < size; ++at) text += fmt::format(" {}", counts[at]);
  return text;
}

std::vector<std::string> status(const Fight& fight, const Profile& profile, int fighter) {
  const Fighter& now = fight.fighters[fighter];
  std::vector<std::string> notes;
  if (now.standing == Standing::dead) return notes;
  if (now.health.vitality == Vitality::last_stand) notes.emplace_back("Last stand");
  if (now.health.vitality == Vitality::dying) notes.emplace_back("Dying");
  if (now.health.vitality == Vitality::helpless) notes.emplace_back("Tended");
  if (!now.fights()) return notes;
  if (now.fate != Standing::fighting) notes.emplace_back("Falls after acting");
  if (fight.phase == Phase::surprise && now.segments_lost >= std::max(fight.segment, 1))
    notes.emplace_back("Surprised");
  if (now.mounted) notes.emplace_back("Mounted");
  if (now.hold && fight.fighters[now.held_by].fights()) notes.push_back(label_of(id_of(*now.hold)));
  if (now.dropped != kNobody) notes.emplace_back("Disarmed");
  if (now.subdual > 0) notes.push_back(fmt::format("{} to subdue", now.subdual));
  if (fight.distance > 0) notes.push_back(fmt::format("At {} ft", now.position));
  add_plights(notes, now);
  add_powers(notes, now, profile);
  return notes;
}

void verify(const Fight& fight, std::span<const Profile> profiles) {
  const int size = static_cast<int>(profiles.size());
  verify_sizes(fight);
  require(fight.round >= 0 && fight.segment >= 0);
  for (int at = 0; at < size; ++at) {
    verify_sizes(profiles[at]);
    verify_fighter(fight.fighters[at], profiles[at], size);
  }
  for (const auto& [fighter, spell] : fight.castings) {
    require(Range{0, size - 1}.contains(fighter) && spell >= 0 &&
            spell < std::ssize(profiles[fighter].spells));
  }
}

void prepare_fights(Rules& rules) {
  constexpr Range kSmall{-100, 100};
  constexpr Range kDice{0, 1'000};
  rules.fight = ByEnum<FightFigure, Figure>(rules.fight_figures);
  rules.hold = ByEnum<Hold, HoldRule>(rules.holds);
  rules.move = ByEnum<Move, ManeuverRule>(rules.maneuver_rules);
  for (const Figure& row : rules.fight_figures) {
    check_cell(row, "value", row.value, kSmall);
    check_cell(row, "dice", row.dice, kDice);
  }
  for (const FightFigure figure : {FightFigure::reach, FightFigure::feet_per_inch,
                                   FightFigure::real_share, FightFigure::horse_move})
    check_cell(rules.fight[figure], "value", rules.fight[figure].value, {0, kSmall.high});
  for (const HoldRule& row : rules.holds) {
    for (const int modifier : {row.penalty, row.bonus, row.guard})
      check_cell(row, "a modifier", modifier, kSmall);
    for (const Dice dice : {row.each_round, row.each_try}) check_cell(row, "dice", dice, kDice);
    if (row.binds && row.escape == Escape::none) refuse_row(row, "one that binds needs an escape");
  }
  for (const ManeuverRule& row : rules.maneuver_rules) {
    check_cell(row, "times", row.times, {0, 10});
    check_cell(row, "value", row.value, kSmall);
    for (const Dice dice : {row.damage, row.rounds}) check_cell(row, "dice", dice, kDice);
  }
  const ManeuverRule& breaker = rules.move[Move::weapon_breaker];
  if (breaker.needs != Opening::armed_foe) refuse_row(breaker, "it needs an armed-foe");
  for (const SpecialWeapon& row : rules.special_weapons) {
    check_cell(row, "rounds", row.rounds, kDice);
    check_cell(row, "shield", row.shield, kSmall);
    check_cell(row, "magazine", row.magazine, kDice);
    check_cell(row, "loads", row.loads, kDice);
  }
}

}  // namespace kiai::oa

#include "games/oa/fighters.hpp"

#include <charconv>

#include "base/words.hpp"
#include "games/oa/combat.hpp"
#include "games/oa/skirmish.hpp"

namespace kiai::oa {
namespace {

constexpr int kArmorTypes = 11;
constexpr std::string_view kIdleKi = "Ki powers (but with time to meditate)";

// "5-10" and "8+" count by their least, and "2 in" as nothing.
int feet_in(std::string_view length) {
  constexpr int kLongest = 100;
  int feet = 0;
  std::from_chars(length.data(), length.data() + length.size(), feet);
  return length.ends_with("in") ? 0 : std::clamp(feet, 0, kLongest);
}

double mean_of(Dice dice) { return (dice.min() + dice.max()) / 2.0; }
double per_round(Rate rate) { return static_cast<double>(rate.attacks) / rate.rounds; }
double attacks_a_round(const Blow& blow) {
  return per_round(blow.rate) + (blow.extra ? per_round(*blow.extra) : 0);
}

// Damage a round against a middling armor class, with a tenth more for each step of its own.
double worth_of(const Profile& profile, const Blow& blow) {
  constexpr int kMiddlingAc = 6;
  if (blow.damage.none()) return 0;
  const int faces =
      std::clamp(21 + blow.to_hit - roll_to_hit(profile.hits_ac_10, kMiddlingAc), 1, 20);
  return faces * std::max(mean_of(blow.damage) + blow.bonus, 1.0) * attacks_a_round(blow) *
         (1 + blow.guard / 10.0);
}

// Those that act only where the GM or a player calls for them.
bool waits_to_be_called(const Power& power) {
  if (power.feat == Feat::meditated) return power.bonus.move != 0 || power.bonus.magic_saves != 0;
  return power.feat == Feat::evade_magic || power.feat == Feat::perfect_spell ||
         (power.feat >= Feat::warding && power.feat <= Feat::counted);
}

}  // namespace

int within_reason(std::int64_t number) {
  constexpr int kMost = 10'000;
  return static_cast<int>(std::clamp<std::int64_t>(number, -kMost, kMost));
}

Blow Recruit::armed_with(const Weapon& weapon, bool ranged) const {
  const bool thrown = ranged && weapon.melee;
  Blow blow{.id = weapon.id + (thrown ? "-thrown" : ""),
            .name = (thrown ? "thrown " : "") + uncapitalized(weapon.name),
            .kind = BlowKind::weapon,
            .damage = weapon.damage,
            .large_damage = weapon.large_damage,
            .against = ranged ? weapon.missile->against : weapon.melee->against,
            .two_handed = weapon.two_handed,
            .martial = weapon.maneuvers && !ranged,
            .shameful = weapon.ninja,
            .length = ranged ? 0 : feet_in(weapon.melee->length),
            .ranged = ranged};
  if (blow.against.size() != kArmorTypes) blow.against.clear();
  if (ranged) blow.ranges = weapon.missile->ranges;
  if (const SpecialWeapon* special = row_like(rules.special_weapons, weapon.id)) {
    blow.trick = special->trick;
    blow.doubles = ranged ? Doubles::never : special->doubles;
    blow.rounds = special->rounds;
    blow.guard = special->shield;
    blow.magazine = special->magazine;
    blow.loads = special->loads;
  }
  if (blow.trick == Trick::caltrops) blow.damage = blow.large_damage = {};
  return blow;
}

int Recruit::place_of(const void* item) {
  if (std::ranges::count(items_, item) == 0) items_.push_back(item);
  return static_cast<int>(std::ranges::find(items_, item) - items_.begin());
}

void Recruit::add_blow(Blow blow, const void* held, const void* spent, int stock) {
  if (held != nullptr) blow.item = place_of(held);
  if (spent != nullptr) blow.pool = place_of(spent);
  if (blow.pool >= Tally::kSize) return is.unused.push_back(capitalized(blow.name));
  blow.stock = std::min(stock, Tally::kMost);
  blow.to_hit = within_reason(blow.to_hit);
  blow.bonus = within_reason(blow.bonus);
  if (blow.ranged) blow.ranges.resize(3);
  if (std::ranges::count(is.blows, blow.id, &Blow::id) > 0)
    blow.id += fmt::format("-{}", is.blows.size() + 1);
  is.blows.push_back(std::move(blow));
}

void Recruit::add_grenade(const Item& item, const SpecialWeapon& special, int count, int to_hit) {
  add_blow({.id = item.id,
            .name = uncapitalized(item.name),
            .kind = BlowKind::weapon,
            .rate = special.rate,
            .to_hit = to_hit,
            .shameful = true,
            .ranged = true,
            .ranges = special.ranges,
            .trick = special.trick,
            .rounds = special.rounds},
           nullptr, &item, count);
}

void Recruit::add_fists(int to_hit, int bonus) {
  const Dice dice = rules.fight[FightFigure::fists].dice;
  add_blow({.id = "fists",
            .name = "fists",
            .kind = BlowKind::fists,
            .to_hit = to_hit,
            .damage = dice,
            .large_damage = dice,
            .bonus = bonus,
            .by_strength = true});
}

// A blow that comes with another was added right after it, and stays there.
void Recruit::rank_blows() {
  constexpr double kForManeuvers = 1.3;
  constexpr double kForDraining = 3;
  const bool drains =
      std::ranges::count(is.specials, Knack::drain_strength, &MonsterSpecial::effect) > 0;
  bool skilled = false;
  for (Mask left = is.moves; left != 0;)
    skilled = rules.move[static_cast<Move>(take_first(left))].favour > 2 || skilled;
  std::vector<std::pair<double, std::vector<Blow>>> routines;
  for (Blow& blow : is.blows) {
    if (!blow.follows || routines.empty()) routines.emplace_back();
    const bool artful = skilled && blow.kind == BlowKind::style;
    const bool feeds = drains && blow.kind == BlowKind::natural;
    routines.back().first += worth_of(is, blow) * (artful  ? kForManeuvers
                                                   : feeds ? kForDraining
                                                           : 1);
    routines.back().second.push_back(std::move(blow));
  }
  std::ranges::stable_sort(routines, std::greater(), [](const auto& it) { return it.first; });
  is.blows.clear();
  for (auto& [worth, blows] : routines) {
    for (Blow& blow : blows) {
      if (blow.follows && !is.blows.empty())
        is.blows.back().follower = static_cast<int>(is.blows.size());
      is.blows.push_back(std::move(blow));
    }
  }
}

// A kensai's second weapon makes one more attack a round.
void Recruit::pair_weapons() {
  const auto fits_one_hand = [](const Blow& it) {
    return it.kind == BlowKind::weapon && !it.ranged && !it.two_handed && !it.damage.none();
  };
  const auto first = std::ranges::find_if(
      is.blows, [&](const Blow& it) { return it.chosen && fits_one_hand(it); });
  if (first == is.blows.end()) return;
  const auto second = std::ranges::find_if(is.blows, [&](const Blow& it) {
    return fits_one_hand(it) && (it.pool != first->pool || it.stock > 1);
  });
  if (second == is.blows.end()) return;
  Blow other = *second;
  other.rate = {1};
  other.by_class = false;
  other.follows = true;
  first->follower = static_cast<int>(is.blows.size());
  is.blows.push_back(std::move(other));
}

// One that takes the whole round must do more than the round's attacks would.
void Recruit::choose_favourites() {
  const auto style = std::ranges::find(is.blows, BlowKind::style, &Blow::kind);
  if (style == is.blows.end()) return;
  const double each = mean_of(style->damage) + style->bonus;
  for (Mask left = is.moves; left != 0;) {
    const auto move = static_cast<Move>(take_first(left));
    const ManeuverRule& rule = rules.move[move];
    const double damage =
        mean_of(rule.damage) + rule.times * each + (move == Move::crushing_blow ? is.level : 0);
    const bool pays = rule.takes == Takes::attack ||
                      (rule.takes == Takes::round && damage > each * attacks_a_round(*style));
    if (rule.favour > 0 && pays) is.favourites.push_back(move);
  }
  std::ranges::stable_sort(is.favourites, std::greater(),
                           [&](Move it) { return rules.move[it].favour; });
}

void Recruit::name_unused() {
  const auto best = std::ranges::find(is.blows, false, &Blow::ranged);
  const bool in_style = best != is.blows.end() && best->kind == BlowKind::style;
  for (Mask left = is.moves; left != 0;) {
    const auto move = static_cast<Move>(take_first(left));
    // These bear on spells, on sleep and on the ground, of which a fight here knows nothing.
    const bool idle =
        (bits(move) & bits(Move::slow_resistance, Move::meditation, Move::levitation)) != 0;
    const bool called = rules.move[move].takes != Takes::nothing || idle;
    if (called && (!in_style || std::ranges::count(is.favourites, move) == 0))
      is.unused.push_back(label_of(id_of(move)));
  }
  for (const Power& power : is.powers) {
    if (waits_to_be_called(power)) is.unused.push_back(power.name);
  }
  if (is.ki_points >= std::max(is.level, 1)) is.unused.emplace_back(kIdleKi);
  if ((is.feats & bits(Feat::backstab, Feat::assassination)) != 0)
    is.unused.emplace_back("Backstab and assassination (but for a surprised foe)");
  for (const Blow& blow : is.blows) {
    if (blow.damage.none()) is.unused.push_back(capitalized(blow.name));
    if (can_entangle(blow)) is.unused.push_back("Entangling with the " + blow.name);
  }
  std::vector<std::string> spells;
  spells.reserve(is.spells.size());
  for (const Charm& spell : is.spells) spells.push_back(spell.name);
  if (!spells.empty()) is.unused.push_back(fmt::format("Spells ({})", join(spells)));
}

void Recruit::enlist(Fight& fight, std::vector<Profile>& profiles) && {
  rank_blows();
  if ((is.feats & bits(Feat::two_weapons)) != 0) pair_weapons();
  choose_favourites();
  name_unused();
  const auto best = std::ranges::find(is.blows, false, &Blow::ranged);
  if (best != is.blows.end()) now.guard = best->guard;
  is.summary += fmt::format("; AC {}", is.ac - now.guard);
  const auto missile =
      std::ranges::find_if(is.blows, [](const Blow& it) { return it.ranged && !it.damage.none(); });
  for (const auto blow : {best, missile}) {
    if (blow != is.blows.end())
      is.summary += fmt::format("; {} {}", blow->name, blow_in_brief(is, *blow));
  }

  if (fight.phase != Phase::opening) {
    is.most_hp = now.full_hp;
    const auto ally = std::ranges::find_if(
        fight.fighters, [&](const Fighter& it) { return it.side == now.side && it.fights(); });
    if (ally != fight.fighters.end()) now.position = ally->position;
  }
  fight.fighters.push_back(now);
  profiles.push_back(std::move(is));
}

std::string blow_in_brief(const Profile& profile, const Blow& blow) {
  std::string text = fmt::format(
      "{:+} ({}", blow.to_hit, blow.damage.none() ? "no damage" : (blow.damage + blow.bonus).str());
  if (blow.rate != Rate{1} || blow.extra) text += ", rate " + blow.rate.str();
  if (blow.extra) text += '+' + blow.extra->str();
  if (blow.follower == kNobody) return text + ')';
  const Blow& next = profile.blows[blow.follower];
  return fmt::format("{}) and {} {}", text, next.name, blow_in_brief(profile, next));
}

bool can_entangle(const Blow& blow) {
  return blow.trick == Trick::entangles || blow.trick == Trick::whip;
}

int assassination_chance(const Profile& ninja, const Profile& victim) {
  const std::vector<int>& chances = ninja.assassination;
  return chances.empty() ? 0 : chances[std::min<std::size_t>(victim.level / 2, chances.size() - 1)];
}

void refresh(Profile& profile, Field field, int fighter) {
  const Fight& fight = field.fight;
  if (fight.phase == Phase::opening) {
    if (fight.meditated) std::erase(profile.unused, kIdleKi);
  } else if (profile.most_hp == 0) {
    profile.most_hp = fight.fighters[fighter].full_hp;
  }
}

void enter(const Entry& entry, Fight& fight, std::vector<Profile>& profiles) {
  if (const auto* character = as_facts_of<Character, Rules>(entry.facts)) {
    Recruit recruit(character->rules, entry.side);
    enter_character(entry, character->facts, recruit);
    return std::move(recruit).enlist(fight, profiles);
  }
  if (!enter_foes(entry, fight, profiles)) {
    refuse("{} cannot fight. Name a character, a monster, an npc or a foe.", entry.sheet.title);
  }
}

}  // namespace kiai::oa

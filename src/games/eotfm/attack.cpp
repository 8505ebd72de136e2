#include "base/words.hpp"
#include "games/eotfm/fight.hpp"

// One attack, and the points that may change it. They are spent once the die has been seen: first
// by whoever rolled it, and then by an enemy whose face is seen.
namespace kiai::eotfm {
namespace {

int points_left(Field field, int who) { return points_left(field.fight, field.profiles[who], who); }

void spend(Arena& arena, Field field, int who, int cost, std::string_view why) {
  field.fight.fighters[who].spent += cost;
  if (!arena.telling()) return;
  arena.tell("{} spends {} of Honor or Infamy to {}.", field.profiles[who].name,
             counted(cost, "point"), uncapitalized(why));
}

// The price would tell a player the target's armor class or hit points, so it stands where only
// the GM sees it.
bool pays_against(Arena& arena, Field field, int who, int target, std::string_view key,
                  const char* label, const char* why, int cost) {
  if (cost > points_left(field, who)) return false;
  const bool usually = field.fight.spending == Spending::freely;
  const auto list = [&](Menu& menu) {
    menu.add(1, std::to_string(target + 1), "Yes", "Spend " + counted(cost, "point"));
    menu.add(0, "no", "Let it stand");
  };
  if (arena.decide(who, key, label, usually ? 1 : 0, list) == 0) return false;
  spend(arena, field, who, cost, why);
  return true;
}

bool pays(Arena& arena, Field field, int who, std::string_view key, const char* label, int cost,
          bool usually) {
  if (!field.fight.fighters[who].fights() || cost > points_left(field, who)) return false;
  const auto list = [&](Menu& menu) {
    menu.add(0, "no", "Let it stand");
    menu.add(1, "yes",
             fmt::format("{} spends {}", field.profiles[who].name, counted(cost, "point")));
  };
  if (arena.decide(who, key, label, usually ? 1 : 0, list) == 0) return false;
  spend(arena, field, who, cost, label);
  return true;
}

bool is_hindered(Arena& arena, Field field, int target, std::string_view key, const char* label,
                 int cost, bool deadly) {
  const Spending spending = field.fight.spending;
  const bool usually = spending == Spending::freely || (spending == Spending::to_live && deadly);
  return field.fight.faces && side_pays(arena, field, target, key, label, cost, usually);
}

enum class Hit { none, plain, critical };

Hit roll_to_hit(Arena& arena, Field field, int who, const Attack& with, int target) {
  constexpr int kDie = 20;
  const Profile& own = field.profiles[who];
  const Profile& theirs = field.profiles[target];
  const Fighter& foe = field.fight.fighters[target];
  const int bonus = with.to_hit + field.fight.fighters[who].attack_bonus;
  const int ac = (foe.animal ? theirs.animal_ac : theirs.ac) + foe.defence_bonus;
  const int die = arena.roll(who, {"roll", "To hit"}, d(kDie));
  const bool critical = die > 1 && die >= own.critical;
  const bool certain = critical || die == kDie;
  const int margin = die + bonus - ac;
  const bool hits = certain || (die > 1 && margin >= 0);
  arena.tell("{} {} {} ({}): {} {} {} against AC {}, {}.", own.name,
             with.ranged ? "shoots at" : "strikes at", theirs.name, with.name, die,
             bonus < 0 ? '-' : '+', std::abs(bonus), ac,
             critical ? "a critical hit"
             : hits   ? "a hit"
                      : "a miss");
  if (certain) return critical ? Hit::critical : Hit::plain;
  if (die == 1) return Hit::none;
  if (!hits && !pays_against(arena, field, who, target, "spend",
                             "Spend the points that make it a hit?", "make it a hit", -margin))
    return Hit::none;
  const bool deadly = with.dice.max() + with.plus >= foe.hp;
  return is_hindered(arena, field, target, "hinder", "Make it a miss", std::max(margin, 0) + 1,
                     deadly)
             ? Hit::none
             : Hit::plain;
}

}  // namespace

bool side_pays(Arena& arena, Field field, int who, std::string_view key, const char* label,
               int cost, bool usually) {
  if (pays(arena, field, who, key, label, cost, usually)) return true;
  // An automatic fighter pays for no ally, so the simulator is spared this search.
  const std::vector<Fighter>& fighters = field.fight.fighters;
  for (int at = 0; arena.telling() && at < std::ssize(fighters); ++at) {
    if (at == who || fighters[at].side != fighters[who].side) continue;
    const auto scope = arena.play.scope({"ally", at + 1});
    if (pays(arena, field, at, key, label, cost, /*usually=*/false)) return true;
  }
  return false;
}

void attack(Arena& arena, Field field, int who, const Attack& with, int target) {
  const Hit hit = roll_to_hit(arena, field, who, with, target);
  if (hit == Hit::none) return;
  int dice = arena.roll(who, {"damage", "Damage"}, with.dice);
  if (hit == Hit::critical) dice += arena.roll(who, {"critical", "Damage, again"}, with.dice);
  const int least = field.rules.fight_figure[FightFig::least_damage].value;
  int total = dice + with.plus;
  arena.tell("Damage {} {} {}{}.", dice, with.plus < 0 ? '-' : '+', std::abs(with.plus),
             total < least ? ", raised to the least of a hit" : "");

  int& hp = field.fight.fighters[target].hp;
  if (std::max(total, least) < hp && pays_against(arena, field, who, target, "spend_damage",
                                                  "Spend the points that make it a felling blow?",
                                                  "make it a felling blow", hp - total))
    total = hp;
  if (total >= hp && least < hp &&
      is_hindered(arena, field, target, "hinder_damage", "Make it less than a felling blow",
                  total - hp + 1, /*deadly=*/true))
    total = hp - 1;
  const int damage = std::max(total, least);
  hp = std::max(hp - damage, 0);
  arena.tell("{} takes {}, and has {} hp left.", field.profiles[target].name, damage, hp);
}

}  // namespace kiai::eotfm

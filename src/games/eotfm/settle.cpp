#include "games/eotfm/fight.hpp"
#include "games/eotfm/health.hpp"

// What a fight leaves on a character's sheet.
namespace kiai::eotfm {
namespace {

// Honor at home goes first, as it is of no use elsewhere.
void pay_points(Scene& scene, Character& character, const Rules& rules, int spent, bool at_home) {
  const auto held = [&](Stat pool) { return std::max(points_in(scene, character, pool), 0); };
  const auto pay = [&](Stat pool, int points) {
    if (points > 0) add_and_tell(scene, character, rules, pool, -points, "spent in the fight");
    spent -= points;
  };
  if (at_home) pay(Stat::home_honor, std::min(spent, held(Stat::home_honor)));
  spent = std::min(spent, held(Stat::honor) + held(Stat::infamy));
  const Range infamy{std::max(spent - held(Stat::honor), 0), std::min(spent, held(Stat::infamy))};
  const Ask ask{"from_infamy", {"Of the {} spent, how many were Infamy?", spent}};
  pay(Stat::infamy, infamy.low == infamy.high && !scene.play.is_pinned(ask)
                        ? infamy.low
                        : scene.play.number(ask, infamy, infamy.high));
  pay(Stat::honor, spent);
}

void apply_wounds(Scene& scene, Character& character, const Fighter& fighter, int lost) {
  if (lost < 0) heal(scene, character, -lost, "healed in the fight");
  const bool emptied = lost > 0 && lose_hit_points(scene, character, lost);
  if (emptied || fighter.standing == Standing::dead)
    fall(scene, character, /*spared=*/fighter.standing != Standing::dead);
}

void award(Scene& scene, Character& character, const Rules& rules, Stat pool, const Ask& ask) {
  constexpr Range kAwards{0, 100};
  const int points = scene.play.number(ask, kAwards, 0);
  if (points > 0) add_and_tell(scene, character, rules, pool, points, "won in the fight");
}

}  // namespace

void settle(Scene& scene, Facts& facts, const Fight& fight, std::span<const Profile> profiles,
            int who) {
  Actor actor(dynamic_cast<FactsOf<Character, Rules>&>(facts));
  Character& character = actor.who;
  const Rules& rules = actor.rules;
  const Fighter& fighter = fight.fighters[who];
  Play& play = scene.play;
  if (!is_alive(character, rules)) refuse("{} is dead already.", character.name.str());
  if (play.confirm({"apply", "Apply the wounds, and what was spent?"}, 100)) {
    pay_points(scene, character, rules, fighter.spent, fight.at_home);
    for (int i = 0; i < fighter.changes && character.beast() != nullptr; ++i)
      change_form(scene, character, rules);
    apply_wounds(scene, character, fighter, profiles[who].first_hp - fighter.hp);
  }
  if (is_alive(character, rules)) {
    award(scene, character, rules, Stat::honor, {"honor", "Honor won"});
    award(scene, character, rules, Stat::infamy, {"infamy", "Infamy won"});
  } else if (profiles[who].return_chance > 0 && may_return(character) &&
             play.confirm({"return", "Try now to return as a hengeyokai?"}, 100)) {
    try_to_return(scene, character, rules);
  }
}

}  // namespace kiai::eotfm

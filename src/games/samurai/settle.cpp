#include <array>

#include "games/samurai/checks.hpp"
#include "games/samurai/fight.hpp"
#include "games/samurai/wounds.hpp"

// What a fight leaves on a samurai's sheet.
namespace kiai::samurai {
namespace {

// None if a pack has removed it since.
std::optional<Measure> measure_of(const Life& life, const Rating& rating) {
  using enum Quality::Kind;
  for (const Measure& each : life.measures({trait, passion, skill})) {
    if (each.quality != nullptr ? each.quality->key == rating.key : each.name == rating.name)
      return each;
  }
  return std::nullopt;
}

void apply_injuries(Life& life, const Fight& fight, int who) {
  for (int count = 0; const auto& [fighter, points, severity] : fight.injuries) {
    if (fighter != who || !life.is_alive()) continue;
    const auto scope = life.play.scope({"wound", ++count});
    const Blow blow{.wound = points, .severity = severity};
    if (points < 0) {
      heal(life, -points, "healed in the fight");
    } else if (severity == Severity::none) {
      lose(life, points, "a fall");
    } else {
      take_wound(life, blow, fmt::format("A blow of {}", points));
      pay_for(life, blow);
    }
  }
  const Fighter& fighter = fight.fighters[who];
  Health& health = life.career.health;
  if (fighter.fainted && !fighter.fights() && health.lost > 0) health.unconscious = true;
  const int surely = fighter.hp > 0 ? 100 : 0;
  if (life.is_alive() && (fighter.standing == Standing::dead || fighter.hp <= 0) &&
      life.play.confirm({"dies", "Does death come before first aid can?"}, surely))
    life.die("in battle");
  tell_danger(life);
}

void discard_broken(Life& life, const Fighter& fighter, const Profile& profile) {
  for (int at = 0; const Arm& arm : profile.arms) {
    const auto is_it = [&](const Lot<Weapon>& lot) { return lot.item->id == arm.id; };
    const auto lot = std::ranges::find_if(life.who.weapons, is_it);
    if (!fighter.broken.has(at++) || lot == life.who.weapons.end()) continue;
    add_to(life.who.weapons, *lot->item, -1);
    life.scene.tell("{} has lost a broken {}.", life.name(), arm.name);
  }
}

void follow_passion(Life& life, const Fighter& fighter, const Profile& profile, bool won) {
  // By the feeling that each brings.
  constexpr std::array kResults = {Result::success, Result::critical, Result::failure,
                                   Result::fumble};
  const auto passion = measure_of(life, profile.ratings[*fighter.passion]);
  const auto skill = std::ranges::find(life.rules.skills.rows,
                                       profile.ratings[*fighter.inspired].key, &Skill::key);
  if (!passion || skill == life.rules.skills.rows.end()) return;
  feel(life, *passion, *skill, kResults[static_cast<std::size_t>(*fighter.feeling)]);
  if (fighter.feeling != Feeling::maddened &&
      life.play.confirm({"calm", "Did the passion's task end with the fight?"}, 100))
    end_mood(life, /*seems_failed=*/!won);
}

void earn_checks(Life& life, const Fighter& fighter, const Profile& profile) {
  const bool matters =
      life.play.confirm({"matters", "Do the fight's successes earn experience checks?"}, 100);
  for (int at = 0; const Rating& rating : profile.ratings) {
    const bool earned = fighter.criticals.has(at) || (matters && fighter.successes.has(at));
    ++at;
    if (const auto measure = earned ? measure_of(life, rating) : std::nullopt)
      life.earn_check(*measure);
  }
}

// An ordinary deed for each foe, shared among the winners.
void earn_kao(Life& life, const Fight& fight, int side, bool won) {
  constexpr Range kAwards{0, kMostKao / 10};
  const auto allies = static_cast<int>(std::ranges::count(fight.fighters, side, &Fighter::side));
  const int foes = static_cast<int>(fight.fighters.size()) - allies;
  const int deed = won && !life.rules.deeds.rows.empty() ? life.rules.deeds.rows.front().value : 0;
  const int share = std::min((2 * deed * foes + allies) / (2 * allies), kAwards.high);
  life.gain_kao(life.play.number({"kao", "Kao won"}, kAwards, share), "the fight");
}

}  // namespace

void settle(Scene& scene, Facts& facts, const Fight& fight, std::span<const Profile> profiles,
            int who) {
  Actor actor(dynamic_cast<FactsOf<Samurai, Rules>&>(facts));
  Life life(scene, actor.who, actor.rules);
  if (!life.is_alive()) refuse("{} is dead already.", actor.who.name.str());
  const Fighter& fighter = fight.fighters[who];
  const auto holds_field = [&](bool own) {
    return std::ranges::any_of(fight.fighters, [&](const Fighter& it) {
      return it.fights() && (it.side == fighter.side) == own;
    });
  };
  const bool won = holds_field(true) && !holds_field(false);
  if (life.play.confirm({"apply", "Apply the wounds, broken weapons and passions?"}, 100)) {
    discard_broken(life, fighter, profiles[who]);
    apply_injuries(life, fight, who);
    if (fighter.passion && life.is_alive()) follow_passion(life, fighter, profiles[who], won);
  }
  if (life.is_alive()) earn_checks(life, fighter, profiles[who]);
  earn_kao(life, fight, fighter.side, won);
}

}  // namespace kiai::samurai

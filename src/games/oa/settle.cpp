#include "base/words.hpp"
#include "games/oa/advancement.hpp"
#include "games/oa/boosts.hpp"
#include "games/oa/honor.hpp"
#include "games/oa/levels.hpp"
#include "games/oa/living.hpp"
#include "games/oa/skirmish.hpp"
#include "games/oa/spells.hpp"
#include "games/oa/wounds.hpp"

// What a fight leaves a character with.
namespace kiai::oa {
namespace {

struct Veteran {
  const Fight& fight;
  std::span<const Profile> profiles;
  int at;

  [[nodiscard]] const Fighter& now() const { return fight.fighters[at]; }
  [[nodiscard]] const Profile& is() const { return profiles[at]; }
  [[nodiscard]] bool has_won() const {
    return std::ranges::none_of(
        fight.fighters, [&](const Fighter& it) { return it.side != now().side && it.fights(); });
  }
  // One who ran away was not defeated.
  [[nodiscard]] bool has_defeated(int other) const {
    const Fighter& foe = fight.fighters[other];
    return foe.side != now().side && !foe.fights() && foe.standing != Standing::fled;
  }
  [[nodiscard]] std::int64_t worth_of(int other) const {
    return profiles[other].xp + profiles[other].xp_per_hp * fight.fighters[other].full_hp;
  }
  [[nodiscard]] int size() const { return static_cast<int>(profiles.size()); }
};

void spend_powers(Character& who, const Rules& rules, const Veteran& veteran) {
  const Fighter& now = veteran.now();
  Today& today = change_today(who);
  for (int at = 0; const Power& power : veteran.is().powers) {
    const int times = now.used[at++];
    const Feature* feature = row_like(rules.class_features, power.id);
    if (feature == nullptr) feature = row_like(rules.race_features, power.id);
    for (int i = 0; feature != nullptr && power.uses && i < times; ++i) spend_use(today, *feature);
  }
  today.ki_spent = std::min(today.ki_spent + now.ki_spent, kMostInLot);
  for (const Casting& casting : veteran.fight.castings) {
    if (casting.fighter != veteran.at) continue;
    for (const auto& [spell, count] : spells_ready(who)) {
      if (spell->id == veteran.is().spells[casting.spell].id) add_to(today.cast, *spell);
    }
    today.has_cast = true;
  }
  run_down(today, rules, Range::kOpen, now.has_struck ? Range::kOpen : 0);
}

// As a difference, since the character may have been hurt or healed meanwhile.
void apply_wounds(Scene& scene, Character& who, const Rules& rules, const Veteran& veteran) {
  const Fighter& now = veteran.now();
  const Endurance body = endurance(scene, {who, rules});
  Health& health = change_today(who).health;
  const int before = body.hp - health.wounds;
  const int more = now.health.wounds - veteran.is().first_wounds;
  health.wounds = std::clamp(health.wounds + more, 0, kMostWounds);
  health.weak_days = std::max(health.weak_days, now.health.weak_days);
  health.cushion = 0;
  if (more > 0) health.days_rested = 0;
  const int left = body.hp - health.wounds;
  if (left != before) scene.tell("Hit points {} → {} of {}.", before, left, body.hp);
  if (is_dead(who)) return;
  health.vitality = now.standing == Standing::dead              ? Vitality::dead
                    : left > 0                                  ? Vitality::standing
                    : now.health.vitality == Vitality::helpless ? Vitality::helpless
                                                                : Vitality::dying;
  if (health.vitality != Vitality::standing)
    scene.tell("{} is {}.", who.name.str(), state_of(health.vitality));
}

// What the sheet has no place for.
void tell_the_rest(Scene& scene, const Veteran& veteran) {
  const Fighter& now = veteran.now();
  if (now.lost_strength > 0) scene.tell("{} Strength was drained.", now.lost_strength);
  if (now.lost_constitution > 0) scene.tell("{} Constitution was drained.", now.lost_constitution);
  if ((now.plights & bits(Plight::diseased)) != 0) scene.tell("The sickness lasts until cured.");
  if ((now.plights & bits(Plight::maimed)) != 0) scene.tell("A limb is useless for 24 hours.");
  Mask told = 0;
  for (const Blow& blow : veteran.is().blows) {
    if (blow.pool == kNobody || now.spent[blow.pool] == 0 || (told & bits(blow.pool)) != 0)
      continue;
    told |= bits(blow.pool);
    scene.tell("Shot, thrown or broken: {} ({}).", now.spent[blow.pool], blow.name);
  }
}

// The characters of a side share what its foes were worth, unless a hoard holds that.
int experience_due(const Veteran& veteran) {
  std::int64_t points = 0;
  int sharers = 0;
  for (int at = 0; at < veteran.size(); ++at) {
    if (veteran.has_defeated(at) && veteran.profiles[at].band.empty())
      points += veteran.worth_of(at);
    if (veteran.fight.fighters[at].side == veteran.now().side && veteran.profiles[at].is_character)
      ++sharers;
  }
  return static_cast<int>(
      std::clamp<std::int64_t>(points / std::max(sharers, 1), 0, kMostExperience));
}

void name_hoards(Scene& scene, const Veteran& veteran) {
  std::vector<std::string> bands;
  for (int at = 0; at < veteran.size(); ++at) {
    const std::string& band = veteran.profiles[at].band;
    if (!band.empty() && veteran.has_defeated(at) && std::ranges::count(bands, band) == 0)
      bands.push_back(band);
  }
  if (!bands.empty())
    scene.tell("The experience for {} is not counted here: it comes with splitting the hoard.",
               list_of(bands));
}

class HonorDue {
 public:
  HonorDue(const Character& who, const Rules& rules) : who_(who), rules_(rules) {}

  void add(Occasion occasion, std::int64_t measure = 0) {
    const Deed* deed = deed_for(who_, rules_, occasion);
    if (deed == nullptr) return;
    const std::int64_t times = deed->per > 0 ? std::min<std::int64_t>(measure / deed->per, 100) : 1;
    add(worth_of(*deed, who_) * static_cast<int>(times), uncapitalized(deed->name));
  }
  void add(int amount, const std::string& why) {
    total += amount;
    if (amount != 0) reasons.push_back(fmt::format("{} {:+}", why, amount));
  }

  int total = 0;
  std::vector<std::string> reasons;

 private:
  const Character& who_;
  const Rules& rules_;
};

void add_rivalry(HonorDue& due, const Veteran& veteran, int other) {
  const Profile& is = veteran.is();
  const Profile& foe = veteran.profiles[other];
  const bool lost = !veteran.has_won() && !veteran.now().fights();
  if (veteran.has_defeated(other)) {
    if (foe.calling) due.add(Occasion::duel_won);
    if (foe.calling == is.calling && foe.level > is.level) due.add(Occasion::superior_beaten);
  } else if (lost) {
    if (foe.calling) due.add(Occasion::duel_lost);
    if (foe.calling == is.calling && foe.level < is.level) due.add(Occasion::inferior_lost_to);
    if (foe.level == 0 && foe.breed == Breed::humanoid) due.add(Occasion::commoner_lost_to);
  }
}

HonorDue honor_due(const Character& who, const Rules& rules, const Veteran& veteran) {
  const Fighter& now = veteran.now();
  HonorDue due(who, rules);
  due.add(now.honor, "the psychic duel");
  bool prisoners = false;
  for (int at = 0; at < veteran.size(); ++at) {
    if (!veteran.has_defeated(at)) continue;
    if (!veteran.profiles[at].calling) due.add(Occasion::monster_beaten, veteran.worth_of(at));
    prisoners =
        prisoners || veteran.fight.fighters[at].subdual > veteran.fight.fighters[at].full_hp;
  }
  if (veteran.size() == kSides && now.has_struck) add_rivalry(due, veteran, 1 - veteran.at);
  if (prisoners && veteran.has_won()) due.add(Occasion::prisoners_taken);
  if (now.standing == Standing::fled) due.add(Occasion::flight);
  if (now.has_killed) due.add(Occasion::life_taken);
  if (now.shamed) due.add(Occasion::ninja_weapon_used);
  return due;
}

bool were_evil_spirits(const Veteran& veteran) {
  for (int at = 0; at < veteran.size(); ++at) {
    const Profile& foe = veteran.profiles[at];
    const bool evil_spirit = foe.spirit && foe.morals == Morals::evil;
    if (veteran.has_defeated(at) && !evil_spirit) return false;
  }
  return true;
}

void offer_honor(Scene& scene, Character& who, const Rules& rules, const Veteran& veteran) {
  constexpr Range kAwards{-100, 100};
  const HonorDue due = honor_due(who, rules, veteran);
  const int suggested = std::clamp(due.total, kAwards.low, kAwards.high);
  const std::string why = due.reasons.empty() ? "the fight" : join(due.reasons);
  const int amount = scene.play.number({"honor", {"Honor for {}", why}}, kAwards, suggested);
  if (amount != 0)
    award_honor(scene, who, rules, amount, amount == suggested ? why : "the GM's award");
}

}  // namespace

void settle(Scene& scene, Facts& facts, const Fight& fight, std::span<const Profile> profiles,
            int fighter) {
  auto* typed = dynamic_cast<FactsOf<Character, Rules>*>(&facts);
  if (typed == nullptr) return scene.tell("Only a character's sheet keeps what a fight did.");
  Character& who = typed->facts;
  const Rules& rules = typed->rules;
  const Veteran veteran{fight, profiles, fighter};
  if (scene.play.confirm({"wounds", "Apply the wounds, and what was spent?"}, 100)) {
    spend_powers(who, rules, veteran);
    apply_wounds(scene, who, rules, veteran);
    tell_the_rest(scene, veteran);
  }
  if (bar_if_gone(who, rules)) return;
  if (scene.knows("xp") && scene.knows("cover_xp")) {
    name_hoards(scene, veteran);
    const int points = scene.play.number({"xp", "Experience for the foes"}, {0, kMostExperience},
                                         experience_due(veteran));
    earn(scene, who, Award::foes, points, rules, were_evil_spirits(veteran) ? "spirits" : "");
  }
  if (has_honor(who, rules) && scene.knows("honor")) offer_honor(scene, who, rules, veteran);
}

}  // namespace kiai::oa

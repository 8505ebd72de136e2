#include <array>

#include "games/samurai/fight.hpp"
#include "games/samurai/wounds.hpp"

// What a blow does in a fight.
namespace kiai::samurai {
namespace {

// A fighter as `bear` needs one.
class Casualty {
 public:
  Casualty(Arena& arena, const Field& field, int who)
      : arena_(arena),
        field_(field),
        who_(who),
        own_(field.fight.fighters[who]),
        profile_(field.profiles[who]) {}

  [[nodiscard]] bool rides() const { return own_.posture == Posture::mounted; }
  [[nodiscard]] bool is_out() const { return own_.stance.fate >= Standing::down; }
  [[nodiscard]] bool is_stopped() const { return stopped_; }

  void lose(int points, Severity severity) {
    if (points == 0) return;
    own_.hp = std::max(own_.hp - points, -kMostLost);
    field_.fight.injuries.push_back({who_, points, severity});
    if (points < 0) return;
    if (is_unconscious(own_.hp, profile_.unconscious)) faint();
    if (own_.hp <= 0) be_stopped(Standing::down);
  }

  void faint() {
    own_.fainted = true;
    be_stopped(Standing::down);
  }
  void give_up() { be_stopped(Standing::beaten); }

  void fall() {
    const bool rode = rides();
    own_.posture = Posture::fallen;
    stopped_ = true;
    if (!rode) return arena_.tell("{} is knocked down.", profile_.name);
    const int points = arena_.roll(who_, {"fall", "The fall"}, field_.rules.dice(PlayFig::fall));
    lose(points, Severity::none);
    arena_.tell("{} is unhorsed, loses {} in the fall, and has {} hp.", profile_.name, points,
                own_.hp);
  }

  // A roll that a copy from paper has no value for is taken as passed.
  bool passes(Ordeal ordeal) {
    constexpr std::array kAims = {"keep balance", "keep the saddle", "stay in the saddle",
                                  "stay conscious", "fight on"};
    const bool awake = ordeal == Ordeal::awake;
    const int rating = ordeal == Ordeal::riding  ? profile_.riding
                       : ordeal == Ordeal::valor ? profile_.valor
                                                 : profile_.dex;
    if (!awake && !profile_.ratings[rating].value) return true;
    const int devotion = ordeal == Ordeal::valor ? profile_.devotion : 0;
    const Check check = roll_check(arena_, who_, ask_for(ordeal),
                                   awake ? own_.hp : value_of(profile_, own_, rating) + devotion);
    const Result result = check.result();
    if (!awake && result == Result::critical) own_.criticals.add(rating);
    if (arena_.telling()) {
      arena_.tell("{}, to {}: {} {}, roll {}: {}.", profile_.name,
                  kAims[static_cast<std::size_t>(ordeal)],
                  awake ? "hit points" : profile_.ratings[rating].name, check.value, check.die,
                  name_of(result));
    }
    return succeeded(result);
  }

 private:
  void be_stopped(Standing fate) {
    own_.stance.fate = std::max(own_.stance.fate, fate);
    stopped_ = true;
  }

  Arena& arena_;
  const Field& field_;
  int who_;
  Fighter& own_;
  const Profile& profile_;
  bool stopped_ = false;
};

Target target_of(const Profile& profile, int armor) {
  return {profile.siz, profile.con, profile.most_hp, armor};
}

// Healing from 0 or less saves a life, and enough of it brings a fighter back.
void revive(Arena& arena, Fighter& fighter, const Profile& profile) {
  if (fighter.hp <= 0) return;
  const bool wakes = !is_unconscious(fighter.hp, profile.unconscious);
  for (Standing* standing : {&fighter.standing, &fighter.stance.fate}) {
    if (*standing >= Standing::down) *standing = wakes ? Standing::fighting : Standing::down;
  }
  if (wakes && std::exchange(fighter.fainted, false)) arena.tell("{} comes round.", profile.name);
}

// One try for each wound, by whoever is at hand, until the life is saved.
void treat_wounds(Arena& arena, const Field& field, int who) {
  const Rules& rules = field.rules;
  int& hp = field.fight.fighters[who].hp;
  for (const Injury& injury : field.fight.injuries) {
    if (injury.fighter != who || injury.severity == Severity::none || hp > 0) continue;
    const Result result = roll_check(arena.play, "first_aid", rules[PlayFig::healer]).result();
    if (succeeded(result)) hp += roll_first_aid(arena.play, result, injury.points, rules);
    if (result == Result::fumble) hp -= arena.roll("mishap", rules.dice(PlayFig::mishap));
  }
}

}  // namespace

bool wound(Arena& arena, const Field& field, int who, int damage, int armor) {
  const Profile& profile = field.profiles[who];
  const Blow blow = strike(damage, target_of(profile, armor));
  Casualty casualty(arena, field, who);
  casualty.lose(blow.wound, blow.severity);
  if (arena.telling()) {
    arena.tell("{} against {} armor is {}. {} has {} hp.", damage, armor, name_of(blow.severity),
               profile.name, field.fight.fighters[who].hp);
  }
  bear(blow, casualty.rides(), casualty);
  return casualty.is_stopped();
}

void meet_fate(Arena& arena, const Field& field, int who) {
  constexpr std::array kFates = {"fights on", "gives up the fight", "leaves the field",
                                 "lies unconscious", "is dead"};
  Fighter& fighter = field.fight.fighters[who];
  const Standing fate = std::exchange(fighter.stance.fate, Standing::fighting);
  if (fate <= fighter.standing) return;
  fighter.standing = fate;
  arena.tell("{} {}.", field.profiles[who].name,
             fighter.hp <= 0 ? "lies dying" : kFates[static_cast<std::size_t>(fate)]);
}

void tend_the_dying(Arena& arena, const Field& field) {
  std::vector<Fighter>& all = field.fight.fighters;
  for (int at = 0; at < std::ssize(all); ++at) {
    Fighter& fighter = all[at];
    if (fighter.hp > 0 || field.profiles[at].first_hp <= 0) continue;
    const auto is_at_hand = [&](const Fighter& it) {
      return it.side == fighter.side && it.standing <= Standing::beaten;
    };
    if (std::ranges::any_of(all, is_at_hand)) treat_wounds(arena, field, at);
    if (fighter.hp <= 0) fighter.standing = Standing::dead;
  }
}

// The GM's amount is a wound that armor has had its share of, and no rolls follow.
void hurt(Arena& arena, Field field, int who, int amount) {
  Fighter& fighter = field.fight.fighters[who];
  const Profile& profile = field.profiles[who];
  const Severity severity = strike(amount, target_of(profile, 0)).severity;
  Casualty casualty(arena, field, who);
  casualty.lose(std::max(amount, fighter.hp - profile.most_hp), severity);
  arena.tell("{} has {} hp.", profile.name, fighter.hp);
  if (amount < 0) revive(arena, fighter, profile);
  if (casualty.is_stopped()) meet_fate(arena, field, who);
}

}  // namespace kiai::samurai

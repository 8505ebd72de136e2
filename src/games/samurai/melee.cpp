#include "games/samurai/fight.hpp"

// One exchange of blows, or one shot.
namespace kiai::samurai {
namespace {

// One of the two.
struct Party {
  int who;
  Fighter& fighter;
  const Profile& profile;
  const char* key;  // that begins the keys of its questions
  int share = 0;    // of its skill; with none it does not roll
  Check check{.die = 1};
  Result result = Result::failure;

  [[nodiscard]] Tactic tactic() const { return fighter.stance.tactic; }
  [[nodiscard]] const Arm& arm() const { return profile.arms[*fighter.weapon]; }
  [[nodiscard]] int skill() const {
    return skill_for(profile, *fighter.weapon, fighter.stance.posture);
  }
  [[nodiscard]] bool charges(const Party& foe) const {
    return tactic() == Tactic::charge && fighter.target == foe.who;
  }
  [[nodiscard]] bool holds_spear() const {
    return has_weapon_up(fighter) && arm().make == Make::spear;
  }
};

class Exchange {
 public:
  Exchange(Arena& arena, const Field& field, int who, int target)
      : arena_(arena),
        field_(field),
        rules_(field.rules),
        attacker_{who, field.fight.fighters[who], field.profiles[who], "attacker"},
        defender_{target, field.fight.fighters[target], field.profiles[target], "defender"} {}

  void shoot() {
    attacker_.share = attacker_.fighter.stance.skill;
    strike_unopposed(attacker_, defender_);
  }

  void cross_weapons() {
    split_skill(attacker_, defender_);
    split_skill(defender_, attacker_);
    const bool attacker_waits = is_all_out(attacker_, defender_);
    if (!attacker_waits && !is_all_out(defender_, attacker_)) return oppose();
    Party& first = attacker_waits ? defender_ : attacker_;
    Party& second = attacker_waits ? attacker_ : defender_;
    const bool felled = strike_unopposed(first, second);
    if (!felled || is_all_out(first, second)) strike_unopposed(second, first);
  }

 private:
  // An all-out attack and a defensive stance cancel each other.
  static bool is_all_out(const Party& own, const Party& foe) {
    return own.tactic() == Tactic::all_out && foe.tactic() != Tactic::defend;
  }
  static bool is_defensive(const Party& own, const Party& foe) {
    return own.tactic() == Tactic::defend && foe.tactic() != Tactic::all_out;
  }

  // Evenly, with what is left over for the fighter's own target.
  void split_skill(Party& own, const Party& foe) {
    Stance& stance = own.fighter.stance;
    if (!has_weapon_up(own.fighter)) return;
    own.share = stance.skill;
    if (--stance.foes > 0) {
      const int even =
          own.fighter.target == foe.who ? stance.skill - stance.share * stance.foes : stance.share;
      const auto scope = arena_.play.scope(own.key);
      own.share = arena_.decide(own.who, "share", "Points of skill against this foe",
                                std::max(std::min(even, stance.skill), 0), [&](Menu& menu) {
                                  for (int share = 0; share <= stance.skill; ++share) {
                                    menu.add(share, std::to_string(share),
                                             fmt::format("{} against {}", share, foe.profile.name));
                                  }
                                });
    }
    stance.skill -= own.share;
  }

  // To be knocked down outweighs a horse or high ground.
  [[nodiscard]] int height_of(const Fighter& fighter) const {
    if (fighter.stance.posture == Posture::fallen) return -1;
    return (fighter.stance.posture == Posture::mounted ? 1 : 0) +
           (includes(field_.fight.high_ground, fighter.side) ? 1 : 0);
  }

  [[nodiscard]] int melee_modifier(const Party& own, const Party& foe) const {
    int sum = rules_[FightFig::height] *
              std::clamp(height_of(own.fighter) - height_of(foe.fighter), -1, 1);
    if (is_defensive(own, foe)) sum += rules_[FightFig::defensive];
    if (is_all_out(own, foe)) sum += rules_[FightFig::all_out];
    if (own.charges(foe) && !foe.holds_spear()) sum += rules_[FightFig::charge];
    return sum;
  }

  [[nodiscard]] int modifier(const Party& own, const Party& foe) const {
    const Fight& fight = field_.fight;
    int sum = own.fighter.attack_bonus - foe.fighter.defence_bonus;
    if (fight.darkness) sum -= rules_[FightFig::darkness];
    if (foe.fighter.held) sum += rules_[FightFig::immobilized];
    if (own.fighter.held) sum -= rules_[FightFig::immobilized];
    if (is_surprised(fight, foe.fighter)) sum += rules_[FightFig::surprise];
    if (own.tactic() != Tactic::shoot) return sum + melee_modifier(own, foe);
    return includes(fight.cover, foe.fighter.side) ? sum - rules_[FightFig::cover] : sum;
  }

  // The simulator has no use for a label.
  int throw_dice(const Party& own, const char* key, const Dice& dice) {
    const auto scope = arena_.play.scope(own.key);
    Ask ask(key);
    if (arena_.telling()) ask.label = {"{}'s {}", own.profile.name, key};
    return arena_.roll(own.who, ask, dice);
  }

  void roll(Party& own, const Party& foe) {
    if (own.share <= 0) return;
    const int bonus = modifier(own, foe);
    own.check = {own.share + bonus, throw_dice(own, "roll", d(kFaces))};
    own.result = own.check.result();
    if (!arena_.telling()) return;
    if (own.result == Result::critical) own.fighter.criticals.add(own.skill());
    arena_.tell("{}: {} {}{}, roll {}: {}.", own.profile.name, own.arm().name, own.check.value,
                bonus != 0 ? fmt::format(" ({} {:+})", own.share, bonus) : "", own.check.die,
                name_of(own.result));
  }

  void lose_weapon(Party& own, const char* why) {
    const Make make = own.arm().make;
    Marks& lost = make == Make::sword ? own.fighter.dropped : own.fighter.broken;
    if (make == Make::natural || lost.has(*own.fighter.weapon)) return;
    lost.add(*own.fighter.weapon);
    arena_.tell("{}'s {} {} {}.", own.profile.name, own.arm().name,
                make == Make::sword ? "is dropped" : "breaks", why);
  }

  // True if the foe is left in no state to strike back.
  bool hit(Party& own, const Party& foe) {
    own.fighter.successes.add(own.skill());
    if (is_defensive(own, foe) || own.fighter.held) {
      arena_.tell("{} turns the blow.", own.profile.name);
      return false;
    }
    const bool critical = own.result == Result::critical;
    const int dice =
        (own.charges(foe) ? rules_[FightFig::horse_dice] : own.arm().dice) * (critical ? 2 : 1);
    const int rolled = throw_dice(own, "damage", d(dice, 6));
    const bool partial = succeeded(foe.result) && !is_all_out(own, foe);
    if (arena_.telling()) {
      arena_.tell(
          "{} hits{}: {}d6 for {}{}.", own.profile.name,
          partial ? ", against a partial success" : "", dice, rolled,
          own.profile.bushido != 0 ? fmt::format(", and {} for Bushido", own.profile.bushido) : "");
    }
    const auto scope = arena_.play.scope(foe.key);
    return wound(arena_, field_, foe.who, rolled + own.profile.bushido,
                 foe.profile.armor + (partial ? foe.profile.shield : 0));
  }

  bool strike_unopposed(Party& own, const Party& foe) {
    roll(own, foe);
    if (own.result == Result::fumble) lose_weapon(own, "in the fumble");
    return succeeded(own.result) && hit(own, foe);
  }

  void oppose() {
    roll(attacker_, defender_);
    roll(defender_, attacker_);
    const Outcome outcome = opposed(attacker_.check, defender_.check);
    if (outcome == Outcome::tie) {
      arena_.tell("It is a tie, and nobody is hurt.");
      const bool first = attacker_.arm().make == Make::sword;
      if (first != (defender_.arm().make == Make::sword))
        lose_weapon(first ? defender_ : attacker_, "on the sword");
    } else if (outcome == Outcome::win) {
      hit(attacker_, defender_);
    } else if (succeeded(defender_.result)) {
      hit(defender_, attacker_);
    } else {
      arena_.tell("No blow lands.");
    }
    for (Party* each : {&attacker_, &defender_}) {
      if (each->result == Result::fumble) lose_weapon(*each, "in the fumble");
    }
  }

  Arena& arena_;
  const Field& field_;
  const Rules& rules_;
  Party attacker_;
  Party defender_;
};

}  // namespace

void exchange_blows(Arena& arena, const Field& field, int who) {
  const Fighter& fighter = field.fight.fighters[who];
  Exchange exchange(arena, field, who, *fighter.target);
  fighter.stance.tactic == Tactic::shoot ? exchange.shoot() : exchange.cross_weapons();
}

}  // namespace kiai::samurai

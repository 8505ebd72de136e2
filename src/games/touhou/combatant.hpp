#pragma once

#include "games/touhou/checks.hpp"
#include "games/touhou/fight.hpp"

// A fighter in the middle of a step, and what can befall her in any kind of fight.
namespace kiai::touhou {

struct Combatant {
  Combatant(Arena& in, Field on, int position)
      : arena(in),
        play(in.play),
        fight(on.fight),
        rules(on.rules),
        profiles(on.profiles),
        at(position),
        now(on.fight.fighters[position]),
        is(on.profiles[position]) {}

  [[nodiscard]] Combatant other(int position) const {
    return {arena, {fight, profiles, rules}, position};
  }
  [[nodiscard]] int arms() const { return static_cast<int>(is.arms.size()); }
  [[nodiscard]] Stock& stock(int arm) const { return fight.stocks[now.first_stock + arm]; }
  [[nodiscard]] bool duels() const { return fight.mode == Mode::duel; }
  [[nodiscard]] bool lives() const { return !is.guard.proof.has(Proof::unliving); }
  [[nodiscard]] int energy() const { return is.ep - now.wounds.ep_spent; }

  [[nodiscard]] bool is_incorporeal() const { return now.incorporeal.value_or(false); }
  // Whether she has a broomstick that is still whole.
  [[nodiscard]] bool rides() const {
    return is.broom && (!now.broom || now.broom->damage < is.broom->hp);
  }
  [[nodiscard]] const Wings& wings() const {
    if (!is.broom || !now.broom) return is.wings;
    if (!rides()) return is.broom->without;
    return now.broom->boosted && is.broom->boosted ? *is.broom->boosted : is.wings;
  }

  // Rolls of her own.
  [[nodiscard]] int roll(const Ask& ask, const Dice& dice) const {
    return arena.roll(at, ask, dice);
  }
  // With her name in its label, which the simulator has no use for.
  [[nodiscard]] int roll(const char* key, fmt::format_string<const std::string&> label,
                         const Dice& dice) const {
    Ask ask(key);
    if (arena.telling()) ask.label = Text(label, is.name);
    return roll(ask, dice);
  }
  [[nodiscard]] Check check(const Ask& ask, int bonus, int dc) const {
    return arena.put_to(at, [&] { return roll_check(play, ask, bonus, dc); });
  }

  // As the fight has left her.
  [[nodiscard]] int modifier(Ability ability) const {
    const int score = is.scores[ability];
    return score == 0 ? 0 : ((score - now.ailments.weakened[ability]) >> 1) - 5;
  }
  // What the fight has taken off that, and so off the numbers that she came with.
  [[nodiscard]] int slip(Ability ability) const {
    const int score = is.scores[ability];
    return (score >> 1) - ((score - now.ailments.weakened[ability]) >> 1);
  }
  [[nodiscard]] int malaise() const {
    return now.ailments.sickened > 0 ? rules[Measure::sickened] : 0;
  }
  // An ability score of hers is at 0.
  [[nodiscard]] bool crippled() const;
  [[nodiscard]] bool helpless() const {
    return now.ailments.paralyzed > 0 || now.ailments.incapacitated > 0 ||
           now.wounds.state >= State::unconscious;
  }

  Arena& arena;
  Play& play;
  Fight& fight;
  const Rules& rules;
  Profiles profiles;
  int at;
  Fighter& now;
  const Profile& is;
};

// Damage, by how it bears on its target.
struct Harms {
  int plain = 0;
  int energy = 0;
  int weak = 0, positive = 0;  // which she takes twice

  [[nodiscard]] int total() const { return plain + energy + 2 * (weak + positive); }
  void add(int amount, Energy type, const Combatant& to);
};

// "14 + 2 = 16"
std::string sum_of(int die, int bonus);

inline int temporary_left(const Profile& profile, const Fighter& now) {
  return profile.temporary.value_or(0) - now.temporary_spent.value_or(0);
}
// What she spends on the roll that has this key, before it is made. Automatic fighters spend none.
Boost ask_boost(const Combatant& who, std::string_view key);

int save_bonus(const Combatant& who, Save save);
bool saves(const Combatant& who, const Ask& ask, Save save, int dc, int more = 0);

void roll_hit_points(const Combatant& who);
// Off her pool in a duel, and otherwise off her hit points.
void wound(const Combatant& who, const Harms& harms);
void subdue(const Combatant& who, int amount);
void mend(const Combatant& who, int amount, bool own_ground);
void drain(const Combatant& who, int energy);
void weaken(const Combatant& who, Ability ability, int amount);

// `certain` is what she cannot save against.
void afflict(const Combatant& by, int arm, const Combatant& who, std::optional<Affliction> certain);
// Regeneration, fire, and the second save of the incapacitated.
void begin_turn(const Combatant& who);
// Counts a round off her ailments.
void recover(const Combatant& who);
// The turn of one who is down.
void lie(const Combatant& who);

}  // namespace kiai::touhou

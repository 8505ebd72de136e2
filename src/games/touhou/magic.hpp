#pragma once

#include "games/touhou/build.hpp"

// Spells and powers: who can learn them, at what price, and their numbers.
namespace kiai::touhou {

// By the Magic or Psionics attribute, or as a racial ability.
int magic_points(int dc, const Rules& rules);
int energy_cost(int dc, const Rules& rules);
int most_augments(const Spell& power, int dc, int manifester_level, const Rules& rules);
// Before the caster's ability modifier.
Sum save_dc(const Spell& spell, const Rules& rules);

Ability casting_ability(const Build& build, const Casting& casting);
// False if a blank score could be the one that she casts with.
bool knows_casting_ability(const Build& build, const Casting& casting);
int caster_level(const Build& build, const Attribute& casting);
// Her highest, in spells and not powers.
int caster_level(const Build& build);
bool is_psionic(const Build& build);
bool is_on_lists(const Spell& spell, const Casting& casting);
bool suits(const Spell& spell, const Theme& theme);
bool needs_second_theme(const Build& build);
std::vector<const Feat*> metamagic_feats(const Rules& rules);
// The rank of dynamic casting that she had at a level, with bought ranks spread evenly.
int dynamic_rank_at(const Build& build, int level);

// A spell goes into slots while they last, and otherwise is bought with magic points.
class Spellbook {
 public:
  struct Known {
    const Spell* spell;
    const Attribute* by;
    const Version* version = nullptr;
  };

  explicit Spellbook(const Build& build);

  // The attribute by which she could learn one more, or null.
  [[nodiscard]] const Attribute* room_for(const Spell& spell) const;
  void learn(const Spell& spell);

  std::vector<Known> known;
  Budget slots{"spell slots"};
  Budget points{"magic points"};
  Findings findings;

 private:
  void learn(const Version& version);
  [[nodiscard]] Bar bar(const Spell& spell, int dc, std::size_t casting) const;
  [[nodiscard]] int left_for(const Spell& spell, std::size_t casting) const;

  const Build& build_;
  std::vector<int> points_left_;  // of each of her castings
};

}  // namespace kiai::touhou

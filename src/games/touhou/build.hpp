#pragma once

#include <span>

#include "games/touhou/character.hpp"

namespace kiai::touhou {

using Levels = std::span<const Lot<Class>>;

constexpr int kMostRanks = 200;  // whatever the GM allows

int total_level(Levels classes);
// A prestige class, or else the one with most levels.
const Class& best_known(Levels classes);
// Never her first.
int levels_lost(const Character& who);
// The sum over some classes of base attack, or of a base save.
int progress(Levels classes, const Progression* Class::* which);
// The character points that a class has given by a level.
int class_points(const Class& of, int level);

// Whether it is a thing, which can be found or lost.
inline bool is_possession(const Offer& offer) { return offer.aisle >= Aisle::wondrous; }

// All that a character has from race, classes, purchases and items, gathered so that any rule can
// look it up at once. It is cheap enough to make afresh after every change.
class Build {
 public:
  Build(const Character& character, const Rules& in_force)
      : Build(character, character.purchases, in_force) {}
  // With other purchases than her own.
  Build(const Character& character, const Basket<Offer>& purchases, const Rules& in_force);

  const Character& who;
  const Rules& rules;
  const int level;

  void buy(const Offer& offer, int count = 1);
  // A change that nobody pays for: a pin's, or the GM's.
  void shift_bought(Ability ability, int by) { bought_scores_[ability] += by; }

  // They count for her numbers, but meet no prerequisite and pay for nothing.
  void add_quick_attributes();
  // Those that a reincarnation took leave her numbers, but what they bought and granted stays.
  void lose_levels();
  [[nodiscard]] int levels_lost() const { return levels_lost_; }
  // Her classes without them.
  [[nodiscard]] Levels classes() const { return levels_lost_ > 0 ? kept_ : who.classes; }
  // Learns what a copy from paper left blank. Such a fact holds only a neutral stand-in.
  void heed_blanks(FunctionRef<bool(std::string_view key)> is_known);
  [[nodiscard]] bool knows(Ability ability) const { return blank_scores_[ability] == 0; }
  [[nodiscard]] bool knows_scores() const;
  [[nodiscard]] bool knows_alignment() const { return knows_alignment_; }

  [[nodiscard]] const Basket<Offer>& bought() const { return bought_; }
  [[nodiscard]] const Basket<Offer>& granted() const { return granted_; }
  // Both together, those granted first.
  [[nodiscard]] Basket<Offer> held(Aisle aisle) const;
  [[nodiscard]] Basket<Offer> possessions() const;
  // Those of them all that add to a skill.
  [[nodiscard]] const std::vector<const Offer*>& aids() const { return aids_; }
  [[nodiscard]] int ranks(const Offer& offer) const { return ranks_[offer.position]; }
  [[nodiscard]] const std::vector<const Heritage*>& heritages() const { return heritages_; }
  [[nodiscard]] const std::vector<const Attribute*>& castings() const { return castings_; }
  [[nodiscard]] const Size& size() const { return *size_; }
  [[nodiscard]] bool is_class_skill(const Skill& skill) const;

  [[nodiscard]] int boon(Boon which) const { return boons_.*which; }
  // Adds a term for each thing that gives it, `times` over.
  Sum& add_boons(Sum& sum, Boon which, int times = 1) const;

  [[nodiscard]] bool lacks(Ability ability) const {
    return ability == Ability::con && who.race->construct;
  }
  [[nodiscard]] int bought_score(Ability ability) const { return bought_scores_[ability]; }
  [[nodiscard]] int score(Ability ability) const {
    return bought_scores_[ability] + boons_[ability];
  }
  [[nodiscard]] int modifier(Ability ability) const {
    return lacks(ability) ? 0 : (score(ability) >> 1) - 5;
  }

 private:
  void inherit(const Heritage* heritage);
  void grant(const Offer& offer, int count);
  void gain(const Offer& offer, int count);
  void gain(const Boons& boons, int times);

  std::vector<const Heritage*> heritages_;
  std::vector<const Attribute*> castings_;  // the dynamic ones first
  std::vector<const Offer*> aids_;
  Basket<Offer> granted_, bought_;
  std::vector<std::int16_t> ranks_;  // by position
  Basket<Attribute> quick_;
  Basket<Class> kept_;
  int levels_lost_ = 0;
  Boons boons_;
  Scores bought_scores_;
  Scores blank_scores_;  // 1 for each
  bool knows_alignment_ = true;
  const Size* size_;
};

}  // namespace kiai::touhou

#pragma once

#include <optional>

#include "games/oa/character.hpp"
#include "rules/play.hpp"

// Who may be what: race, class, alignment, level and scores against each other.
namespace kiai::oa {

// What is settled of a character so far. Null and 0 are still open.
struct Outline {
  const Race* race = nullptr;
  const Animal* animal = nullptr;
  const Spirit* spirit = nullptr;
  const Class* class_ = nullptr;
  const Class* cover = nullptr;
  const Alignment* alignment = nullptr;
  const BirthRank* rank = nullptr;
  Scores scores;  // final ones
  int level = 0;
  int cover_level = 0;
  std::optional<int> xp;
  int past_limit = 0;  // levels that a wish allows over the race's limit
  int bequest = 0;     // points of the last character's honor, not yet spent
  bool born = false;   // into a known family, which settles the race and the rank

  // As the character began, before any change of class or of scores.
  static Outline of(const Character& character);
  // For one class that was taken up later.
  static Outline of(const Character& character, const Career& later);

  [[nodiscard]] const Class* outward() const { return class_->covers.empty() ? class_ : cover; }
  // Whether all that modifies a score is settled.
  [[nodiscard]] bool has_body() const;
  [[nodiscard]] int modifier(Ability ability) const;
};

// The final scores that an outline allows, and who sets each end.
struct Limits {
  int least = 1;
  int most = 25;
  const Row* least_by = nullptr;
  const Row* most_by = nullptr;
};
Limits race_limits(const Outline& outline, Ability ability);
Limits class_limits(const Outline& outline, Ability ability);

// The rules that what is settled breaks.
void check_outline(Findings& findings, const Outline& outline, const Rules& rules);

// Looks for a legal way to finish an outline.
class Prospects {
 public:
  // `also` is one more test of each outline, such as whether the rolls suffice.
  Prospects(const Play& play, const Rules& rules, FunctionRef<Bar(const Outline&)> also = {})
      : play_(play), rules_(rules), also_(also) {}

  // None if there is a way; otherwise what stopped the attempt that got furthest.
  [[nodiscard]] Bar obstacle(const Outline& outline) const;

 private:
  template <class R, class Rows>
  [[nodiscard]] Bar obstacle(Outline outline, const R* Outline::* field, const Rows& rows) const;

  const Play& play_;
  const Rules& rules_;
  FunctionRef<Bar(const Outline&)> also_;
};

// The outline that the pins give. Refuses pins that contradict each other.
// A replacement has the race and rank of the `sibling`, and level 1.
Outline pinned_outline(Play& play, const Rules& rules, const Character* sibling = nullptr);
// Asks for race and class, barring what has no prospects.
void choose_race_and_class(Play& play, const Rules& rules, const Prospects& prospects,
                           Outline& outline);
const Alignment& choose_alignment(Play& play, const Rules& rules, const Outline& outline);

std::string_view name_of(Ability ability);  // "Strength"

}  // namespace kiai::oa

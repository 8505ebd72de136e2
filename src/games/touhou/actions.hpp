#pragma once

#include "games/touhou/build.hpp"
#include "games/touhou/checks.hpp"
#include "games/touhou/condition.hpp"
#include "rules/action.hpp"

// A character's actions, and what they have in common.
namespace kiai::touhou {

std::vector<Action> advancement_actions();
std::vector<Action> spending_actions();
std::vector<Action> check_actions();
std::vector<Action> casting_actions();
std::vector<Action> health_actions();
std::vector<Action> treasure_actions();
std::vector<Action> using_actions();
std::vector<Action> crafting_actions();
std::vector<Action> broomstick_actions();
std::vector<Action> sky_actions();
std::vector<Action> actions();

constexpr Range kDcs{0, 200};
constexpr int kUsualDc = 15;

// With today's ability damage, fatigue and quick attributes, and the GM's changes to her scores.
Build as_she_stands(const Scene& scene, const Character& who, const Rules& rules);
Vitals vitals_of(Scene& scene, const Character& who);

// Null if a pack has removed it.
const Offer* offer_for(Knack knack, const Rules& rules);
int ranks_of(const Build& build, Knack knack);
// Refuses if a pack has removed it.
const Skill& skill_for(Knack knack, const Rules& rules);
int bonus_in(const Scene& scene, const Build& build, const Skill& skill);

Bar bar_dead(const Character& who, const Rules& rules);
// Also if she is dying or unconscious.
Bar bar_helpless(const Character& who, const Rules& rules);

// What a change would break that is not broken yet.
class Trial {
 public:
  Trial(const Scene& scene, const Character& who, const Rules& rules);

  [[nodiscard]] Bar bar(const Character& changed) const;

 private:
  [[nodiscard]] Findings findings_of(const Character& who) const;

  const Rules& rules_;
  std::vector<std::string> blanks_;
  Findings before_;
};
// Those of `after` whose rule is broken more often than it was, in words of their own.
Findings new_among(const Findings& after, const Findings& before);

// Takes away her counterpsionic feats, and gives nothing back for them. Returns their names.
std::vector<std::string> drop_counterpsionics(Character& who);
// Whether she has psionics now, and had none as she `was`.
bool has_awakened(const Build& now, const Character& was);
// Drops them if so, and tells of it.
void cancel_counterpsionics(Scene& scene, Character& who, const Character& was, const Rules& rules);

Boost ask_boost(Scene& scene, Character& who, const Rules& rules, bool long_term = false);
void spend_temporary(Scene& scene, Character& who, int points);

// "Spot: 14 + 5 = 19 against DC 15, a success."
void tell_check(Scene& scene, std::string_view what, const Check& check);
bool make_save(Scene& scene, const Build& build, const Ask& ask, Save save, int dc,
               Boost boost = {});

// Tells how her wounds and energy differ from what they were.
void tell_changes(Scene& scene, const Character& who, const Condition& before, Vitals vitals);
// Each changes her, and tells of it.
void hurt(Scene& scene, Character& who, int amount, Harm harm, const Rules& rules);
void spend_energy(Scene& scene, Character& who, int amount, const Rules& rules);
void damage_ability(Scene& scene, Character& who, Ability ability, int amount, const Rules& rules);
// Puts it on her sheet, if it is of a kind that lasts.
void linger(Scene& scene, Character& who, const Hazard& hazard);
// `times` counts the exposures before this one.
void suffer(Scene& scene, Character& who, const Hazard& hazard, const Rules& rules, int times = 0);
void enter_weather(Scene& scene, Character& who, const Hazard& weather, const Rules& rules,
                   int exposures = 1);
// Of the one that she rides, if she has one. A negative amount mends it.
void wear_broomstick(Scene& scene, Character& who, int amount, const Rules& rules);
// Never below 0.
void change_wealth(Scene& scene, Character& who, int by);
// What a spell does: in kiai's words if it has any, and otherwise the group's.
void tell_effect(Scene& scene, const Spell& spell);

// Refuses a total outside `range`.
void add_within(int& total, std::int64_t amount, Range range, std::string_view what);

}  // namespace kiai::touhou

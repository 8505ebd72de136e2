#pragma once

#include "games/touhou/build.hpp"

// Whether a character is legal. Each check serves the question that asks for its part, and `audit`.
namespace kiai::touhou {

// Reprices all the purchases.
Review review_purchases(const Build& build);

// The first prerequisite of a feat, trick or option that she does not meet.
Bar unmet(const Offer& offer, const Build& build);
Bar bar_race(const Class& wanted, const Race& race);
// Those of her prestige classes, each against the levels that came before it.
void review_requirements(Findings& findings, const Build& build);
// The levels of its usual forerunner that lead into a prestige class.
int entry_level(const Class& prestige, const Rules& rules);

// All that no purchase could put right. With no `level`, any total will do.
Review review_classes(const Basket<Class>& classes, std::optional<int> level, const Race& race,
                      const Rules& rules);
Review review_class_skills(const Basket<Skill>& skills, const Rules& rules);
Review review_links(const Build& build, std::span<const Link> links);
Review review_race_traits(const Character& who, const Rules& rules);

// Names the shortfall, if there is one.
void overspent(Findings& findings, const Rule& rule, const Budget& budget);
void append(Findings& findings, Findings more);

// So many different things, and no more.
template <class R>
Review review_choices(const Basket<R>& basket, int allowed, std::string_view what);

}  // namespace kiai::touhou

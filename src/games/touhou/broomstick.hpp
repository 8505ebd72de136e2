#pragma once

#include "games/touhou/card.hpp"

namespace kiai::touhou {

struct Broomstick {
  const BroomModel* model = nullptr;
  Basket<Offer> fittings;  // accessories and runes
  std::optional<bool> handed_over;
};
BOOST_DESCRIBE_STRUCT(Broomstick, (), (model, fittings, handed_over))

// The first among some purchases, with all their fittings. It has no model if there is none.
Broomstick broomstick_in(const Basket<Offer>& purchases);

Review review(const Broomstick& broom, const Rules& rules);
Sum ride_number(const Broomstick& broom, int Ride::* which);
// At least 1.
int full_hp(const Broomstick& broom);
int feet_a_round(int mph);
int chase_squares(int mph);
// "80 mph, handling 5/7; Flight Varnish"
std::string summary(const Broomstick& broom);

// Adds some fittings that go together, worth `minor_items` at most.
void suggest_fittings(Broomstick& broom, int minor_items, Chance& chance, const Rules& rules);
Broomstick create_broomstick(Play& play, const Rules& rules);

void describe(Sheet& sheet, const Broomstick& broom, const Rules& rules);
void audit(Findings& findings, const Broomstick& broom, const Rules& rules);
void verify(const Broomstick& broom, const Rules& rules);

}  // namespace kiai::touhou

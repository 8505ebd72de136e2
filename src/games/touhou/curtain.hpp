#pragma once

#include "games/touhou/rules.hpp"
#include "rules/picture.hpp"

// Where the bullets of a card are at one instant. Lengths are in the card's picture, which is 500
// wide, and are measured from the caster.
namespace kiai::touhou {

struct Bullet {
  picture::Point at;
  double heading = 0;  // in degrees, clockwise from the right
  double scale = 1;
  int ink = 0;  // which of the card's three colours
  bool faint = false;
};

struct Beam {
  std::vector<picture::Point> points;
  double width = 1;
  int ink = 0;
};

struct Curtain {
  std::vector<Beam> beams;
  std::vector<Bullet> bullets;
  std::vector<const Pattern*> patterns;  // those that it shows
};

// The same for the same card, and for hardly any other.
std::uint64_t fingerprint(const Card& card);

Curtain weave_curtain(const Card& card, const Rules& rules);

picture::Point polar(double radius, double degrees, picture::Point centre = {});

}  // namespace kiai::touhou

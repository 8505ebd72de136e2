#pragma once

#include <string>
#include <vector>

#include "games/oa/character.hpp"
#include "rules/sum.hpp"

// What race and class give by level.
namespace kiai::oa {

struct Held {
  const Feature* feature;
  int level;  // of the class that gives it

  [[nodiscard]] int figure() const { return feature->figure ? feature->figure->at(level) : 0; }
  [[nodiscard]] std::string text() const;
};

// Whether those whom it is for have it at this level.
bool has_at(const Rules& rules, const Feature& feature, int level);
std::vector<Held> features(const Subject& subject);

// A term for each feature that has this effect, times `sign`.
Sum effect_of(const Subject& subject, Effect effect, int sign = 1);

// A percentage chance that a class gives.
struct Talent {
  std::string key;
  std::string_view name;
  Sum chance;
};
std::vector<Talent> talents(const Subject& subject);

}  // namespace kiai::oa

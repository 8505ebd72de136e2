#pragma once

#include <string>

#include "games/oa/foes.hpp"

// A foe that is typed in from a few numbers.
namespace kiai::oa {

struct TypedFoe {
  std::string name;
  BodySize size{};
  Breed breed{};
  Foe numbers;
};
BOOST_DESCRIBE_STRUCT(TypedFoe, (), (name, size, breed, numbers))

TypedFoe create_foe(Play& play, const Rules& rules);
void describe(Sheet& sheet, const TypedFoe& foe, const Rules& rules);
inline void audit(Findings& /*findings*/, const TypedFoe& /*foe*/, const Rules& /*rules*/) {}
void verify(const TypedFoe& foe, const Rules& rules);

}  // namespace kiai::oa

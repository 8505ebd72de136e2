#include "games/oa/warfare.hpp"

#include "base/error.hpp"

namespace kiai::oa {

const Warfare& warfare() { refuse("kiai does not run this game's fights."); }

}  // namespace kiai::oa

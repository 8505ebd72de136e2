#include "games/samurai/warfare.hpp"

#include "base/error.hpp"

namespace kiai::samurai {

const Warfare& warfare() { refuse("kiai does not run this game's fights."); }

}  // namespace kiai::samurai

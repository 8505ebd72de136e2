#include "games/touhou/warfare.hpp"

#include "base/error.hpp"

namespace kiai::touhou {

const Warfare& warfare() { refuse("kiai does not run this game's fights."); }

}  // namespace kiai::touhou

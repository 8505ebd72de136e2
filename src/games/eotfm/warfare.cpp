#include "games/eotfm/warfare.hpp"

#include "base/error.hpp"

namespace kiai::eotfm {

const Warfare& warfare() { refuse("kiai does not run this game's fights."); }

}  // namespace kiai::eotfm

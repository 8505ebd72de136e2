#include "games/oa/fight.hpp"
#include "games/oa/game.hpp"
#include "rules/define_fight.hpp"

namespace kiai::oa {
namespace {

constexpr auto kOptions = std::to_array<PinHelp>({
    {"surprise",
     "Who rolls for surprise: none, rolled (both), iaijutsu (both, as a peaceful meeting turns "
     "violent), or side-1 or side-2, which is ambushed"},
    {"distance", "The feet between the sides; 0 begins in melee"},
    {"mounted", "One of none, side-1, side-2 and both"},
    {"subdue", "Who strikes to subdue: none, side-1, side-2 or both"},
    {"armor_types", "Yes to adjust each weapon's attacks by the armor that it meets"},
    {"psychic_duel", "Yes to begin with one, between the first of each side"},
    {"meditated", "With the Ki variant: whether there was time to raise powers beforehand"},
});

}  // namespace

const Warfare& warfare() {
  static const Warfare all = make_warfare<Fight, Profile, Rules>(kOptions);
  return all;
}

}  // namespace kiai::oa

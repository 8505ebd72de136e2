#include "games/touhou/fight.hpp"
#include "games/touhou/game.hpp"
#include "rules/define_fight.hpp"

namespace kiai::touhou {
namespace {

constexpr auto kOptions = std::to_array<PinHelp>({
    {"mode", "duel, ordinary or air. Two who have spell cards duel, unless this says otherwise"},
    {"no_armor", "Yes to leave out armor and force fields"},
    {"incorporeal", "Which side has no bodies, as ghosts: none, side-1, side-2 or both"},
    {"insubstantial.1", "Yes if that fighter uses her Insubstantial, and is incorporeal"},
    {"cards", "In a duel, the number of cards agreed on"},
    {"wager", "What a duel is for"},
    {"challenger", "side-1, side-2 or toss. The other duellist chooses who begins"},
    {"rematch", "Yes if the duellists know each other's cards, and the challenger chooses"},
    {"exhibition", "Yes for a duel in which bombs cost no experience"},
    {"distance", "In a duel or in the air, the feet between the sides"},
    {"scale, altitude", "In the air: character or chase, and the fliers' height in feet"},
    {"load.1", "In the air, a flier's load: light, medium or heavy"},
});

}  // namespace

const Warfare& warfare() {
  static const Warfare touhou = make_warfare<Fight, Profile, Rules>(kOptions);
  return touhou;
}

}  // namespace kiai::touhou

#include <array>

#include "games/eotfm/fight.hpp"
#include "games/eotfm/game.hpp"
#include "rules/define_fight.hpp"

namespace kiai::eotfm {
namespace {

constexpr auto kOptions = std::to_array<PinHelp>({
    {"apart", "Rounds of missiles before the sides meet"},
    {"spending", "When automatic fighters spend Honor and Infamy: freely, to-live or never"},
    {"faces", "Whether faces can be seen, so that a point can spoil an enemy's roll"},
    {"at_home", "Whether Honor in the home town counts"},
    {"knockout", "Whether 0 hit points is only a knockout"},
});

}  // namespace

void set_up(Play& play, Field field) {
  constexpr Range kRoundsApart{0, 20};
  Fight& fight = field.fight;
  fight.apart = play.number({"apart", "Rounds of missiles before the sides meet"}, kRoundsApart, 0);
  fight.spending = play.choose<Spending>({"spending", "Automatic fighters spend Honor and Infamy"},
                                         {.rank = [](Spending) { return 0; }});
  fight.faces = play.confirm({"faces", "Can faces be seen?"}, 100);
  fight.at_home = play.confirm({"at_home", "Is it in the home town?"}, 0);
  fight.knockout = play.confirm({"knockout", "Is 0 hit points only a knockout?"}, 0);
}

const Warfare& warfare() {
  static const Warfare kWarfare = make_warfare<Fight, Profile, Rules>(kOptions);
  return kWarfare;
}

}  // namespace kiai::eotfm

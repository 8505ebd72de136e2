#include <array>

#include "games/samurai/fight.hpp"
#include "games/samurai/game.hpp"
#include "rules/define_fight.hpp"

namespace kiai::samurai {
namespace {

constexpr auto kOptions = std::to_array<PinHelp>({
    {"apart", "Rounds of archery before the sides meet"},
    {"mounted,surprised,high_ground,cover",
     "Which sides: none, first (or side-1), second (or side-2) or both"},
    {"darkness", "Whether it is dark"},
    {"passions", "Whether automatic fighters call on a passion"},
});

// The other games call them "side-1" and "side-2".
Sides choose_sides(Play& play, const Ask& ask) {
  const std::vector<std::string>& ids = ids_of<Sides>();
  const std::array<std::vector<std::string>, 4> aka = {{{}, {"side-1"}, {"side-2"}, {}}};
  const auto option = [&](int at) { return Option{.id = ids[at], .aka = aka[at]}; };
  return static_cast<Sides>(play.choose(ask, Options{static_cast<int>(ids.size()), option},
                                        {.rank = [](int) { return 0; }}));
}

}  // namespace

void set_up(Play& play, Field field) {
  constexpr Range kRoundsApart{0, 20};
  const auto sides = [&](const Ask& ask) { return choose_sides(play, ask); };
  Fight& fight = field.fight;
  fight.apart = play.number({"apart", "Rounds of archery before the sides meet"}, kRoundsApart, 0);
  fight.mounted = sides({"mounted", "Side on horseback"});
  fight.surprised = sides({"surprised", "Side taken by surprise"});
  fight.high_ground = sides({"high_ground", "Side on high ground"});
  fight.cover = sides({"cover", "Side with cover from arrows"});
  fight.darkness = play.confirm({"darkness", "Is it dark?"}, 0);
  fight.passions = play.confirm({"passions", "Do automatic fighters call on a passion?"}, 0);
  for (int at = 0; Fighter & fighter : fight.fighters)
    saddle_up(fight, fighter, field.profiles[at++]);
}

const Warfare& warfare() {
  static const Warfare kWarfare = make_warfare<Fight, Profile, Rules>(kOptions);
  return kWarfare;
}

}  // namespace kiai::samurai

#include "games/oa/world.hpp"

#include "games/oa/monsters.hpp"
#include "games/oa/npc.hpp"
#include "games/oa/treasure.hpp"
#include "games/oa/typed_foe.hpp"
#include "games/oa/year.hpp"
#include "rules/define_game.hpp"

namespace kiai::oa {
namespace {

constexpr auto kTreasurePins = std::to_array<PinHelp>({
    {"type", "A treasure type from a to z, or monetary for what a map leads to"},
    {"creatures", "How many carry it, for types j to n"},
    {"fen, gems", "All the coins together, or how many gems"},
    {"name", "What to call the hoard"},
});

constexpr auto kMagicItemPins = std::to_array<PinHelp>({
    {"kind", "A row of oa/magic-items, such as potion, oriental, armor or weapon"},
    {"item", "A row of oa/oriental-items or oa/changed-items"},
    {"weapon, armor", "The ordinary item that it is, such as katana or o-yoroi"},
    {"weapon_class", "One of sword, bow, melee, missile, martial-arts and ninja"},
    {"property", "A property of a weapon or armor, such as plus-2, quality or speed"},
    {"special", "A row of oa/special-armor, for a suit or a shield"},
    {"rare_property", "A weapon's property that no roll gives: silence, quality or speed"},
    {"charges", "The charges of an item that has them"},
    {"name", "What to call the item"},
});

constexpr auto kMonsterPins = std::to_array<PinHelp>({
    {"monster", "A row of oa/monsters, such as kappa, oni or wako"},
    {"number", "How many there are, without their leaders"},
    {"hit_dice", "Their hit dice, where the book gives a choice"},
    {"lair", "Yes or no: whether they are in their lair, with its treasure"},
    {"style", "The martial style of a kappa or a humanoid tengu"},
});

constexpr auto kNpcPins = std::to_array<PinHelp>({
    {"role",
     "A row of oa/npc-roles, such as bandit, guard, peasant, merchant, magistrate or ronin"},
    {"level", "The level, for a role that has a class"},
    {"weapon", "The weapon, for a role of level 0"},
    {"homeland", "The land that the name comes from"},
    {"name, sex, quirk, motive, hp, fen", "As it says"},
});

constexpr auto kFoePins = std::to_array<PinHelp>({
    {"name, hp, ac", "As it says"},
    {"hit_dice", "They give its attack matrix, saves and experience; 0 is less than one"},
    {"attacks, to_hit, damage", "Its attacks a round, their bonus, and dice such as 1d8+2"},
    {"move", "In inches"},
    {"size", "One of medium, small and large"},
    {"build", "One of humanoid, giant, goblin, monster and beast"},
});

constexpr auto kYearPins = std::to_array<PinHelp>({
    {"land", "One of kozakura, wa, shou-lung, tu-lung, steppe, forest and jungle"},
    {"place, month.1.place",
     "Where the party is, all year or in one month: court, city, rural, wilderness, ocean or none"},
    {"event, month", "The year's event, or the month in which it begins"},
    {"months", "How long the year's event lasts, if the book rolls for that"},
    {"month.1.event", "A month's event, from the column that the year calls for"},
    {"violence_left, disaster_left", "The months of either that remain from the year before"},
});

}  // namespace

std::vector<Maker> world_makers() {
  return {
      make_maker({"treasure", "A hoard of any treasure type", kTreasurePins}, create_treasure),
      make_maker({"magic-item", "A magic item, and who may use it", kMagicItemPins},
                 create_magic_item),
      make_maker({"monster", "Monsters, with their leaders, lair and experience", kMonsterPins,
                  /*catalogue_key=*/"monster"},
                 create_monster),
      make_maker({"npc", "A person by role, with a quirk and a motive", kNpcPins,
                  /*catalogue_key=*/"role"},
                 create_npc),
      make_maker({"foe", "A foe for a fight, from a few numbers", kFoePins}, create_foe),
      make_maker({"year", "A calendar of yearly, monthly and daily events", kYearPins}, create_year,
                 year_actions),
  };
}

}  // namespace kiai::oa

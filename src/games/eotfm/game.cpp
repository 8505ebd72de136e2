#include "games/eotfm/game.hpp"

#include <array>

#include "games/eotfm/equipment.hpp"
#include "games/eotfm/life_path.hpp"
#include "games/eotfm/limits.hpp"
#include "rules/define_game.hpp"

namespace kiai::eotfm {
namespace {

constexpr std::array kRules = {&kScores, &kSwitch, &kLifePath,    &kMagic,
                               &kLoad,   &kMoney,  &kNinjaWeapons};

constexpr auto kPins = std::to_array<PinHelp>({
    {"name,sex,age,looks", "Who the character is"},
    {"str,dex,con,int,wis,cha", "An ability's final score"},
    {"hp,honor,infamy", "A final value"},
    {"money", "The money in hand; gear then costs nothing"},
    {"roll.str,roll.money", "One of the seven rolls, for an ability that is not set"},
    {"switch,switch_with", "The two rolls that change places, or none"},
    {"social_class", "The parents' class: samurai, peasant, artisan, merchant or below"},
    {"childhood,adolescence", "A fate, by name or by roll"},
    {"genin,ronin", "Whether the life path ends so: true or false"},
    {"magic,tradition", "The magical ability, in any words, and buddhist or shinto"},
    {"gear", "What is bought, as katana,rope,rations:2,... and anything unlisted"},
});

constexpr auto kRulings = std::to_array<PinHelp>({
    {"switch_money",
     "The post lets a player \"switch one\" of seven rolls, and counts money \"after any "
     "switching\". If off, the roll for money stays where it fell."},
    {"halve_twice",
     "Both tables of those below the class system halve starting cash. If off, it is halved only "
     "once for a character who rolls on both."},
});

}  // namespace

Game game() {
  return {
      .id = "eotfm",
      .name = "Empire of the Flaming Moon",
      .data = embedded(),
      .rules = kRules,
      .rulings = kRulings,
      .read_rules = read_rules<Rules>,
      .makers = {make_maker({Kind::kCharacter, "A character with a life path", kPins}, create)},
  };
}

}  // namespace kiai::eotfm

#include "games/eotfm/game.hpp"

#include <array>

#include "games/eotfm/actions.hpp"
#include "games/eotfm/equipment.hpp"
#include "games/eotfm/foe.hpp"
#include "games/eotfm/life_path.hpp"
#include "games/eotfm/limits.hpp"
#include "games/eotfm/npc.hpp"
#include "rules/define_game.hpp"

namespace kiai::eotfm {
namespace {

constexpr std::array kRules = {&kScores, &kSwitch,       &kLifePath, &kMagic,  &kLoad,
                               &kMoney,  &kNinjaWeapons, &kPoints,   &kAwake,  &kAdvancement,
                               &kReturn, &kChanges,      &kFunds,    &kWeapons};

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

constexpr auto kVisitorPins = std::to_array<PinHelp>({
    {"from", "Any kiai character, whose sheet gives the keys below"},
    {"from.game,from.name,from.sex,from.age,from.looks,from.race", "Who that is"},
    {"from.class,from.level,from.culture,from.siz", "What is noted of the life at home"},
    {"from.str,from.dex,from.con,from.int,from.wis,from.cha,from.app,from.hp",
     "The numbers; APP stands in for CHA"},
    {"from.fen,from.money", "The foreign money"},
    {"name,sex,age,looks,home,calling,race", "Who the visitor is, and from where"},
    {"appear_human", "Whether a non-human looks human, and loses all racial abilities"},
    {"str,dex,con,int,wis,cha,hp,attack", "A final value; attack is the bonus of class and level"},
    {"money", "What the foreign money is exchanged for"},
    {"magic", "Any spells or abilities, in words"},
    {"magic_items,magic_items_are", "Their names, and mundane or stored"},
    {"gear", "What is brought along, as katana,rope and anything unlisted"},
});

constexpr auto kNpcPins = std::to_array<PinHelp>({
    {"role", "A row of roles: bandit, guard, peasant, merchant, magistrate, ronin and more"},
    {"name,sex,quirk,motive", "Who it is"},
    {"hp,score,weapon", "Hit points, the score for any check, and the weapon"},
});

constexpr auto kFoePins = std::to_array<PinHelp>({
    {"name,hp,ac", "What it is, its hit points and its armor class"},
    {"attack,damage", "Its bonus to hit, and its dice, as 1d6+1"},
    {"attacks,ranged", "How many it makes in a round, and whether they reach from afar"},
});

constexpr auto kRulings = std::to_array<PinHelp>({
    {"switch_money",
     "The post lets a player \"switch one\" of seven rolls, and counts money \"after any "
     "switching\". If off, the roll for money stays where it fell."},
    {"halve_twice",
     "Both tables of those below the class system halve starting cash. If off, it is halved only "
     "once for a character who rolls on both."},
});

std::vector<Action> actions() {
  return all_of({check_actions(), health_actions(), advancement_actions(), trade_actions()});
}

std::vector<Maker> makers() {
  return {make_maker({Kind::kCharacter, "A character with a life path", kPins}, create, actions),
          make_maker({.id = "visitor",
                      .summary = "A character from another campaign",
                      .pins = kVisitorPins,
                      .another_way_to_a_character = true},
                     admit_visitor, actions),
          make_maker({"npc", "Someone met along the way, by role", kNpcPins, "role"}, create_npc),
          make_maker({"foe", "An opponent typed in from a few numbers", kFoePins}, create_foe)};
}

}  // namespace

Game game() {
  return {
      .id = "eotfm",
      .name = "Empire of the Flaming Moon",
      .data = embedded(),
      .rules = kRules,
      .rulings = kRulings,
      .read_rules = read_rules<Rules>,
      .makers = followed_by(makers(), trial_makers()),
      .warfare = warfare,
  };
}

}  // namespace kiai::eotfm

#include "games/samurai/game.hpp"

#include <array>

#include "games/samurai/actions.hpp"
#include "games/samurai/foe.hpp"
#include "games/samurai/limits.hpp"
#include "games/samurai/npc.hpp"
#include "rules/define_game.hpp"

namespace kiai::samurai {
namespace {

constexpr std::array kRules = {&kCulturalLimits, &kStatisticPoints, &kStartingLimits, &kOutfit,
                               &kSkillPoints,    &kTraining,        &kGrowth,         &kBonusPoints,
                               &kGiven,          &kTraitPairs,      &kAble,           &kOnePassion,
                               &kFirstAid,       &kWinterTraining,  &kMeans,          &kMarriage,
                               &kTactics};

constexpr auto kPins = std::to_array<PinHelp>({
    {"name,sex,looks,region,liege", "Who the samurai is, and whom he or she serves"},
    {"culture", "One of emishi, genji, heike and heian-kyo"},
    {"religion", "Either buddhist or shinto"},
    {"method", "How statistics are made: rolled or bought"},
    {"statistics", "What is bought, as siz:14,dex:10,str:13,con:14,app:9"},
    {"siz,dex,str,con,app", "A statistic's final value"},
    {"trait.ID,passion.ID,skill.ID", "A final value, as trait.valorous=17 or skill.kenjutsu=15"},
    {"father_class", "One of daimyo, hatamoto, gokenin, samurai, jizamurai, ronin and ashigaru"},
    {"luck.1,outfit,son_number", "What the family gives"},
    {"characteristic", "The skill that runs in the family"},
    {"skill_points", "How they are spent, as kenjutsu:8,bajutsu:5,..."},
    {"age", "The age at which play begins, from 15 to 34"},
    {"year.16.gains", "A year's training, as str,valorous,bajutsu:3"},
    {"kao", "The final Kao"},
    {"bonus_points", "How the point for each 1,000 Kao is spent"},
});

constexpr auto kDynastyPins = std::to_array<PinHelp>({
    {"years", "How many years pass, up to 300"},
    {"fortune", "The number from which they follow"},
    {"name,sex,age,culture,religion,father_class",
     "The founder, who takes any key of a new samurai"},
});

constexpr auto kNpcPins = std::to_array<PinHelp>({
    {"role", "A row of roles: bandit, guard, peasant, merchant, magistrate, ronin and more"},
    {"name,sex,quirk,motive", "Who it is"},
    {"siz,dex,str,con,app", "A statistic"},
    {"weapon,skill", "The weapon, and the skill with it"},
    {"valor,talent,knack", "The roll for Valorous; another skill, and its roll"},
});

constexpr auto kFoePins = std::to_array<PinHelp>({
    {"name,hp,armor,shield", "What it is, its hit points, and its points of armor and shield"},
    {"weapon", "One of sword, spear, other, bow and natural"},
    {"skill,damage", "Its skill with that, and its number of d6"},
    {"siz,con,dex,valor", "Against knockdown and major wounds"},
});

constexpr auto kRulings = std::to_array<PinHelp>({
    {"first_kao",
     "The page leaves starting Kao blank. If on, becoming a samurai is worth what knighting is in "
     "Pendragon, and so earns a first bonus point."},
    {"repeat_benefits",
     "\"Any three\" of a year's benefits is taken to mean three different ones. If on, any but the "
     "die of skill points may be taken more than once."},
    {"gentle_childhood",
     "By Pendragon's table only a fifth of children reach 15. If on, survival is rolled only for "
     "the first five years, and three fifths do."},
});

std::vector<Action> actions() {
  return all_of({check_actions(), kao_actions(), health_actions(), winter_actions(),
                 household_actions(), heir_actions()});
}

std::vector<Maker> makers() {
  return {
      make_maker({Kind::kCharacter, "A samurai for King Arthur Pendragon", kPins}, create, actions),
      make_maker({.id = "dynasty",
                  .summary = "A house through the years, and its present head",
                  .pins = kDynastyPins,
                  .another_way_to_a_character = true},
                 found_dynasty, actions),
      make_maker({"npc", "Someone met along the way, by role", kNpcPins, "role"}, create_npc),
      make_maker({"foe", "An opponent typed in from a few numbers", kFoePins}, create_foe)};
}

}  // namespace

Game game() {
  return {
      .id = "samurai",
      .name = "GENPEI samurai",
      .data = embedded(),
      .rules = kRules,
      .rulings = kRulings,
      .read_rules = read_rules<Rules>,
      .makers = followed_by(makers(), trial_makers()),
      .warfare = warfare,
      .currency = Currency{as_librae, parse_librae},
  };
}

}  // namespace kiai::samurai

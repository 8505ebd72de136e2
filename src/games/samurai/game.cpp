#include "games/samurai/game.hpp"

#include <array>

#include "games/samurai/limits.hpp"
#include "rules/define_game.hpp"

namespace kiai::samurai {
namespace {

constexpr std::array kRules = {&kCulturalLimits, &kStatisticPoints, &kStartingLimits, &kOutfit,
                               &kSkillPoints,    &kTraining,        &kGrowth,         &kBonusPoints,
                               &kGiven,          &kTraitPairs};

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

constexpr auto kRulings = std::to_array<PinHelp>({
    {"first_kao",
     "The page leaves starting Kao blank. If on, becoming a samurai is worth what knighting is in "
     "Pendragon, and so earns a first bonus point."},
    {"repeat_benefits",
     "\"Any three\" of a year's benefits is taken to mean three different ones. If on, any but the "
     "die of skill points may be taken more than once."},
});

}  // namespace

Game game() {
  return {
      .id = "samurai",
      .name = "GENPEI samurai",
      .data = embedded(),
      .rules = kRules,
      .rulings = kRulings,
      .read_rules = read_rules<Rules>,
      .makers = {make_maker({Kind::kCharacter, "A samurai for King Arthur Pendragon", kPins},
                            create)},
  };
}

}  // namespace kiai::samurai

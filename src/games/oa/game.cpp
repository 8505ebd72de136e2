#include "games/oa/game.hpp"

#include "games/oa/advancement.hpp"
#include "games/oa/create.hpp"
#include "games/oa/daily.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/living.hpp"
#include "games/oa/new_style.hpp"
#include "games/oa/sheet.hpp"
#include "games/oa/world.hpp"
#include "rules/define_game.hpp"

namespace kiai::oa {
namespace {

constexpr auto kCharacterPins = std::to_array<PinHelp>({
    {"race", "One of human, korobokuru, hengeyokai and spirit-folk"},
    {"animal", "A hengeyokai's animal, such as fox or raccoon-dog"},
    {"spirit", "The kind of spirit folk: bamboo, river or sea"},
    {"class",
     "One of barbarian, bushi, kensai, monk, ninja, samurai, shukenja, sohei, wu-jen and yakuza"},
    {"cover_class, cover_level", "A ninja's other class, or its level"},
    {"level, xp", "The level from 1 to 50, or the experience points"},
    {"alignment", "An alignment such as lawful-good or neutral"},
    {"method",
     "How abilities are rolled: 1 to 4, npc-ordinary, npc-averaged, npc-special or npc-important"},
    {"str, dex, con, int, wis, cha, com", "A final score; a warrior's Strength may be 18/76"},
    {"str_percentile", "The exceptional Strength of a warrior with 18"},
    {"hp, fen", "The hit points, or the money left in hand"},
    {"name, sex, age, looks", "As it says; the family name comes first"},
    {"height, weight", "In inches and pounds; some weapons are too large for the short or light"},
    {"homeland", "One of kozakura, wa, shou-lung, tu-lung, steppe, forest and jungle"},
    {"birth_rank", "A rank from outcast to 1st-rank, for those who have one"},
    {"has_family", "Yes or no, for a human bushi"},
    {"family_honor", "The honor of a family or a gang, for those who have one"},
    {"honor", "Personal honor, which a monk does not have"},
    {"honor_bonus", "The points that the honor of the player's last character adds to rolls"},
    {"gajin", "Yes for a foreigner, who has neither family nor honor"},
    {"weapon", "The chosen weapon of a kensai (or unarmed), sohei or wu jen"},
    {"specialization", "A list for a bushi or samurai; katana:2 is double"},
    {"style", "One of karate, kung-fu, tae-kwon-do, jujutsu and none"},
    {"maneuvers", "A list from the martial style, for those who have one"},
    {"weapons, skills", "A list of proficiencies"},
    {"spells, taboos", "A list for a wu jen"},
    {"prepared", "A list of the day's spells, for those who cast"},
    {"gear, worn", "A list of what is bought, or of the armor worn"},
});

constexpr auto kStylePins = std::to_array<PinHelp>({
    {"name", "The style's name"},
    {"form", "One of hard, soft and hard-soft"},
    {"method", "One of kick, lock, movement, push, strike, throw, vital-area and weapon"},
    {"weapons, maneuvers", "A list of what it teaches"},
});

constexpr auto kRulings = std::to_array<PinHelp>({
    {"lend_katana",
     "A katana costs more than most new samurai have. If on, one who is too poor has it from the "
     "lord."},
    {"barbarian_birth",
     "Table 37 has a barbarian roll for birth, and the class says never. If on, the roll is made, "
     "for standing within the clan."},
    {"fen_per_cash_string",
     "The book does not say which coin is on a birthright's string of 100. This takes it to be the "
     "yuan."},
    {"ki_points",
     "Whether characters have the points and powers of the Ki variant, whose tables are in its "
     "pack."},
    {"class_ki", "Whether the classes have their own ki powers."},
});

std::span<const Rule* const> all_rules() {
  static const auto all = [] {
    std::vector<const Rule*> rules(kRules.begin(), kRules.end());
    std::ranges::copy(daily_rules(), std::back_inserter(rules));
    return rules;
  }();
  return all;
}

std::vector<Action> actions() {
  return all_of({daily_actions(), experience_actions(), lesson_actions(), study_actions(),
                 dual_class_actions(), honor_actions(), privilege_actions(), family_actions(),
                 kinship_actions(), custom_actions()});
}

std::vector<Maker> makers() {
  return followed_by(
      {make_maker({Kind::kCharacter, "A character of any race, class and level", kCharacterPins},
                  create, actions),
       make_maker({"style", "A new martial arts style", kStylePins}, create_style)},
      world_makers());
}

}  // namespace

Game game() {
  return {.id = "oa",
          .name = "Oriental Adventures",
          .data = embedded(),
          .rules = all_rules(),
          .rulings = kRulings,
          .read_rules = read_rules<Rules>,
          .makers = followed_by(makers(), trial_makers()),
          .warfare = warfare,
          .currency = currency(),
          .months = months};
}

}  // namespace kiai::oa

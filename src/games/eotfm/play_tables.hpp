#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/figures.hpp"

// The tables of data/eotfm/play.toml and people.toml.
namespace kiai::eotfm {

// Whatever a roll gives or a boon changes. The first six are the abilities.
BOOST_DEFINE_ENUM_CLASS(Stat, str, dex, con, int_, wis, cha, money, pow, hp, honor, infamy,
                        home_honor, attack, critical, attack_forms, defense_forms, genin, ronin,
                        free_gear, chosen_youth, melee, ranged, melee_damage, ranged_damage)

constexpr bool is_ability(Stat stat) { return stat <= Stat::cha; }

BOOST_DEFINE_ENUM_CLASS(PlayFig, rest, game_minutes, training_picks, beast_hp, changes, resale)
BOOST_DEFINE_ENUM_CLASS(FightFig, initiative, unarmed, least_damage)
BOOST_DEFINE_ENUM_CLASS(Idea, quirks, motives, skills, beasts, strangers)

BOOST_DEFINE_ENUM_CLASS(Way, plain, skills, form, ability, samurai)

struct Advancement : Row {
  Way way{};
  std::optional<Stat> stat;
  Dice by{.plus = 1};
  int favour = 1;
};
BOOST_DESCRIBE_STRUCT(Advancement, (Row), (way, stat, by, favour))

struct Role : Row {
  Dice hp = d(6);
  int ac = 10;
  int attack = 0;
  Dice damage = d(6);
  Dice score = d(2, 4) + 5;
  std::vector<std::string> weapons;
  bool noble = false;  // has a family name
};
BOOST_DESCRIBE_STRUCT(Role, (Row), (hp, ac, attack, damage, score, weapons, noble))

}  // namespace kiai::eotfm

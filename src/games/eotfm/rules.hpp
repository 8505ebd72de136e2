#pragma once

#include <optional>
#include <vector>

#include "games/eotfm/play_tables.hpp"
#include "rules/figures.hpp"
#include "rules/word_list.hpp"

// The tables of data/eotfm.
namespace kiai::eotfm {

struct Roll : Row {
  Stat stat{};
  Dice dice;
};
BOOST_DESCRIBE_STRUCT(Roll, (Row), (stat, dice))

struct Bonus : Row {
  int bonus = 0;
};
BOOST_DESCRIBE_STRUCT(Bonus, (Row), (bonus))

struct Boon : Row {
  std::optional<Stat> stat;
  int amount = 1;
  Maybe<WordList> names;   // if the player names it
  int check_bonus = 0;     // where it applies
  bool in_fights = false;  // it may matter there, and has no numbers
};
BOOST_DESCRIBE_STRUCT(Boon, (Row), (stat, amount, names, check_bonus, in_fights))

BOOST_DEFINE_ENUM_CLASS(Cash, same, half, double_)

// A class or a fate: one sentence of the life path.
struct Chapter : Row {
  Cash cash{};
};
BOOST_DESCRIBE_STRUCT(Chapter, (Row), (cash))

struct SocialClass;

// data/eotfm/fates.toml explains the columns.
struct Fate : Chapter {
  std::vector<const Boon*> gains;
  std::vector<const Boon*> either;
  std::vector<const Boon*> and_either;
  std::vector<const Boon*> loses;
  Maybe<SocialClass> becomes;
  Maybe<Table<Fate>> roll_on;
  Dice roll;
  std::vector<const SocialClass*> born_again;
  Maybe<Boon> may_reroll;
};
BOOST_DESCRIBE_STRUCT(Fate, (Chapter),
                      (gains, either, and_either, loses, becomes, roll_on, roll, born_again,
                       may_reroll))

struct SocialClass : Chapter {
  const Table<Fate>* childhood = nullptr;
  const Table<Fate>* adolescence = nullptr;
  bool armed = false;  // may carry weapons openly, and has a family name
};
BOOST_DESCRIBE_STRUCT(SocialClass, (Chapter), (childhood, adolescence, armed))

struct Tradition : Row {};
BOOST_DESCRIBE_STRUCT(Tradition, (Row), ())

struct Power : Row {
  const Tradition* tradition = nullptr;
};
BOOST_DESCRIBE_STRUCT(Power, (Row), (tradition))

BOOST_DEFINE_ENUM_CLASS(ItemKind, gear, melee, ranged, armor, shield)

struct Item : Row {
  ItemKind kind{};
  int price = 0;
  bool small = false;
  Dice damage;
  Maybe<Item> ammunition;
  int armor = 0;
  bool ninja = false;
  bool martial = false;
  int favour = 1;
  bool in_fights = false;  // as for a boon
};
BOOST_DESCRIBE_STRUCT(Item, (Row),
                      (kind, price, small, damage, ammunition, armor, ninja, martial, favour,
                       in_fights))

struct Naming {
  const WordList* families = nullptr;
  const WordList* places = nullptr;
  const WordList* samurai_men = nullptr;
  const WordList* men = nullptr;
  const WordList* women = nullptr;
};
BOOST_DESCRIBE_STRUCT(Naming, (), (families, places, samurai_men, men, women))

BOOST_DEFINE_ENUM_CLASS(Fig, money_times, pow_less, lowest_score, highest_score, hit_die,
                        small_items, unarmored, critical, languages)

struct Rulings {
  bool switch_money = true;
  bool halve_twice = true;
};
BOOST_DESCRIBE_STRUCT(Rulings, (), (switch_money, halve_twice))

struct Rules {
  Rulings rulings;
  Table<Figure> figures;
  Table<Roll> rolls;
  Table<Bonus> bonuses;
  Table<SocialClass> social_classes;
  Table<Fate> samurai_childhood;
  Table<Fate> peasant_childhood;
  Table<Fate> artisan_childhood;
  Table<Fate> merchant_childhood;
  Table<Fate> below_childhood;
  Table<Fate> stolen_from;
  Table<Fate> samurai_adolescence;
  Table<Fate> peasant_adolescence;
  Table<Fate> town_adolescence;
  Table<Fate> below_adolescence;
  Table<Boon> boons;
  Table<Boon> advancements;
  Table<> stories;
  Table<Tradition> traditions;
  Table<Power> powers;
  Table<Item> items;
  Table<WordList> names;
  Naming naming;

  Table<Figure> play_figures;
  Table<Figure> fight_figures;
  Table<> reactions;
  Table<Advancement> other_advancements;
  Table<Role> roles;
  Table<WordList> ideas;

  // Set by `prepare`.
  ByEnum<Fig, Figure> figure;
  ByEnum<PlayFig, Figure> play_figure;
  ByEnum<FightFig, Figure> fight_figure;
  ByEnum<Idea, WordList> idea;

  int operator[](Fig key) const { return figure[key].value; }
  int operator[](PlayFig key) const { return play_figure[key].value; }
  [[nodiscard]] Dice dice(PlayFig key) const { return play_figure[key].dice; }
  // For an ability or money.
  [[nodiscard]] const Roll& roll_for(Stat stat) const {
    return *std::ranges::find(rolls.rows, stat, &Roll::stat);
  }
};
BOOST_DESCRIBE_STRUCT(Rules, (),
                      (rulings, figures, rolls, bonuses, social_classes, samurai_childhood,
                       peasant_childhood, artisan_childhood, merchant_childhood, below_childhood,
                       stolen_from, samurai_adolescence, peasant_adolescence, town_adolescence,
                       below_adolescence, boons, advancements, stories, traditions, powers, items,
                       names, naming, play_figures, fight_figures, reactions, other_advancements,
                       roles, ideas))

// No value, roll or count in the tables or in a saved character is larger, money aside.
constexpr int kMostValue = 1'000;
constexpr int kMostMoney = 1'000'000;
constexpr Range kHitPoints{1, kMostValue};
constexpr Range kModifiers{-kMostValue, kMostValue};

void prepare(Rules& rules);

}  // namespace kiai::eotfm

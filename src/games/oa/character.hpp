#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/oa/life.hpp"
#include "games/oa/rules.hpp"
#include "games/oa/today.hpp"
#include "rules/basket.hpp"
#include "rules/family.hpp"
#include "rules/parcel.hpp"

// The facts of a character. A field named `..._set` is a final value that was given, not rolled.
namespace kiai::oa {

// One class, and how far the character has come in it.
struct Career {
  const Class* class_ = nullptr;
  int level = 1;
  int xp = 0;
  std::vector<int> hit_dice;  // as rolled
};
BOOST_DESCRIBE_STRUCT(Career, (), (class_, level, xp, hit_dice))

struct Abilities {
  Scores scores;
  Scores rolled;  // before race and limits; 0 for a score that was set
  std::optional<int> str_percentile;
  int com_roll = 0;
  std::optional<int> com_set;
  bool raised = false;               // no roll qualified, so scores were raised to the minimums
  std::optional<Scores> bequeathed;  // added to the rolls, for the honor of the last character
  std::optional<Scores> changed;     // in play; `scores` have it already

  // What the limits of race and class were held against, and honor began from.
  [[nodiscard]] Scores at_first() const {
    Scores first = scores;
    for (const Ability ability : kAbilities) first[ability] -= changed ? (*changed)[ability] : 0;
    return first;
  }
  void change(Ability ability, int by) {
    scores[ability] += by;
    (changed ? *changed : changed.emplace())[ability] += by;
  }
};
BOOST_DESCRIBE_STRUCT(Abilities, (),
                      (scores, rolled, str_percentile, com_roll, com_set, raised, bequeathed,
                       changed))

// A result of the ancestry table.
struct Legacy {
  const Ancestry* ancestry = nullptr;
  std::optional<int> count;
  std::optional<int> income;
  std::optional<int> holder;  // in the family
};
BOOST_DESCRIBE_STRUCT(Legacy, (), (ancestry, count, income, holder))

// A result of the birthright table.
struct Inheritance {
  const Birthright* birthright = nullptr;
  int count = 0;  // 0 if the paper did not say
  Maybe<Item> item;
  std::optional<int> holding;  // of a share: its position among the legacies
};
BOOST_DESCRIBE_STRUCT(Inheritance, (), (birthright, count, item, holding))

struct Clan : Kin {
  std::vector<Legacy> legacies;
  std::vector<Inheritance> inheritances;
  std::optional<int> years;         // for which its fate has been rolled
  std::optional<bool> ties_rolled;  // the chart's marriages and adoptions
};
BOOST_DESCRIBE_STRUCT(Clan, (Kin), (legacies, inheritances, years, ties_rolled))

struct Birth {
  Maybe<BirthRank> rank;
  std::optional<Clan> clan;
  std::optional<int> base_honor;  // of one who has honor but no clan
  std::optional<int> family_honor_set;
  std::optional<int> honor_set;
  std::optional<bool> gajin;  // a foreigner, who has neither family nor honor
};
BOOST_DESCRIBE_STRUCT(Birth, (), (rank, clan, base_honor, family_honor_set, honor_set, gajin))

// What slots were spent on. What a class gives or requires need not be listed.
struct Training {
  Maybe<Weapon> chosen_weapon;
  Basket<Weapon> specialties;  // 2 is double specialization
  Maybe<Style> style;
  Basket<Maneuver> maneuvers;
  Basket<Weapon> weapons;
  Basket<Skill> skills;                    // each past the first is +1
  std::vector<const Style*> later_styles;  // learnt after the first
};
BOOST_DESCRIBE_STRUCT(Training, (),
                      (chosen_weapon, specialties, style, maneuvers, weapons, skills, later_styles))

struct Magic {
  Basket<Spell> known;  // a wu jen's; a priest knows them all
  Basket<Spell> prepared;
  Basket<Taboo> taboos;
};
BOOST_DESCRIBE_STRUCT(Magic, (), (known, prepared, taboos))

struct Goods {
  std::int64_t funds = 0;  // as rolled, in fen
  std::int64_t means = 0;
  std::int64_t spent = 0;
  std::optional<int> fen_set;
  Basket<Item> gear;  // that was bought
  Maybe<Weapon> lent;
  Basket<Armor> worn;
  std::optional<std::int64_t> since;  // money gained since, less money spent
  Basket<Item> parted_with;           // of what was inherited or lent
  std::vector<Ware> treasures;        // gems and magic items
};
BOOST_DESCRIBE_STRUCT(Goods, (),
                      (funds, means, spent, fen_set, gear, lent, worn, since, parted_with,
                       treasures))

struct Character {
  Name name;
  Sex sex{};
  int age = 0;
  std::string looks;
  std::optional<int> height, weight;  // in inches and pounds; the book has no dice for them
  const Homeland* homeland = nullptr;
  const Race* race = nullptr;
  Maybe<Animal> animal;
  Maybe<Spirit> spirit;
  const Alignment* alignment = nullptr;
  // A ninja's own, and then the other class; or those that were left, and then the present one.
  std::vector<Career> careers;
  std::optional<int> hp_set;
  Abilities abilities;
  Birth birth;
  Training training;
  Magic magic;
  Goods goods;
  std::optional<Today> today;
  std::optional<Life> life;

  [[nodiscard]] const Life& so_far() const {
    static const Life unlived;
    return life ? *life : unlived;
  }
  Life& lived() { return life ? *life : life.emplace(); }

  // Whether two classes advance side by side, as a ninja's do.
  [[nodiscard]] bool is_split() const { return !careers.front().class_->covers.empty(); }
  // Whether it was left for another class, and never advances again.
  [[nodiscard]] bool has_left(const Career& career) const {
    return !is_split() && &career != &careers.back();
  }
  // The class that birth, family and starting honor went by.
  [[nodiscard]] const Class& born_to() const {
    return *(is_split() ? careers.back() : careers.front()).class_;
  }
  // The career whose table gives a roll, such as `&Combat::hits_ac_10` or `&Combat::spell`. A ninja
  // attacks as the other class and saves as a ninja; one who has changed class takes the best.
  [[nodiscard]] const Career& career_for(int Combat::* roll) const {
    if (is_split()) return roll == &Combat::hits_ac_10 ? careers.back() : careers.front();
    return *std::ranges::min_element(
        careers, {}, [&](const Career& each) { return each.class_->combat->at(each.level).*roll; });
  }

  // The class that the world sees, which for a ninja is the other one.
  [[nodiscard]] const Career& outward() const { return careers.back(); }
  // Null if the character has no such class.
  [[nodiscard]] const Career* career(Calling calling) const {
    for (const Career& each : careers) {
      if (each.class_->calling == calling) return &each;
    }
    return nullptr;
  }
  // The same, but null too for a class that was left.
  [[nodiscard]] const Career* pursuing(Calling calling) const {
    if (outward().class_->calling == calling) return &outward();
    return is_split() ? career(calling) : nullptr;
  }
  [[nodiscard]] int highest_level() const {
    return std::ranges::max_element(careers, {}, &Career::level)->level;
  }
};
BOOST_DESCRIBE_STRUCT(Character, (),
                      (name, sex, age, looks, height, weight, homeland, race, animal, spirit,
                       alignment, careers, hp_set, abilities, birth, training, magic, goods, today,
                       life))

// What every derived number is a function of. On a sheet, `scores` have the GM's adjustments.
struct Subject {
  Subject(const Character& character, const Rules& in_force)
      : who(character), rules(in_force), scores(character.abilities.scores) {}

  const Character& who;
  const Rules& rules;
  Scores scores;
};

}  // namespace kiai::oa

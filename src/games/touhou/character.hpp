#pragma once

#include "games/touhou/item.hpp"
#include "rules/family.hpp"

namespace kiai {
class Form;
}

namespace kiai::touhou {

// The skills that a player named for a class whose list is lost.
struct ClassSkills {
  const Class* class_ = nullptr;
  Basket<Skill> skills;
};
BOOST_DESCRIBE_STRUCT(ClassSkills, (), (class_, skills))

// The attributes that the ranks of a linked defect weaken.
struct Link {
  const LinkedDefect* defect = nullptr;
  Basket<Attribute> to;
};
BOOST_DESCRIBE_STRUCT(Link, (), (defect, to))

// A spell of Magic or Psionics that was learned with permanent metamagic.
struct Version {
  const Spell* spell = nullptr;
  Basket<Feat> feats;

  [[nodiscard]] int dc() const;
};
BOOST_DESCRIBE_STRUCT(Version, (), (spell, feats))

struct Character {
  std::string name;
  std::optional<Sex> sex;
  std::optional<int> age;
  std::string looks;
  Maybe<Standing> standing;  // of an NPC
  Maybe<Class> commander;    // the class of a follower's leader
  const Alignment* alignment = nullptr;
  const Theme* theme = nullptr;
  std::string theme_name;  // of the player's own
  Maybe<Theme> second_theme;

  const Race* race = nullptr;
  Maybe<Heritage> kind;
  std::string race_name;  // of a custom race, and
  Basket<Offer> race_traits;
  Basket<Spell> innate_spells;

  const Class* class_ = nullptr;  // the one she is known by
  Basket<Class> classes;          // in the order taken
  std::vector<ClassSkills> class_skills;
  Maybe<Element> element;  // of Elemental Mastery, and
  Basket<Skill> mastery_skills;

  int points = 0;  // discretionary
  int background = 0;
  Scores scores;  // as bought, with the raises that levels give and before race
  Basket<Offer> purchases;
  std::vector<Link> links;
  Basket<Spell> mastered;
  std::vector<Version> metamagic;
  Basket<Property> special_attack;  // its abilities and disabilities
  std::vector<Detail> details;
  std::vector<Card> cards;
  std::vector<Item> items;

  // Since she was made, and at no price.
  Basket<Offer> gained;
  std::optional<int> wealth_gained;

  // The totals of the dice.
  int wealth_roll = 0;
  int hp_roll = 0;
  int ep_roll = 0;
  bool hp_set = false;  // and not rolled
  bool from_paper = false;
};
BOOST_DESCRIBE_STRUCT(Character, (),
                      (name, sex, age, looks, standing, commander, alignment, theme, theme_name,
                       second_theme, race, kind, race_name, race_traits, innate_spells, class_,
                       classes, class_skills, element, mastery_skills, points, background, scores,
                       purchases, links, mastered, metamagic, special_attack, details, cards, items,
                       gained, wealth_gained, wealth_roll, hp_roll, ep_roll, hp_set, from_paper))

// Who is wanted.
struct Role {
  const Standing* standing = nullptr;  // none: a player character
  int level = 1;                       // the suggestion
  const Character* leader = nullptr;   // of a follower
};

Character create_in_role(Play& play, const Rules& rules, const Role& role);
Character create_character(Play& play, const Rules& rules);
Character create_npc(Play& play, const Rules& rules);

constexpr Range kAges{1, 100'000};
std::string draw_name(const Character& who, Chance& chance);
std::string draw_looks(const Character& who, Chance& chance, const Rules& rules);

void make_blank(Character& who, const Rules& rules);
void revise(Form& form, Character& who, const Rules& rules);
void describe(Sheet& sheet, const Character& who, const Rules& rules);
void audit(Findings& findings, const Character& who, const Rules& rules);
void verify(const Character& who, const Rules& rules);

}  // namespace kiai::touhou

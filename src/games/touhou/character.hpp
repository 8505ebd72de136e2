#pragma once

#include "games/touhou/item.hpp"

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

struct Character {
  std::string name;
  Maybe<Standing> standing;  // of an NPC
  const Alignment* alignment = nullptr;
  const Theme* theme = nullptr;
  std::string theme_name;  // of the player's own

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
  std::vector<Card> cards;
  std::vector<Item> items;

  // The totals of the dice.
  int wealth_roll = 0;
  int hp_roll = 0;
  int ep_roll = 0;
  bool hp_set = false;  // and not rolled
  bool from_paper = false;
};
BOOST_DESCRIBE_STRUCT(Character, (),
                      (name, standing, alignment, theme, theme_name, race, kind, race_name,
                       race_traits, innate_spells, class_, classes, class_skills, element,
                       mastery_skills, points, background, scores, purchases, links, mastered,
                       cards, items, wealth_roll, hp_roll, ep_roll, hp_set, from_paper))

// Who is wanted.
struct Role {
  const Standing* standing = nullptr;  // none: a player character
  int level = 1;                       // the suggestion
  bool follower = false;               // of an NPC class
  const Theme* theme = nullptr;        // the suggestion
};

Character create_in_role(Play& play, const Rules& rules, const Role& role);
Character create_character(Play& play, const Rules& rules);
Character create_npc(Play& play, const Rules& rules);

std::string draw_name(const Race& race, Chance& chance);

void make_blank(Character& who, const Rules& rules);
void revise(Form& form, Character& who, const Rules& rules);
void describe(Sheet& sheet, const Character& who, const Rules& rules);
void audit(Findings& findings, const Character& who, const Rules& rules);
void verify(const Character& who, const Rules& rules);

}  // namespace kiai::touhou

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

constexpr int kMostAwarded = 100'000;
constexpr int kMostWealth = 200;
constexpr int kMostQuickRanks = 100;
constexpr std::size_t kMostDesigns = 1'000;  // cards and items

// Running totals of what play has brought her.
struct Career {
  int experience = 0;
  int experience_spent = 0;
  int levels = 0;
  int points = 0;  // awarded
  int temporary = 0;
  // What makes up for the change of race in a reincarnation.
  int race_points = 0, skill_points = 0, feats = 0;
  Maybe<Spell> studying;
  int tries = 0;                   // at that, which have failed
  std::optional<int> levels_lost;  // to a reincarnation, until her experience reaches them again
};
BOOST_DESCRIBE_STRUCT(Career, (),
                      (experience, experience_spent, levels, points, temporary, race_points,
                       skill_points, feats, studying, tries, levels_lost))

BOOST_DEFINE_ENUM_CLASS(State, well, disabled, unconscious, dying, dead)
BOOST_DEFINE_ENUM_CLASS(Fatigue, fresh, fatigued, exhausted)

// The part of her condition that a fight changes.
struct Wounds {
  State state = State::well;
  int damage = 0;
  int unhealing = 0;  // of that, what positive energy did
  int subdual = 0;
  int ep_spent = 0;

  friend bool operator==(const Wounds&, const Wounds&) = default;
};
BOOST_DESCRIBE_STRUCT(Wounds, (), (state, damage, unhealing, subdual, ep_spent))

// What she has suffered and spent, and will recover from.
struct Condition : Wounds {
  Fatigue fatigue = Fatigue::fresh;
  Scores ability_damage;
  Basket<Trick> tricks;  // used in this game
  bool surged = false;
  std::vector<const Hazard*> effects;
  Basket<Attribute> quick;  // from temporary points or a potion
};
BOOST_DESCRIBE_STRUCT(Condition, (Wounds),
                      (fatigue, ability_damage, tricks, surged, effects, quick))

// A spell card that was once used against her.
struct Faced {
  std::string name;
  std::string design;

  friend bool operator==(const Faced&, const Faced&) = default;
};
BOOST_DESCRIBE_STRUCT(Faced, (), (name, design))

struct Character {
  std::string name;
  std::optional<Sex> sex;
  std::optional<int> age;
  std::string looks;
  Maybe<Standing> standing;  // of an NPC
  Maybe<Class> commander;    // the class of a follower's leader
  Maybe<Occupation> role;
  std::string quirk, motive;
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

  std::optional<int>
      experience;  // that paper gave; otherwise she began with the least for her level
  std::optional<Career> career;
  std::optional<Condition> today;
  std::vector<Faced> cards_faced;
  Basket<Offer> used;  // the charges or uses of printed items, and a broomstick's energy
  Basket<BroomModel> broom_damage;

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
                       gained, wealth_gained, wealth_roll, hp_roll, ep_roll, hp_set, from_paper,
                       role, quirk, motive, experience, career, today, cards_faced, used,
                       broom_damage))

// Who is wanted.
struct Role {
  const Standing* standing = nullptr;  // none: a player character
  int level = 1;                       // the suggestion
  const Character* leader = nullptr;   // of a follower
  const Occupation* job = nullptr;
};

Character create_in_role(Play& play, const Rules& rules, const Role& role);
Character create(Play& play, const Rules& rules);
Character create_npc(Play& play, const Rules& rules);

// Designs Items of Power for so many ranks, and so many potions.
void design_items(Play& play, Character& who, int ranks, int potions, const Rules& rules);

constexpr Range kAges{1, 100'000};
std::string draw_name(const Character& who, Chance& chance);
std::string draw_looks(const Character& who, Chance& chance, const Rules& rules);

void make_blank(Character& who, const Rules& rules);
void revise(Form& form, Character& who, const Rules& rules);
void describe(Sheet& sheet, const Character& who, const Rules& rules);
void audit(Findings& findings, const Character& who, const Rules& rules);
void verify(const Character& who, const Rules& rules);

}  // namespace kiai::touhou

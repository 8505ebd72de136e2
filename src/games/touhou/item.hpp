#pragma once

#include "games/touhou/card.hpp"

// Items of Power and other treasures: the printed ones, and new ones priced by the formulas.
namespace kiai::touhou {

struct Item {
  std::string name;
  const ItemType* type = nullptr;
  Maybe<Wondrous> printed;
  Basket<Attribute> attributes;
  // A spell, or a bonus to a skill.
  Maybe<Spell> spell;
  Maybe<Skill> skill;
  Maybe<Use> use;
  int caster_level = 0;
  int bonus = 0;  // also an enhancement, or a talisman's casting bonus
  // Arms and armor.
  Maybe<Gear> base;
  Basket<Property> tech;
  int masterwork = 0;
  int ability_points = 0;  // of magic abilities, whose table is lost
  // A talisman.
  std::string school;
  Basket<Feat> metamagic;
  // Defects.
  bool reduction = false;
  bool spell_like = false;
  bool temporary = false;
  std::optional<bool> found;        // and so takes none of its owner's ranks
  std::optional<bool> handed_over;  // of one that was made by itself
  std::optional<int> used;          // of its charges, or of today's uses
};
BOOST_DESCRIBE_STRUCT(Item, (),
                      (name, type, printed, attributes, spell, skill, use, caster_level, bonus,
                       base, tech, masterwork, ability_points, school, metamagic, reduction,
                       spell_like, temporary, found, handed_over, used))

Sum build_points(const Item& item, const Rules& rules);
int item_rank(const Item& item, const Rules& rules);  // 0 for what is no Item of Power
Sum character_points(const Item& item, const Rules& rules);
std::optional<Sum> purchase_dc(const Item& item, const Rules& rules);
int tech_ranks(const Item& item);
// The enhancement that a weapon counts as against damage reduction.
int beats_reduction(const Item& item);
// What it does, in a line.
std::string effect_of(const Item& item);

// What a purchase takes.
struct Purchase {
  int needs = 0;  // on a d20; 0 if it is automatic
  Dice loss;      // of Wealth bonus
};
Purchase purchase(int wealth, int dc, const Rules& rules);

// An attribute whose ranks only make room for other purchases cannot be put in an item.
bool fits_in_item(const Attribute& attribute);

// A character's own item, of at most `ranks`.
Item design_item(Play& play, const Theme& theme, int ranks, const Rules& rules);
Item design_potion(Play& play, const Theme& theme, const Rules& rules);
// What a crafter could manage, which guides the suggestions.
struct Artisan {
  const Basket<Offer>& knows;
  int caster_level = 0;
  bool tinkers = false;
};
Item design_to_craft(Play& play, const ItemType& type, const Artisan& artisan, const Rules& rules);
Item create_item(Play& play, const Rules& rules);

void describe(Sheet& sheet, const Item& item, const Rules& rules);
void audit(Findings& findings, const Item& item, const Rules& rules);
void verify(const Item& item, const Rules& rules);

}  // namespace kiai::touhou

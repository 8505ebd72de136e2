#pragma once

#include "games/touhou/tables/combat.hpp"

namespace kiai::touhou {

// "#ff8040"
struct Tint {
  std::uint32_t rgb = 0xffffff;

  static Tint parse(std::string_view text);
  [[nodiscard]] std::string str() const;
};

BOOST_DEFINE_ENUM_CLASS(Outline, orb, blade, spike, teardrop, arrow, bullet)

struct Shape : Row {
  int cost = 0;
  std::string damage_type;
  const Skill* skill = nullptr;
  Outline outline = Outline::orb;
  bool piercing = false;
};
BOOST_DESCRIBE_STRUCT(Shape, (Row), (cost, damage_type, skill, outline, piercing))

// How a composition dresses its bullets in the picture.
BOOST_DEFINE_ENUM_CLASS(Flourish, none, flame, frost, spark, paper, gloom, ripple, bubble, wisp,
                        glint)

struct Composition : Row {
  int cost = 0;
  std::string damage_type;  // if it has one, it adds a die of it
  int threat = 20;
  bool empty = false;  // the choice of none, which takes no place
  Tint tint;
  Flourish flourish = Flourish::none;
  std::vector<std::string> words;  // for a card's name
  Energy energy = Energy::none;
  std::optional<Rider> rider;
  std::optional<Perk> perk;
};
BOOST_DESCRIBE_STRUCT(Composition, (Row),
                      (cost, damage_type, threat, empty, tint, flourish, words, energy, rider,
                       perk))

struct BulletSize : Row {
  Dice die;
  int cost = 0;
  int cost_per_die = 0;
  int drawn = 100;  // percent of a Medium bullet
  int favour = 0;
};
BOOST_DESCRIBE_STRUCT(BulletSize, (Row), (die, cost, cost_per_die, drawn, favour))

// An extra die, an ability or a disability of an attack.
struct Property : Row {
  int cost = 0;   // build points a rank; what a disability returns is negative
  int ranks = 1;  // that one purchase weighs
  int most = 1;
  int dice = 0;
  Maybe<Composition> composition;  // whose damage those dice do
  int damage = 0;
  int attack = 0;
  int range_percent = 100;
  bool secondary = false;  // a rank of a second attack
  bool uses_up = false;    // and so is nothing to a card that is used once
  int favour = 0;
  // In a fight.
  std::optional<Perk> perk;
  std::optional<Rider> rider;
  std::vector<int> shots;  // that each number of ranks leaves
  int ep = 0;
  int pierces_armor = 0, pierces_field = 0;

  [[nodiscard]] int price() const { return cost * ranks; }
};
BOOST_DESCRIBE_STRUCT(Property, (Row),
                      (cost, ranks, most, dice, composition, damage, attack, range_percent,
                       secondary, uses_up, favour, perk, rider, shots, ep, pierces_armor,
                       pierces_field))

// How a pattern is drawn.
BOOST_DEFINE_ENUM_CLASS(Weave, flower, streaks, spiral, seal, eclipse, bursts, counterspiral,
                        lasers, walls, swarm, funnel, rings, crystal, bolts, grid, echo, seekers,
                        vortex)

struct Pattern : Row {
  int rank = 1;
  Maybe<Property> property;
  Maybe<Composition> composition;
  Maybe<Pattern> pattern;
  int most = 1;  // copies in one attack
  Weave weave = Weave::flower;
  // The numbers of its rule.
  int bonus = 0;      // to the attack roll
  int with_fast = 0;  // more, with Fast Bullets
  Dice dice;
  Dice alone;  // instead, as the only kind of rank 1
  int dc = 0;
  int extra = 0;

  // Set by `prepare`. A fight has no rule for a pattern without one.
  std::optional<Danmaku> kind;
};
BOOST_DESCRIBE_STRUCT(Pattern, (Row),
                      (rank, property, composition, pattern, most, weave, bonus, with_fast, dice,
                       alone, dc, extra))

struct Element : Row {
  std::vector<const Element*> counters;
  bool weak_to_all = false;
  std::vector<Motif> motifs;  // of its spells
};
BOOST_DESCRIBE_STRUCT(Element, (Row), (counters, weak_to_all, motifs))

// A thematic power. One with no motifs is the player's own, and limits nothing.
struct Theme : Row {
  std::vector<Motif> motifs;
  std::vector<const Composition*> compositions;
  std::vector<const Shape*> shapes;
  std::vector<const Offer*> likes;
  Maybe<Element> element;
  std::vector<Tint> tints;
  std::vector<std::string> signs, epithets, images;  // a card is "Sign: Epithet Image"
  std::vector<std::string> relics;                   // what an Item of Power may be
};
BOOST_DESCRIBE_STRUCT(Theme, (Row),
                      (motifs, compositions, shapes, likes, element, tints, signs, epithets, images,
                       relics))

struct Card {
  std::string name;
  int rank = 1;
  Maybe<Theme> theme;
  const Shape* shape = nullptr;
  const BulletSize* size = nullptr;
  Basket<Composition> compositions;
  Basket<Property> properties;
  int lost = 0;             // build points gone with a shape or composition that was replaced
  bool single_use = false;  // bought with temporary points
  std::string weapon;       // that it is linked to
};
BOOST_DESCRIBE_STRUCT(Card, (),
                      (name, rank, theme, shape, size, compositions, properties, lost, single_use,
                       weapon))

}  // namespace kiai::touhou

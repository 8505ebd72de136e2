#pragma once

#include "games/touhou/tables/peoples.hpp"

// What can befall a character once she is made, and the people whom she may meet.
namespace kiai::touhou {

struct Modifiers {
  int saves = 0, skills = 0, attack = 0, defense = 0, damage = 0, armor = 0;
  int casting = 0, caster_level = 0;  // of dynamic casting
  int card_dice = 0;
};
BOOST_DESCRIBE_STRUCT(Modifiers, (),
                      (saves, skills, attack, defense, damage, armor, casting, caster_level,
                       card_dice))
using Modifier = int Modifiers::*;

// A control failure, or magical weather. A successful save spares her all of it.
struct Hazard : Row {
  std::optional<Save> save;
  int dc = 0;
  Dice damage;
  bool subdual = false;
  bool lingers = false;  // on her sheet, and gives:
  Modifiers gives;
  // Of a control failure.
  bool works = false;   // the spell does, after a fashion
  bool feeble = false;  // at caster level 1, with its dice at their least
  bool needs_focus = false;
  Dice ability_damage;
  Dice rounds;
  // Of weather.
  int rises = 0;                          // the DC, with each exposure
  std::optional<Modifiers> gives_unholy;  // instead, and with no save
  bool doubles_ranged = false;            // damage
  bool doubles_flight = false;
  bool stops_defense_skills = false;
  std::optional<Rider> rider;  // that every attack gains
  bool left_to_gm = false;     // some of what it does in a fight
};
BOOST_DESCRIBE_STRUCT(Hazard, (Row),
                      (save, dc, damage, subdual, lingers, gives, works, feeble, needs_focus,
                       ability_damage, rounds, rises, gives_unholy, doubles_ranged, doubles_flight,
                       stops_defense_skills, rider, left_to_gm))

// A way to make a dynamic spell easier.
struct CastingAid : Row {
  int bonus = 0;  // to drain and control checks
  int save_dc = 0;
  int most = 1;
  bool focus = false;
  bool body = false;  // drain comes off hit points
};
BOOST_DESCRIBE_STRUCT(CastingAid, (Row), (bonus, save_dc, most, focus, body))

// A roll that comes round again and again, and harder each time.
struct Ordeal {
  int minutes = 0, rounds = 0;  // between two
  int dc = 0, rises = 1;

  [[nodiscard]] int interval() const { return 10 * minutes + rounds; }
};
BOOST_DESCRIBE_STRUCT(Ordeal, (), (minutes, rounds, dc, rises))

struct Altitude : Row {
  std::optional<Ordeal> fatigue, sickness, hypoxia;
  bool acclimates = false;  // a day here ends the saves against fatigue
  bool jet_streams = false;
};
BOOST_DESCRIBE_STRUCT(Altitude, (Row), (fatigue, sickness, hypoxia, acclimates, jet_streams))

// What an NPC does for a living. It names other rows only by id, so that a pack can remove them.
struct Occupation : Row {
  int level = 1;
  std::string standing, class_;
  std::vector<std::string> races, alignments, likes, starts_with, carries;
};
BOOST_DESCRIBE_STRUCT(Occupation, (Row),
                      (level, standing, class_, races, alignments, likes, starts_with, carries))

}  // namespace kiai::touhou

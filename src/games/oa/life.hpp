#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "games/oa/rules.hpp"

// The facts that years of play add to a character.
namespace kiai::oa {

BOOST_DEFINE_ENUM_CLASS(Mark,
                        ronin,         // a samurai without a lord
                        fallen,        // a kensai who has become a bushi
                        cast_out,      // of a yakuza's gang
                        nukenin,       // a ninja whom the clan hunts
                        disgraced,     // honor fell below 0
                        serves_lord,   // took up the invitation of a great one
                        angered_lord,  // turned it down
                        wished_level,  // may pass the race's limit by one
                        horde_failed,  // led one home with nothing
                        succeeded)     // the player's next character has been made

// Running totals, since the character was made.
struct HonorInPlay {
  int by_deeds = 0;
  int by_kin = 0;     // as the deeds of relatives moved the family's
  int of_family = 0;  // the change of the family's own
  int surplus = 0;    // earned past 100, which counts only for the family
  int steps = 0;      // of ten above the family's, which have been paid for
  int peak = 0;
};
BOOST_DESCRIBE_STRUCT(HonorInPlay, (), (by_deeds, by_kin, of_family, surplus, steps, peak))

struct Horde {
  int warriors = 0;
  int weeks = 0;  // for which it holds together
  std::string purpose;
};
BOOST_DESCRIBE_STRUCT(Horde, (), (warriors, weeks, purpose))

struct Master {
  const Style* style = nullptr;
  int visits = 0;
  bool accepted = false;
  int maneuvers = 0;  // how many of the style's he knows, the easiest first
  int weapons = 0;
};
BOOST_DESCRIBE_STRUCT(Master, (), (style, visits, accepted, maneuvers, weapons))

struct OtherName {
  const NameKind* kind = nullptr;
  std::string name;
};
BOOST_DESCRIBE_STRUCT(OtherName, (), (kind, name))

struct Vendetta {
  std::string slain;
  std::string foe;
  bool for_relative = false;
};
BOOST_DESCRIBE_STRUCT(Vendetta, (), (slain, foe, for_relative))

struct Life {
  int years = 0;  // that have passed in play
  std::vector<Mark> marks;
  std::optional<HonorInPlay> honor;
  std::optional<Scores> tenths;  // of a point, from wishes
  int slots_advanced = 0;        // for what the class required, out of those still to come
  std::vector<Master> masters;
  std::vector<std::string> languages;
  std::vector<const Retinue*> retinues;
  std::optional<int> taxes;  // of a steward's estate, in ch'ien a year
  std::optional<Horde> horde;
  std::optional<int> brethren_level;  // at which they were last called
  std::optional<int> favor_year;      // in which the sea last granted one
  std::vector<OtherName> names;
  std::optional<Vendetta> vendetta;

  [[nodiscard]] bool is(Mark mark) const { return std::ranges::count(marks, mark) > 0; }
  void set(Mark mark) {
    if (!is(mark)) marks.push_back(mark);
  }
  void clear(Mark mark) { std::erase(marks, mark); }
};
BOOST_DESCRIBE_STRUCT(Life, (),
                      (years, marks, honor, tenths, slots_advanced, masters, languages, retinues,
                       taxes, horde, brethren_level, favor_year, names, vendetta))

}  // namespace kiai::oa

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/oa/rules.hpp"
#include "rules/play.hpp"
#include "rules/sheet.hpp"

// The numbers that a fight needs of anyone who has no full sheet.
namespace kiai::oa {

constexpr Range kFoeHitPoints{1, 10'000};

// Of the Ki variant.
struct KiPool {
  int points = 0;
  int cost = 1;  // of one use
};
BOOST_DESCRIBE_STRUCT(KiPool, (), (points, cost))

struct Foe {
  std::optional<Calling> calling;
  int level = 0;  // or hit dice
  int hp = 1;
  int ac = 10;
  int move = 12;
  int hits_ac_10 = 11;
  std::vector<int> saves;  // in the order of kSaves
  std::vector<Strike> attacks;
  std::vector<std::string> armor;
  std::vector<std::string> spells;  // prepared
  // Of one who has a class.
  std::optional<int> str, str_percentile;
  std::optional<int> horsemanship;       // the roll needed
  std::vector<std::string> maneuvers;    // by id
  std::vector<std::string> specialties;  // by id
  std::optional<Calling> cover;          // a ninja's other class
};
BOOST_DESCRIBE_STRUCT(Foe, (),
                      (calling, level, hp, ac, move, hits_ac_10, saves, attacks, armor, spells, str,
                       str_percentile, horsemanship, maneuvers, specialties, cover))

// Null if a pack has removed it.
template <class R>
const R* row_with_id(const Table<R>& table, std::string_view id) {
  const auto row = std::ranges::find(table, id, &Row::id);
  return id.empty() || row == table.end() ? nullptr : &*row;
}

// For a generator of its own, where one answer should stand for very many.
int ask_seed(Play& play, const Ask& ask);

std::string name_of(Calling calling);  // "wu jen"
std::vector<int> saves_of(const Combat& row);
// In the hand if it can be, else thrown or shot.
Strike strike_with(const Weapon& weapon);

// Of level 0, with one of the role's weapons.
Foe ordinary_foe(Play& play, const Rules& rules, const NpcRole& role);

std::int64_t experience_for(int level, int hp, const Rules& rules);

// "AC 9", "hp 5", "THAC0 20", "spear (1d6)"
std::vector<std::string> stat_block(const Foe& foe);
std::string strike_in_brief(const Strike& strike);
// Those that take a `Foe&` put the GM's adjustments into it.
void describe_defenses(Sheet& sheet, Foe& foe, Cite cite, Cite matrix);
void describe_strikes(Sheet& sheet, const Foe& foe);
void describe_foe_saves(Sheet& sheet, Foe& foe, Cite cite);

void verify_foe(const Foe& foe);
void verify_ki(const std::optional<KiPool>& pool);

}  // namespace kiai::oa

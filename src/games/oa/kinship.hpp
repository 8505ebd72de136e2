#pragma once

#include <span>
#include <vector>

#include "games/oa/character.hpp"
#include "rules/action.hpp"

// A family in play. People are known by their position in its chart.
namespace kiai::oa {

bool has_clan(const Character& character, const Rules& rules);
bool is_living(const Person& person);
// The living, by birth order.
std::vector<int> siblings_of(const Family& family, int person);
// The character and the campaign's others of the family, whose fate is not rolled.
std::vector<int> played_in(Scene& scene, const Character& character);
// "Jirō (uncle)"
std::string mention(const Clan& clan, int person);
// Returns the position of the one who is added.
int add_person(Family& family, Person person);

// Marks a death on the chart, and settles who succeeds and who inherits.
void bury(Scene& scene, Character& character, int person);
// Gives another member the holdings as they stand. The app keeps their charts alike.
void share_legacies(const Clan& from, Clan& to, const Rules& rules_of_to);
void share_with_relatives(Scene& scene, const Character& character);

// The same row in the rules of someone who may be under other packs.
template <class R>
const R& counterpart(const R& row, const Table<R>& table) {
  const auto found = std::ranges::find(table, row.id, &R::id);
  if (found == table.end()) refuse("A relative's rules have no \"{}\".", row.id);
  return *found;
}

}  // namespace kiai::oa

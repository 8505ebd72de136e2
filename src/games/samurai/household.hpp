#pragma once

#include <optional>

#include "games/samurai/life.hpp"

// The people of a samurai's family tree, known by their places in it.
namespace kiai::samurai {

// Readies the tree for the years to come. A samurai who was made by the rules, and is alone on it,
// gets parents, brothers and sisters; anyone alive who has no year of birth gets one.
void settle_family(Life& life);

inline Family& family_of(const Life& life) { return life.who.kin->family; }
inline int self_of(const Life& life) { return life.who.kin->self; }

inline bool is_living(const Person& person) {
  return !person.dead.value_or(false) && !person.struck_out;
}
int age_of(const Life& life, int person);
// The one who is alive, if any.
std::optional<int> spouse_of(const Family& family, int person);
// "Kiku, wife of Jirō"
std::string introduce(const Life& life, int person);

// Each of these asks for a name, and returns the newcomer's place.
int wed(Life& life, int person);
int bear(Life& life, int parent, int other_parent);
int adopt(Life& life, int usual_age);

void bury(Life& life, int person, std::string_view cause);

Bar bar_marriage(const Samurai& samurai, const Rules& rules);
// The samurai's own wedding, and what it brings.
void marry(Life& life, int estates, int money, int kao);

}  // namespace kiai::samurai

#include "games/oa/today.hpp"

#include "games/oa/character.hpp"

namespace kiai::oa {

const Today& today_of(const Character& character) {
  static const Today kFresh;
  return character.today ? *character.today : kFresh;
}

Today& change_today(Character& character) {
  return character.today ? *character.today : character.today.emplace();
}

bool is_dead(const Character& character) {
  return today_of(character).health.vitality >= Vitality::dead;
}

Bar bar_if_dead(const Character& character, const Rules& /*rules*/) {
  if (!is_dead(character)) return std::nullopt;
  return Finding{&kDeath, character.name.str() + " is dead"};
}

}  // namespace kiai::oa

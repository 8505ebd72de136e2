#pragma once

#include <string_view>

#include "app/forms.hpp"
#include "app/rulebooks.hpp"
#include "games/games.hpp"
#include "support/made.hpp"

// Fills in forms as a user would. `values` are written as pins are.
namespace kiai::test {

inline Made copied(std::string_view game, std::string_view values) {
  auto [record, fields] =
      app::copy_from_paper(app::load_ruleset(game_named(game), {}), pins(values), 1);
  app::require_sound(fields);
  return Made(std::move(record));
}

// As it is once saved and opened again.
inline Made revised(Made made, std::string_view values) {
  app::require_sound(app::revise(made.record, pins(values), 1));
  return load(Made(std::move(made.record)).json());
}

}  // namespace kiai::test

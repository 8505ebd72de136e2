#include "games/games.hpp"

#include "games/eotfm/game.hpp"
#include "games/oa/game.hpp"
#include "games/samurai/game.hpp"
#include "games/touhou/game.hpp"
#include "rules/choice_question.hpp"

namespace kiai {

std::span<const Game> games() {
  static const std::vector<Game> all = {oa::game(), samurai::game(), eotfm::game(), touhou::game()};
  return all;
}

const Game& game_named(std::string_view name) {
  const auto option = [](int i) { return Option{games()[i].id, games()[i].name}; };
  return games()[Options{static_cast<int>(games().size()), option}.named(name, "game")];
}

const Warfare& warfare_of(const Game& game) {
  if (game.warfare == nullptr) refuse("{} has no rules for fights.", game.name);
  return game.warfare();
}

const Maker& maker_named(const Game& game, std::string_view name) {
  const auto option = [&](int i) { return Option{game.makers[i].id}; };
  return game
      .makers[Options{static_cast<int>(game.makers.size()), option}.named(name, "kind of thing")];
}

}  // namespace kiai

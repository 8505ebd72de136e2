#include "games/games.hpp"

#include "games/eotfm/game.hpp"
#include "games/eotfm/trials.hpp"
#include "games/eotfm/warfare.hpp"
#include "games/oa/game.hpp"
#include "games/oa/trials.hpp"
#include "games/oa/warfare.hpp"
#include "games/samurai/game.hpp"
#include "games/samurai/trials.hpp"
#include "games/samurai/warfare.hpp"
#include "games/touhou/game.hpp"
#include "games/touhou/trials.hpp"
#include "games/touhou/warfare.hpp"
#include "rules/choice_question.hpp"

namespace kiai {
namespace {

Game with(Game game, std::vector<Maker> more) {
  std::ranges::move(more, std::back_inserter(game.makers));
  return game;
}

}  // namespace

std::span<const Game> games() {
  static const std::vector<Game> all = {
      with(oa::game(), oa::trial_makers()),
      with(samurai::game(), samurai::trial_makers()),
      with(eotfm::game(), eotfm::trial_makers()),
      with(touhou::game(), touhou::trial_makers()),
  };
  return all;
}

const Game& game_named(std::string_view name) {
  const auto option = [](int i) { return Option{games()[i].id, games()[i].name}; };
  return games()[Options{static_cast<int>(games().size()), option}.named(name, "game")];
}

const Warfare& warfare_of(const Game& game) {
  static constexpr std::array kAll = {oa::warfare, samurai::warfare, eotfm::warfare,
                                      touhou::warfare};
  return kAll[&game - games().data()]();
}

const Maker& maker_named(const Game& game, std::string_view name) {
  const auto option = [&](int i) { return Option{game.makers[i].id}; };
  return game
      .makers[Options{static_cast<int>(game.makers.size()), option}.named(name, "kind of thing")];
}

}  // namespace kiai

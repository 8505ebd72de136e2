#include "rules/fight.hpp"

namespace kiai {

int Menu::ask(Play& play, const Ask& ask, int usual) const {
  const auto option = [&](int i) { return Option{items_[i].id, items_[i].name, items_[i].about}; };
  const auto bar = [&](int i) { return items_[i].bar; };
  const auto rank = [&](int i) { return items_[i].code == usual ? 1 : 0; };
  const Options options{static_cast<int>(items_.size()), option};
  return items_[play.choose(ask, options, {.bar = bar, .rank = rank})].code;
}

std::optional<int> Battle::winner() {
  std::optional<int> side;
  for (const Fighter* fighter : fighters()) {
    if (!fighter->fights()) continue;
    if (side && side != fighter->side) return std::nullopt;
    side = fighter->side;
  }
  return side;
}

}  // namespace kiai

#pragma once

#include <map>
#include <memory>
#include <string_view>
#include <typeindex>
#include <unordered_map>
#include <vector>

#include "rules/game.hpp"
#include "rules/pack.hpp"
#include "rules/table.hpp"

namespace kiai {

// Every row that a reference can name, by type and id.
using Index = std::map<std::type_index, std::unordered_map<std::string_view, const Row*>>;

// A game's rules with some packs laid over them. A faulty pack is refused whole.
class Ruleset {
 public:
  Ruleset(const Game& game, Node data, std::vector<Pack> packs);

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const std::vector<Pack>& packs() const { return packs_; }
  [[nodiscard]] const Node& data() const { return data_; }  // untyped, to print
  [[nodiscard]] const Index& index() const { return index_; }
  [[nodiscard]] const void* rules() const { return rules_.get(); }

 private:
  const Game& game_;
  std::vector<Pack> packs_;
  Node data_;
  std::shared_ptr<const void> rules_;
  Index index_;
};

}  // namespace kiai

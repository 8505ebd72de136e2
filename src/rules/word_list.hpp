#pragma once

#include <string>
#include <vector>

#include "rules/chance.hpp"
#include "rules/table.hpp"

namespace kiai {

// Suggestions for something that a player names.
struct WordList : Row {
  std::vector<std::string> words;
  std::vector<std::string> endings;  // if any, one is joined to the word: "Yoshi" and "tsune"

  // An empty list suggests its own name.
  [[nodiscard]] std::string draw(Chance& chance) const;
};
BOOST_DESCRIBE_STRUCT(WordList, (Row), (words, endings))

}  // namespace kiai

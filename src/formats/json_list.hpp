#pragma once

#include "formats/json.hpp"

namespace kiai::formats {

// An object's list that may be too long to hold as nodes, which take several times its text.
struct LongList {
  std::string_view key;
  std::function<void(Node)> take;
};

// Hands over that list's entries one by one, and then the object, with the list empty.
// In both forms of this function, a list at the top of the text stands for its entries.
void for_each_json(std::string_view text, std::string_view file, const LongList& list,
                   const std::function<void(Node)>& take, std::size_t most = SIZE_MAX);

}  // namespace kiai::formats

#include "rules/question.hpp"

namespace kiai {

bool same_key(std::string_view a, std::string_view b) {
  const auto next = [](std::string_view& key) -> int {
    while (!key.empty()) {
      const char letter = key.front();
      key.remove_prefix(1);
      if (letter >= 'A' && letter <= 'Z') return letter - 'A' + 'a';
      if (letter != '_' && letter != '-' && letter != ' ' && letter != '\'') return letter;
    }
    return 0;
  };
  for (int letter = next(a); letter == next(b); letter = next(a)) {
    if (letter == 0) return true;
  }
  return false;
}

}  // namespace kiai

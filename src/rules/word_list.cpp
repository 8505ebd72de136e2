#include "rules/word_list.hpp"

#include "base/words.hpp"

namespace kiai {

std::string WordList::draw(Chance& chance) const {
  if (words.empty()) return name;
  const std::string& word = chance.one_of(words);
  if (endings.empty()) return word;
  const int size = static_cast<int>(endings.size());
  const int at = chance.below(size);
  // Nobody is called Yoshiyoshi.
  return word + endings[uncapitalized(word) == endings[at] ? (at + 1) % size : at];
}

}  // namespace kiai

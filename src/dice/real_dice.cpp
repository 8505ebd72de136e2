#include "dice/real_dice.hpp"

#include "base/error.hpp"
#include "base/words.hpp"

namespace kiai::dice {

std::vector<std::int64_t> typed_faces(std::string_view typed) {
  const std::string plain = to_plain(typed);
  std::vector<std::int64_t> faces;
  for (const std::string_view word : split(plain, " \t,;+")) {
    const auto number = to_integer(word);
    if (!number) refuse("\"{}\" is not a number. Type what the dice show.", clip(word, 20));
    faces.push_back(*number);
  }
  return faces;
}

std::int64_t value_of_face(std::int64_t face, std::int64_t sides, std::int64_t lowest) {
  // Percentile dice show 100 as 00, and a d10 shows 10 as 0.
  if (face == 0 && (sides == 10 || sides == 100)) return sides;
  if (face < lowest || face >= lowest + sides) refuse("A d{} has no {}.", sides, face);
  return face;
}

}  // namespace kiai::dice

#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

// What someone's own dice show, as they type it.
namespace kiai::dice {

// Numbers apart by spaces, commas or plus signs. Refuses anything else.
std::vector<std::int64_t> typed_faces(std::string_view typed);

// What a die counts for when it shows `face`. Refuses a face that it does not have.
std::int64_t value_of_face(std::int64_t face, std::int64_t sides, std::int64_t lowest = 1);

}  // namespace kiai::dice

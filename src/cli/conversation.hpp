#pragma once

#include <iosfwd>

#include "rules/interview.hpp"

namespace kiai::cli {

// Puts an interview's questions to a person at a terminal, calling `moved` after each step.
// False if the person leaves while one is still open.
bool converse(Interview& interview, std::istream& in, std::ostream& out, FunctionRef<void()> moved,
              bool explained = false);

}  // namespace kiai::cli

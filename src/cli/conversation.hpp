#pragma once

#include <iosfwd>

#include "rules/interview.hpp"

namespace kiai::cli {

// The person left before the end, and nothing is to be made.
struct Quit {};

// Puts an interview's questions to a person at a terminal, until none is open.
void converse(Interview& interview, std::istream& in, std::ostream& out);

}  // namespace kiai::cli

#pragma once

#include <memory>
#include <span>
#include <vector>

#include "app/record.hpp"
#include "rules/play.hpp"

// Editing a character's facts, and copying a character from paper.
namespace kiai::app {

// Changes the record by the values that can be read, and returns the form's fields.
std::vector<Prompt> revise(Record& record, std::span<const Pin> values, std::uint64_t seed);

struct Copied {
  Record record;
  std::vector<Prompt> fields;
};
// Nothing is rolled, a number that is not given stays blank, and a finding only warns.
Copied copy_from_paper(std::shared_ptr<const Ruleset> ruleset, std::span<const Pin> values,
                       std::uint64_t seed);

// Refuses with the first field's error, if any has one.
void require_sound(std::span<const Prompt> fields);

}  // namespace kiai::app

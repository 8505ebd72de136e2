#pragma once

#include <string>

#include "base/writer.hpp"
#include "render/format.hpp"
#include "rules/question.hpp"
#include "rules/sheet.hpp"

namespace kiai::render {

// One value with its terms and their sources, and the answers in `history` that share its key.
void explanation(std::string& out, const Sheet& sheet, const Value& value, const History& history,
                 Look look);

// Where a value comes from, or how its terms become what is shown, as coins become pounds.
std::string source_of(const Value& value);

// The answers that share the value's key, in words.
std::vector<std::string> history_of(const Value& value, const History& history);

void write_explanation(Writer& out, const Value& value);

}  // namespace kiai::render

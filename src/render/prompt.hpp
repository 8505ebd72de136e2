#pragma once

#include <string>
#include <string_view>

#include "rules/question.hpp"

namespace kiai::render {

// An open question for a terminal, with what can be typed in answer.
std::string prompt_text(const Prompt& prompt);

// Its options, rows or offers whose words hold `filter`, each with its description.
std::string prompt_entries(const Prompt& prompt, std::string_view filter);

}  // namespace kiai::render

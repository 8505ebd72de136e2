#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/writer.hpp"
#include "render/format.hpp"
#include "rules/sheet.hpp"

// Each function appends to `out`.
namespace kiai::render {

void sheet_text(std::string& out, const Sheet& sheet, Look look);
void sheet_markdown(std::string& out, const Sheet& sheet, Look look);

// The sheet, flat: numbers as numbers, ids as strings.
void sheet_values(Writer& out, const Sheet& sheet);
void write_value(Writer& out, const Value& value);

// On one line.
std::string stat_block(const Sheet& sheet);

// Text that Markdown shows as it is.
std::string markdown_escaped(std::string_view text);
// The same at the start of a line, where more signs have a meaning.
std::string markdown_line(std::string_view text);

}  // namespace kiai::render

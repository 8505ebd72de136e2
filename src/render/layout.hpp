#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/sheet.hpp"

// Lays text out for a terminal of 80 columns. Whatever passes through here is made printable.
namespace kiai::render {

constexpr int kColumns = 80;

// Figures stand at the right of their column.
bool is_figure(std::string_view cell);

std::string padded(std::string_view text, int columns);
std::string repeated(std::string_view piece, int times);
std::vector<std::string> wrapped(std::string_view text, int columns);

// Appends `lead` and then `text`, whose further lines are indented by `indent`.
void append_wrapped(std::string& out, std::string_view lead, std::string_view text, int indent);

// In columns where they fit, whole or in two halves, and otherwise as a paragraph for each line.
void append_grid(std::string& out, const Grid& grid, int indent);

}  // namespace kiai::render

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/sheet.hpp"

// The one markup of a sheet, which the web app shows, a file holds and the printer prints.
namespace kiai::render {

// As a card is.
bool is_its_picture(const Sheet& sheet);

// Each appends to `out`.
void sheet_html(std::string& out, const Sheet& sheet);
void block_html(std::string& out, const Sheet& sheet);

// What goes round them to make a file that needs no script and no network.
void begin_html(std::string& out, std::string_view title);
void end_html(std::string& out);

// A file of the web app, as the build bundled it: "app.js", "sheet.css".
std::optional<std::string_view> web_file(std::string_view name);

}  // namespace kiai::render

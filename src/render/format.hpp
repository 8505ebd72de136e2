#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace kiai::render {

enum class Format { text, json, md, csv, toml, svg, html, pdf, foundry, obsidian, gedcom };

std::optional<Format> find_format(std::string_view name);
Format format_named(std::string_view name);
// "text, json or md"
std::string list_formats(std::span<const Format> formats);
// Refuses any other format for `what`, as in "A table".
void require_format(Format format, std::string_view what, std::initializer_list<Format> possible);

struct Look {
  Format format = Format::text;
  bool brief = false;
  bool colour = false;  // only on a terminal
};

}  // namespace kiai::render

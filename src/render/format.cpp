#include "render/format.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/words.hpp"
#include "rules/enums.hpp"

namespace kiai::render {

BOOST_DESCRIBE_ENUM(Format, text, json, md, csv, toml, svg, html, pdf, foundry, obsidian, gedcom)

std::optional<Format> find_format(std::string_view name) {
  if (same_word(name, "markdown")) return Format::md;
  if (same_word(name, "ged")) return Format::gedcom;
  const auto& ids = ids_of<Format>();
  const auto found = std::ranges::find(ids, fold(name));
  return found == ids.end() ? std::nullopt
                            : std::optional(static_cast<Format>(found - ids.begin()));
}

Format format_named(std::string_view name) {
  if (const auto format = find_format(name)) return *format;
  refuse("There is no format \"{}\". {}", name, suggest(name, ids_of<Format>()));
}

std::string list_formats(std::span<const Format> formats) {
  std::vector<std::string> names;
  names.reserve(formats.size());
  for (const Format each : formats) names.push_back(id_of(each));
  return list_of(names, "or");
}

void require_format(Format format, std::string_view what, std::initializer_list<Format> possible) {
  if (std::ranges::find(possible, format) != possible.end()) return;
  refuse("{} cannot be written as {}. Use {}.", what, id_of(format), list_formats(possible));
}

}  // namespace kiai::render

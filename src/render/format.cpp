#include "render/format.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/words.hpp"
#include "rules/enums.hpp"

namespace kiai::render {

BOOST_DESCRIBE_ENUM(Format, text, json, md, csv, toml, svg, html, pdf)

std::optional<Format> find_format(std::string_view name) {
  const auto& ids = ids_of<Format>();
  const auto found = std::ranges::find(ids, same_word(name, "markdown") ? "md" : fold(name));
  return found == ids.end() ? std::nullopt
                            : std::optional(static_cast<Format>(found - ids.begin()));
}

Format format_named(std::string_view name) {
  if (const auto format = find_format(name)) return *format;
  refuse("There is no format \"{}\". {}", name, suggest(name, ids_of<Format>()));
}

void require_format(Format format, std::string_view what, std::initializer_list<Format> possible) {
  if (std::ranges::find(possible, format) != possible.end()) return;
  std::vector<std::string> names;
  for (const Format each : possible) names.push_back(id_of(each));
  refuse("{} cannot be written as {}. Use {}.", what, id_of(format), list_of(names, "or"));
}

}  // namespace kiai::render

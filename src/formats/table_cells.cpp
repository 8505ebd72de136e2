#include "formats/table_cells.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/words.hpp"

namespace kiai::formats {
namespace {

constexpr std::string_view kDigits = "0123456789";

bool is_digit(char c) { return c >= '0' && c <= '9'; }

std::string lower_case(std::string text) {
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return text;
}

// Without the quotes and signs by which people keep a spreadsheet from making a date of it.
std::string bare(std::string_view cell) {
  std::string text = lower_case(to_plain(cell));
  std::erase_if(text, [](char c) { return c == '\'' || c == '"' || c == '='; });
  return std::string(trim(text));
}

std::optional<std::int64_t> read_face(std::string_view text) {
  text = trim(text);
  for (const std::string_view end : {".00", ".0", ",00", ",0", "."}) {
    if (text.ends_with(end)) text.remove_suffix(end.size());
  }
  if (text == "00") return 100;
  if (text == "000") return 1000;
  return !text.empty() && is_digit(text[0]) ? to_integer(text) : std::nullopt;
}

bool names_month(std::string_view word) {
  constexpr auto kMonths = std::to_array<std::string_view>(
      {"january", "february", "march", "april", "may", "june", "july", "august", "september",
       "october", "november", "december"});
  return word.size() >= 3 &&
         std::ranges::any_of(kMonths, [word](auto month) { return month.starts_with(word); });
}

}  // namespace

std::string RollSpan::str() const {
  if (low == high) return std::to_string(low);
  if (high == kOpen) return fmt::format("{}+", low);
  return fmt::format("{}{}{}", low, low < 0 ? " to " : "-", high);
}

std::optional<RollSpan> read_span(std::string_view cell) {
  const std::string text = bare(cell);
  if (const auto face = read_face(text)) return RollSpan{*face, *face};
  for (const std::string_view link : {"--", "-", "to", "...", "..", "~", "〜"}) {
    const std::size_t at = text.find(link);
    if (at == std::string::npos) continue;
    const auto low = read_face(text.substr(0, at));
    const auto high = read_face(text.substr(at + link.size()));
    // The 0 of a ten-sided die is 10.
    if (low && high) return RollSpan{*low, *high == 0 && *low > 0 && *low < 10 ? 10 : *high};
  }
  return std::nullopt;
}

std::optional<RollSpan> read_outer_span(std::string_view cell) {
  std::string text = bare(cell);
  for (const std::string_view more : {"or more", "or higher", "or above", "and up"}) {
    if (text.ends_with(more)) text.replace(text.size() - more.size(), more.size(), "+");
  }
  const bool open = text.ends_with('+');
  if (!open && !text.starts_with('-')) return std::nullopt;
  const std::size_t link = open ? text.size() - 1 : text.find("to");
  const auto low = to_integer(text.substr(0, link));
  const auto high = open                        ? RollSpan::kOpen
                    : link == std::string::npos ? low
                                                : to_integer(text.substr(link + 2));
  if (!low || !high) return std::nullopt;
  return RollSpan{*low, *high};
}

bool looks_like_date(std::string_view cell) {
  const std::string text = bare(cell);
  const auto parts = split(text, "-/.,: ");
  const auto numbers = std::ranges::count_if(parts, [](std::string_view part) {
    return part.find_first_not_of(kDigits) == std::string_view::npos;
  });
  const auto months = std::ranges::count_if(parts, names_month);
  if (numbers == 0 || numbers + months != std::ssize(parts)) return false;
  return months == 1 || numbers >= 3 || (numbers == 2 && text.find('/') != std::string::npos);
}

std::optional<std::string> dice_named(std::string_view heading) {
  const std::string padded = bare(heading);
  const auto addends = split(padded, "+");
  const std::string text = join(std::vector<std::string>(addends.begin(), addends.end()), "+");
  // As kiai writes them: "(1d4+2)*10".
  const std::size_t times = text.find(")*");
  if (text.starts_with('(') && times != std::string::npos && to_integer(text.substr(times + 2))) {
    const auto inner = dice_named(text.substr(1, times - 1));
    if (inner) return fmt::format("({}{}", *inner, text.substr(times));
  }
  for (const std::string_view word : split(text, " \n()[]:,_")) {
    const std::size_t d = word.find_first_not_of(kDigits);
    if (d == std::string_view::npos || word[d] != 'd' || d + 1 == word.size()) continue;
    const std::string_view sides = word.substr(d + 1);
    if (sides != "%" && !is_digit(sides[0])) continue;
    return fmt::format("{}d{}", d == 0 ? "1" : word.substr(0, d),
                       sides == "%" || sides == "00" ? "100" : sides);
  }
  return std::nullopt;
}

std::optional<std::string> dice_spanning(RollSpan totals) {
  constexpr std::array kUsualSides = {4, 6, 8, 10, 12, 20};
  if (totals.low < 1 || totals.high == RollSpan::kOpen || totals.high % totals.low != 0)
    return std::nullopt;
  const std::int64_t sides = totals.high / totals.low;
  if (totals.low > 1 && std::ranges::count(kUsualSides, sides) == 0) return std::nullopt;
  return fmt::format("{}d{}", totals.low, sides);
}

bool is_one_of(std::string_view cell, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, fold(cell)) > 0;
}

bool heads_rolls(std::string_view cell) {
  return dice_named(cell) || is_one_of(cell, {"roll", "rolls", "range", "die", "dice", "dieroll",
                                              "diceroll", "rollrange", "dicescore"});
}

bool heads_names(std::string_view cell) {
  return is_one_of(cell, {"name", "names", "result", "results", "entry", "entries", "item", "items",
                          "encounter", "event", "outcome", "text", "description"});
}

bool heads_weights(std::string_view cell) {
  return is_one_of(cell, {"weight", "chance", "odds", "probability", "frequency"});
}

std::optional<std::string_view> marked_title(std::string_view line) {
  std::string_view title = line;
  const std::size_t level = line.find_first_not_of('#');
  if (level > 0 && level != line.npos && line[level] == ' ') title = trim(line.substr(level));
  if (title.size() > 4 && title.starts_with("**") && title.ends_with("**"))
    title = title.substr(2, title.size() - 4);
  if (title.ends_with(':')) title.remove_suffix(1);
  return title == line ? std::nullopt : std::optional(title);
}

std::string snake_case(std::string_view heading) {
  std::string text = lower_case(to_plain(heading));
  std::erase(text, '\'');
  std::vector<std::string> words;
  for (const std::string_view word : split(text, " \t\n!\"#$%&()*+,-./:;<=>?@[\\]^_`{|}~")) {
    words.emplace_back(word);
  }
  return join(words, "_");
}

}  // namespace kiai::formats

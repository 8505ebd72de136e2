#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

// What the cells of a random table mean, as people type them.
namespace kiai::formats {

struct RollSpan {
  static constexpr std::int64_t kOpen = INT64_MAX;

  std::int64_t low = 0;
  std::int64_t high = 0;

  [[nodiscard]] std::string str() const;  // "1-5", "7", "17+" or "-3 to 2"
};

// "7", "01-05", "1 to 5", "96-00". The ends come as they were written, even if backwards.
std::optional<RollSpan> read_span(std::string_view cell);
// "17+", "17 or more", "-3" or "-3 to 2". Outside a column of ranges, these are likelier a target
// or a modifier.
std::optional<RollSpan> read_outer_span(std::string_view cell);
// "5-Jan", "1/5/2027": what a spreadsheet makes of "1-5".
bool looks_like_date(std::string_view cell);

// The dice that a heading such as "Roll (2d6)" names, with their count: "d%" gives "1d100".
std::optional<std::string> dice_named(std::string_view heading);
// The one kind of dice whose totals are just these.
std::optional<std::string> dice_spanning(RollSpan totals);

std::string snake_case(std::string_view heading);

// `words` are folded.
bool is_one_of(std::string_view cell, std::initializer_list<std::string_view> words);

// What a column with this heading holds.
bool heads_rolls(std::string_view cell);
bool heads_names(std::string_view cell);
bool heads_weights(std::string_view cell);

// The words of "## Omens", "**Omens**" or "Omens:".
std::optional<std::string_view> marked_title(std::string_view line);

}  // namespace kiai::formats

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Words as people type them and as a terminal shows them. All text is UTF-8.
namespace kiai {

// Lower case, without accents, spaces or punctuation: "Wu Jen" and "wu-jen" fold alike.
std::string fold(std::string_view text);
bool same_word(std::string_view a, std::string_view b);

// "Did you mean ...?" with the nearest name, or else the names that would work.
std::string suggest(std::string_view wrong, std::span<const std::string> names);

// Full-width forms become ASCII, and every kind of dash a hyphen.
std::string to_plain(std::string_view text);

// A whole number, with an optional sign and commas between thousands.
std::optional<std::int64_t> to_integer(std::string_view text);

// Drops a byte-order mark. Refuses anything but UTF-8, calling it `what`.
std::string_view as_utf8(std::string_view bytes, std::string_view what);

// Control characters become spaces, so that text cannot command a terminal.
std::string printable(std::string_view text);
int width(std::string_view text);  // in terminal columns
// The longest start of `text` that fits.
std::string_view clip(std::string_view text, int columns);

std::string_view trim(std::string_view text);
// The trimmed parts between any of `separators`, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
std::string join(std::span<const std::string> parts, std::string_view separator = ", ");
// "a, b and c"
std::string list_of(std::span<const std::string> parts, std::string_view last = "and");

std::string capitalized(std::string_view text);
std::string uncapitalized(std::string_view text);
std::string with_commas(std::int64_t number);  // "12,500"
std::string ordinal(int number);               // "2nd"
// "1 round", "3 rounds"
std::string counted(std::int64_t number, std::string_view noun);

}  // namespace kiai

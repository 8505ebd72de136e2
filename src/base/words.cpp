#include "base/words.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <unordered_set>

#include <utf8proc.h>

#include "base/error.hpp"

namespace kiai {
namespace {

constexpr std::int32_t kInvalid = -1;  // as utf8proc has it

struct Letter {
  std::int32_t code;
  std::string_view bytes;
};

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_ascii(unsigned char byte) { return byte < 0x80; }

Letter take_letter(std::string_view& text) {
  std::int32_t code = *bytes_of(text);
  utf8proc_ssize_t size = 1;
  if (!is_ascii(text.front()))
    size = std::max(size, utf8proc_iterate(bytes_of(text), std::ssize(text), &code));
  const Letter letter{code, text.substr(0, size)};
  text.remove_prefix(size);
  return letter;
}

// Empty if `text` is not UTF-8.
std::string normalized(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const auto size = utf8proc_map(bytes_of(text), std::ssize(text), &result,
                                 static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
  return size > 0 ? std::string(reinterpret_cast<const char*>(result), size) : std::string();
}

bool is_letter_or_digit(std::int32_t code) {
  const auto category = utf8proc_category(code);
  constexpr std::int32_t kModifierApostrophe = 0x2BC;
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO &&
         code != kModifierApostrophe;
}

bool is_control(std::int32_t code) {
  const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code == kInvalid || reorders || utf8proc_category(code) == UTF8PROC_CATEGORY_CC;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

const std::string* nearest(std::string_view wrong, std::span<const std::string> names) {
  constexpr std::size_t kLongestName = 100;
  const std::string typed = fold(wrong.substr(0, kLongestName));
  const std::string* best = nullptr;
  std::size_t least = (typed.size() + 2) / 3 + 1;
  for (const std::string& name : names) {
    const std::string known = fold(name);
    const bool abridged = std::min(typed.size(), known.size()) >= 3 &&
                          (known.find(typed) != std::string::npos || typed.starts_with(known));
    const std::size_t distance = std::min(edit_distance(typed, known), abridged ? 2 : least);
    if (distance < least) {
      least = distance;
      best = &name;
    }
  }
  return best;
}

// "1,200", and not "0,500" or "1234,567", whose comma is someone's decimal point.
bool is_in_thousands(std::string_view number) {
  if (number.starts_with('+') || number.starts_with('-')) number.remove_prefix(1);
  for (std::size_t at = 0; at < number.size(); ++at) {
    if ((number[at] == ',') != ((number.size() - at) % 4 == 0)) return false;
  }
  return !number.starts_with('0') && !number.starts_with(',');
}

}  // namespace

std::string fold(std::string_view text) {
  const std::string bare = normalized(
      text, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
  std::string folded;
  for (std::string_view rest = bare; !rest.empty();) {
    const Letter letter = take_letter(rest);
    if (is_letter_or_digit(letter.code)) folded += letter.bytes;
  }
  return folded;
}

bool same_word(std::string_view a, std::string_view b) { return a == b || fold(a) == fold(b); }

std::string suggest(std::string_view wrong, std::span<const std::string> names) {
  constexpr std::size_t kMostListed = 16;
  if (names.empty()) return "There is none to choose from.";
  if (const std::string* name = nearest(wrong, names)) {
    return fmt::format("Did you mean \"{}\"?", *name);
  }
  std::vector<std::string> each_once;
  std::unordered_set<std::string_view> seen;
  std::ranges::copy_if(names, std::back_inserter(each_once),
                       [&](const std::string& name) { return seen.insert(name).second; });
  if (each_once.size() <= kMostListed) return fmt::format("Use {}.", list_of(each_once, "or"));
  return fmt::format("Use {} or one of {} others.",
                     join(std::span(each_once).first(kMostListed - 2)),
                     each_once.size() - (kMostListed - 2));
}

std::string to_plain(std::string_view text) {
  if (std::ranges::all_of(text, is_ascii)) return std::string(text);
  return normalized(text, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_LUMP);
}

std::optional<std::int64_t> to_integer(std::string_view text) {
  std::string digits(trim(to_plain(text)));
  if (digits.find(',') != std::string::npos) {
    if (!is_in_thousands(digits)) return std::nullopt;
    std::erase(digits, ',');
  }
  const char* first = digits.data();
  const char* last = first + digits.size();
  if (digits.starts_with('+') && !digits.starts_with("+-")) ++first;
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(first, last, number);
  if (error != std::errc() || end != last) return std::nullopt;
  return number;
}

std::string_view as_utf8(std::string_view bytes, std::string_view what) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());
  int line = 1;
  for (std::string_view rest = bytes; !rest.empty();) {
    const std::int32_t code = take_letter(rest).code;
    if (code <= 0) refuse("{} is not UTF-8 text (line {}). Save it as UTF-8.", what, line);
    if (code == '\n') ++line;
  }
  return bytes;
}

std::string printable(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const Letter letter = take_letter(text);
    result += is_control(letter.code) ? " " : letter.bytes;
  }
  return result;
}

int width(std::string_view text) {
  int columns = 0;
  while (!text.empty()) columns += utf8proc_charwidth(take_letter(text).code);
  return columns;
}

std::string_view clip(std::string_view text, int columns) {
  std::size_t size = 0;
  for (std::string_view rest = text; !rest.empty(); size = text.size() - rest.size()) {
    columns -= utf8proc_charwidth(take_letter(rest).code);
    if (columns < 0) break;
  }
  return text.substr(0, size);
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const auto first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const auto end = std::min(text.find_first_of(separators), text.size());
    if (const auto part = trim(text.substr(0, end)); !part.empty()) parts.push_back(part);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  std::size_t size = 0;
  for (const std::string& part : parts) size += part.size() + separator.size();
  std::string result;
  result.reserve(size);
  for (const std::string& part : parts) {
    if (&part != parts.data()) result += separator;
    result += part;
  }
  return result;
}

std::string list_of(std::span<const std::string> parts, std::string_view last) {
  if (parts.size() < 2) return join(parts);
  return fmt::format("{} {} {}", join(parts.first(parts.size() - 1)), last, parts.back());
}

std::string capitalized(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') result[0] -= 'a' - 'A';
  return result;
}

std::string uncapitalized(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result[0] >= 'A' && result[0] <= 'Z') result[0] += 'a' - 'A';
  return result;
}

std::string with_commas(std::int64_t number) {
  std::string text = std::to_string(number);
  for (auto at = std::ssize(text) - 3; at > (number < 0 ? 1 : 0); at -= 3) text.insert(at, ",");
  return text;
}

std::string ordinal(int number) {
  const int units = number % 100 / 10 == 1 ? 0 : number % 10;
  const char* suffix = units == 1 ? "st" : units == 2 ? "nd" : units == 3 ? "rd" : "th";
  return fmt::format("{}{}", number, suffix);
}

std::string counted(std::int64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

}  // namespace kiai

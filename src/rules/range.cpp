#include "rules/range.hpp"

#include <charconv>
#include <cstdlib>
#include <optional>

#include "base/error.hpp"
#include "base/words.hpp"

namespace kiai {
namespace {

bool take(std::string_view& text, std::string_view start) {
  text = trim(text);
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

std::optional<int> take_number(std::string_view& text) {
  constexpr int kMost = 1'000'000'000;
  text = trim(text);
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || number < -kMost || number > kMost) return std::nullopt;
  const std::string_view digits = text.substr(0, end - text.data());
  text.remove_prefix(digits.size());
  return digits == "00" ? 100 : number;
}

}  // namespace

Range Range::parse(std::string_view text) {
  const std::string plain = to_plain(text);
  std::string_view rest = plain;
  const std::optional<int> low = take_number(rest);
  std::optional<int> high = low;
  if (take(rest, "+")) {
    high = kOpen;
  } else if (take(rest, "-") || take(rest, "to")) {
    high = take_number(rest);
  }
  if (!low || !high || !trim(rest).empty() || *low > *high) {
    refuse(R"("{}" is not a range. Write one such as "7", "1-5" or "17+".)", text);
  }
  return {*low, *high};
}

std::string Range::str() const {
  if (low == high) return std::to_string(low);
  if (high == kOpen) return fmt::format("{}+", low);
  return fmt::format("{}{}{}", low, low < 0 ? " to " : "-", high);
}

}  // namespace kiai

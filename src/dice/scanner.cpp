#include "dice/scanner.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "base/error.hpp"
#include "base/words.hpp"

namespace kiai::dice {
namespace {

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

char lowered(char c) {
  if (c >= 'A' && c <= 'Z') return static_cast<char>(c - 'A' + 'a');
  return c == '\t' || c == '\r' || c == '\n' ? ' ' : c;
}

char plain_form(std::string_view character) {
  if (character.size() == 1) return lowered(character[0]);
  if (character == "×") return '*';
  if (character == "÷") return '/';
  // Unicode also folds "²" to "2", which would turn 1d6² into 1d62.
  const bool full_width = character >= "！" && character <= "～";
  const std::string plain = to_plain(character);
  return full_width || plain == " " || plain == "-" ? lowered(plain[0]) : Scanner::kForeign;
}

std::string shortened(std::string_view text, std::size_t most) {
  if (text.size() <= most) return printable(text);
  while (continues_character(text[most])) --most;
  return printable(text.substr(0, most)) + "...";
}

}  // namespace

Scanner::Scanner(std::string_view text) : text_(as_utf8(text, "The dice expression")) {
  offsets_.reserve(std::min<std::size_t>(text_.size(), kMostCharacters) + 1);
  for (std::size_t from = 0, to = 0; from < text_.size(); from = to) {
    if (std::ssize(plain_) == kMostCharacters) {
      refuse_at(end(), fmt::format("the limit is {} characters. Split it into several rolls.",
                                   with_commas(kMostCharacters)));
    }
    for (++to; to < text_.size() && continues_character(text_[to]);) ++to;
    offsets_.push_back(from);
    plain_ += plain_form(text_.substr(from, to - from));
  }
  offsets_.push_back(text_.size());
}

std::size_t Scanner::past_spaces(std::size_t position) const {
  while (at(position) == ' ') ++position;
  return position;
}

bool Scanner::take(std::string_view word) {
  if (peek() != word.front() || !rest().starts_with(word)) return false;
  at_ += word.size();
  return true;
}

std::optional<std::int64_t> Scanner::take_number() {
  if (!is_digit(peek())) return std::nullopt;
  const std::size_t start = at_;
  const auto digits_from = [this](std::size_t from) {
    std::size_t digits = 0;
    while (is_digit(at(from + digits))) ++digits;
    return digits;
  };
  at_ += digits_from(start);
  if (at_ - start <= 3) {
    while (peek() == ',' && digits_from(at_ + 1) == 3) at_ += 4;
  }
  if (peek() == '.' && is_digit(at(at_ + 1))) {
    refuse_at(at_, "numbers must be whole. Multiply and divide instead, as in 1d6*3/2.");
  }

  std::optional<std::int64_t> number = 0;
  for (const char digit : std::string_view(plain_).substr(start, at_ - start)) {
    if (digit == ',') continue;
    number = calculate(*number, Operator::multiply, 10);
    if (number) number = calculate(*number, Operator::add, digit - '0');
    if (!number) {
      refuse_at(start, fmt::format("the limit for a number is {} (64 bits). Use a smaller one.",
                                   with_commas(std::numeric_limits<std::int64_t>::max())));
    }
  }
  return number;
}

std::optional<std::int64_t> Scanner::take_signed_number() {
  if (peek() != '-' || !is_digit(at(at_ + 1))) return take_number();
  ++at_;
  return -*take_number();
}

std::optional<Relation> Scanner::take_relation() {
  constexpr auto kSigns = std::to_array<std::pair<std::string_view, Relation>>({
      {"<=", Relation::at_most},
      {">=", Relation::at_least},
      {"==", Relation::equal},
      {"=", Relation::equal},
      {"<", Relation::less},
      {">", Relation::more},
  });
  for (const auto& [sign, relation] : kSigns) {
    if (take(sign)) return relation;
  }
  return std::nullopt;
}

std::string_view Scanner::typed(std::size_t from, std::size_t to) const {
  return text_.substr(offsets_[from], offsets_[to] - offsets_[from]);
}

std::string Scanner::with(std::size_t from, std::size_t to, std::string_view other) const {
  return std::string(trim(fmt::format("{}{}{}", typed(0, from), other, typed(to, end()))));
}

void Scanner::refuse_at(std::size_t position, std::string_view reason) const {
  constexpr std::size_t kLongestQuote = 60;
  constexpr std::size_t kLongestReason = 400;
  refuse("Column {} of \"{}\": {}", position + 1, shortened(text_, kLongestQuote),
         shortened(reason, kLongestReason));
}

}  // namespace kiai::dice

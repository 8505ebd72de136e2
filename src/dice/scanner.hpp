#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dice/expression.hpp"

namespace kiai::dice {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return c >= 'a' && c <= 'z'; }

// The parser's view of what was typed: one lower-case ASCII character for each column, so that case
// and full-width forms need no further thought. Positions count columns from 0.
class Scanner {
 public:
  static constexpr char kEnd = '\0';
  static constexpr char kForeign = '\x7F';  // stands for a character with no ASCII form

  explicit Scanner(std::string_view text);

  [[nodiscard]] std::size_t position() const { return at_; }
  [[nodiscard]] std::size_t end() const { return plain_.size(); }
  [[nodiscard]] char at(std::size_t position) const {
    return position < end() ? plain_[position] : kEnd;
  }
  [[nodiscard]] char peek() const { return at(at_); }
  [[nodiscard]] std::string_view rest() const { return std::string_view(plain_).substr(at_); }
  // The first position from there on that is no space.
  [[nodiscard]] std::size_t past_spaces(std::size_t position) const;
  [[nodiscard]] bool after_space() const { return at_ > 0 && plain_[at_ - 1] == ' '; }

  void move_to(std::size_t position) { at_ = position; }
  void skip_spaces() { at_ = past_spaces(at_); }

  // Each of these moves on only if it finds what it takes.
  bool take(std::string_view word);
  std::optional<std::int64_t> take_number();
  std::optional<std::int64_t> take_signed_number();
  std::optional<Relation> take_relation();

  [[nodiscard]] std::string_view typed(std::size_t from, std::size_t to) const;
  // The whole text with one stretch replaced, for a refusal to offer.
  [[nodiscard]] std::string with(std::size_t from, std::size_t to, std::string_view other) const;
  [[noreturn]] void refuse_at(std::size_t position, std::string_view reason) const;

 private:
  std::string_view text_;
  std::string plain_;
  std::vector<std::size_t> offsets_;  // into text_, of each column and of the end
  std::size_t at_ = 0;
};

}  // namespace kiai::dice

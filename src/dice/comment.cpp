#include "dice/comment.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/words.hpp"
#include "dice/modifiers.hpp"

namespace kiai::dice {
namespace {

std::string_view word_at(const Scanner& in) {
  const std::string_view rest = in.rest();
  return {rest.begin(), std::ranges::find_if_not(rest, is_letter)};
}

bool names_advantage(std::string_view word) {
  return word.starts_with("adv") || word.starts_with("dis");
}

bool describes_modifier(std::string_view word) {
  constexpr auto kWords = std::to_array<std::string_view>(
      {"keep", "drop", "reroll", "explode", "exploding", "df", "plus", "minus"});
  return std::ranges::find(kWords, word) != kWords.end();
}

std::string as_comment(const Scanner& in) {
  return in.with(in.position(), in.position(), in.after_space() ? "# " : " # ");
}

bool reads_as_words(const Scanner& in) {
  const std::size_t start = in.position();
  const std::size_t end = start + std::min(in.rest().find('#'), in.rest().size());
  const std::string_view word = word_at(in);
  return in.after_space() && !fold(in.typed(start, start + 1)).empty() &&
         std::ranges::none_of(fold(in.typed(start, end)), is_digit) && !is_modifier(word) &&
         !describes_modifier(word) && !names_advantage(word);
}

}  // namespace

std::string read_comment(Scanner& in) {
  in.skip_spaces();
  if (in.peek() != Scanner::kEnd && !in.take("#") && !reads_as_words(in)) refuse_stray(in);
  return std::string(trim(in.typed(in.position(), in.end())));
}

void refuse_stray(const Scanner& in) {
  const std::size_t at = in.position();
  const std::string_view word = word_at(in);
  const std::string_view typed = in.typed(at, at + std::max<std::size_t>(word.size(), 1));
  const auto refuse = [&](std::string_view reason) { in.refuse_at(at, reason); };

  if (in.peek() == ')') {
    refuse(fmt::format("this ) closes nothing. Write {}.", in.with(at, at + 1, "")));
  }
  if (typed == "≥" || typed == "≤") {
    refuse(fmt::format("{} is not notation. Write {}.", typed,
                       in.with(at, at + 1, typed == "≥" ? ">=" : "<=")));
  }
  if (in.rest().starts_with("!=")) {
    refuse("there is no != sign. Take a match from 1 instead, as in 1-(1d6 = 3).");
  }
  if (names_advantage(word)) {
    refuse(fmt::format("advantage is 2d20kh1 and disadvantage is 2d20kl1. For a comment, write {}.",
                       as_comment(in)));
  }
  if (in.after_space() && (is_modifier(word) || describes_modifier(word) || in.peek() == '!')) {
    refuse(
        fmt::format("a modifier must touch its dice, as in 4d6kh3, and terms need a sign "
                    "between them, as in 1d6+1d4. For a comment, write {}.",
                    as_comment(in)));
  }
  if (is_digit(in.peek()) || in.peek() == '(') {
    refuse(fmt::format("a sign is missing. Write {}, or {} for a comment.",
                       in.with(at, at, in.peek() == '(' ? "*" : "+"), as_comment(in)));
  }
  in.refuse_at(at, fmt::format("\"{}\" is not notation here. For a comment, write {}.", typed,
                               as_comment(in)));
}

}  // namespace kiai::dice

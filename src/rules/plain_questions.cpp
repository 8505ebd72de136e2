#include "rules/plain_questions.hpp"

#include "base/error.hpp"
#include "base/words.hpp"

namespace kiai {

void NumberQuestion::accept(std::string_view typed) {
  const auto number = to_integer(typed);
  if (!number || *number < range_.low || *number > range_.high) {
    refuse("\"{}\" should be a whole number from {} to {}.", clip(typed, 30),
           with_commas(range_.low), with_commas(range_.high));
  }
  number_ = static_cast<int>(*number);
}

void NumberQuestion::describe(Prompt& prompt) const {
  prompt.kind = Prompt::Kind::number;
  prompt.least = range_.low;
  prompt.most = range_.high;
  prompt.limits = fmt::format("{} to {}", range_.low, range_.high);
}

void TextQuestion::accept(std::string_view typed) {
  constexpr std::size_t kLongest = 2'000;
  if (typed.size() > kLongest) refuse("A text has at most {} bytes.", with_commas(kLongest));
  text_ = trim(printable(as_utf8(typed, "This")));
}

}  // namespace kiai

#include "rules/text.hpp"

#include <algorithm>

#include <fmt/args.h>

#include "base/words.hpp"

namespace kiai {

std::string Text::str() const {
  if (count_ == 0) return owned_.empty() ? std::string(format_) : owned_;
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const Arg& arg : std::span(args_).first(count_)) {
    if (arg.text != nullptr) {
      store.push_back(fmt::string_view(arg.text, arg.number));
    } else {
      store.push_back(arg.number);
    }
  }
  return fmt::vformat(format_, store);
}

std::string fill_in(std::string_view text, std::int64_t figure) {
  return fill_in(text, with_commas(figure));
}

std::string fill_in(std::string_view text, std::string_view figure) {
  std::string result(text);
  for (auto at = result.find("{}"); at != std::string::npos;
       at = result.find("{}", at + figure.size())) {
    result.replace(at, 2, figure);
  }
  return result;
}

std::string label_of(std::string_view key) {
  std::string label = capitalized(key);
  std::ranges::replace_if(label, [](char c) { return c == '_' || c == '-' || c == '.'; }, ' ');
  return std::string(trim(label));
}

}  // namespace kiai

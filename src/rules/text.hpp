#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

#include <fmt/core.h>

namespace kiai {

// Words that are put together only if someone reads them. With arguments it holds views and
// numbers, so the strings that it is given must outlive it; given one string, it keeps a copy.
class Text {
 public:
  Text() = default;
  Text(const char* literal) : format_(literal) {}
  Text(std::string_view view) : format_(view) {}
  Text(std::string owned) : owned_(std::move(owned)) {}

  template <class... Args>
    requires(sizeof...(Args) > 0)
  Text(fmt::format_string<Args...> format, Args&&... args)
      : format_(fmt::string_view(format).data(), fmt::string_view(format).size()),
        count_(sizeof...(Args)),
        args_{Arg(std::forward<Args>(args))...} {}

  [[nodiscard]] bool empty() const { return format_.empty() && owned_.empty(); }
  [[nodiscard]] std::string str() const;

 private:
  struct Arg {
    Arg() = default;
    explicit Arg(std::integral auto value) : number(static_cast<std::int64_t>(value)) {}
    explicit Arg(std::string_view view)
        : text(view.empty() ? "" : view.data()), number(std::ssize(view)) {}
    explicit Arg(const char* literal) : Arg(std::string_view(literal)) {}
    explicit Arg(std::string&&) = delete;  // it would be gone when the text is read

    const char* text = nullptr;
    std::int64_t number = 0;  // or the text's size
  };
  static constexpr std::size_t kMostArgs = 4;

  std::string_view format_;
  std::size_t count_ = 0;
  std::array<Arg, kMostArgs> args_;
  std::string owned_;
};

// Puts `figure` for each "{}" in a table's text.
std::string fill_in(std::string_view text, std::int64_t figure);
std::string fill_in(std::string_view text, std::string_view figure);

// "birth_rank" and "birth-rank" are "Birth rank".
std::string label_of(std::string_view key);

}  // namespace kiai

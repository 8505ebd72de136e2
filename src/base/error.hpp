#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/core.h>

namespace kiai {

// Input that cannot be accepted. The message names the cause and says what would work.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> format, Args&&... args) {
  throw InputError(fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace kiai

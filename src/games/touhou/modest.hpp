#pragma once

#include <algorithm>

#include "rules/fields.hpp"

namespace kiai::touhou {

// Whether every number in a value, however deep, is small enough for the rules' arithmetic.
template <class T>
bool is_modest(const T& value, int most) {
  if constexpr (std::same_as<T, int>) {
    return value >= -most && value <= most;
  } else if constexpr (std::same_as<T, Dice>) {
    return value.max() <= most;
  } else if constexpr (kIs<T, std::optional>) {
    return !value || is_modest(*value, most);
  } else if constexpr (kIs<T, std::vector>) {
    return std::ranges::all_of(value, [&](const auto& each) { return is_modest(each, most); });
  } else if constexpr (Described<T>) {
    bool modest = true;
    for_each_field<T>(
        [&](auto, auto field) { modest = modest && is_modest(value.*field.pointer, most); });
    return modest;
  } else {
    return true;
  }
}

}  // namespace kiai::touhou

#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>

namespace kiai {

// The ids of a described enum whose values count up from 0: `wu_jen` is "wu-jen", `int_` is "int".
template <class Enum>
const std::vector<std::string>& ids_of() {
  static const auto ids = []<template <class...> class List, class... Each>(List<Each...>) {
    std::vector<std::string> names = {Each::name...};
    for (std::string& name : names) {
      if (name.ends_with('_')) name.pop_back();
      std::ranges::replace(name, '_', '-');
    }
    return names;
  }(boost::describe::describe_enumerators<Enum>());
  return ids;
}

template <class Enum>
const std::string& id_of(Enum value) {
  return ids_of<Enum>()[static_cast<std::size_t>(value)];
}

}  // namespace kiai

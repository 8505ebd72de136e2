#pragma once

#include <array>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>

#include "base/writer.hpp"
#include "rules/enums.hpp"
#include "rules/table.hpp"

// The kinds of field that a stored struct may have, and the one writer of them.
namespace kiai {

template <class T>
concept Described = boost::describe::has_describe_members<T>::value;

// Written as one short string, as "3/2" or "1-5" is.
template <class T>
concept Notation = std::same_as<T, Dice> || requires(std::string_view text) {
  { T::parse(text) } -> std::same_as<T>;
};

template <class T, template <class...> class Template>
constexpr bool kIs = false;
template <template <class...> class Template, class... Args>
constexpr bool kIs<Template<Args...>, Template> = true;

// Calls `visit(key, pointer to member)` for each field. `class_` has the key "class".
template <Described T, class Visit>
void for_each_field(Visit visit) {
  using namespace boost::describe;
  boost::mp11::mp_for_each<describe_members<T, mod_public | mod_inherited>>([&](auto field) {
    constexpr std::string_view kName = decltype(field)::name;
    visit(kName.substr(0, kName.find_last_not_of('_') + 1), field);
  });
}

// Whether a field is left out when written.
template <class T>
bool is_absent(const T& value) {
  if constexpr (kIs<T, std::optional> || kIs<T, Maybe>) {
    return !value;
  } else if constexpr (kIs<T, std::vector> || std::same_as<T, std::string>) {
    return value.empty();
  } else {
    return false;
  }
}

template <class T>
void write(Writer& out, const T& value);

template <Described T>
void write_fields(Writer& out, const T& value) {
  for_each_field<T>([&](std::string_view key, auto field) {
    if (is_absent(value.*field.pointer)) return;
    out.key(key);
    write(out, value.*field.pointer);
  });
}

template <class T>
void write(Writer& out, const T& value) {
  if constexpr (std::same_as<T, bool>) {
    out.flag(value);
  } else if constexpr (std::integral<T>) {
    out.integer(value);
  } else if constexpr (std::same_as<T, std::string>) {
    out.text(value);
  } else if constexpr (std::same_as<T, Node>) {
    value.write(out);
  } else if constexpr (std::is_enum_v<T>) {
    out.text(id_of(value));
  } else if constexpr (std::is_pointer_v<T> || kIs<T, Maybe>) {
    out.text(value->id);
  } else if constexpr (Notation<T>) {
    out.text(value.str());
  } else if constexpr (kIs<T, std::optional>) {
    write(out, *value);
  } else if constexpr (kIs<T, std::vector>) {
    out.begin_list();
    for (const auto& item : value) write(out, item);
    out.end_list();
  } else {
    out.begin_map();
    write_fields(out, value);
    out.end_map();
  }
}

}  // namespace kiai

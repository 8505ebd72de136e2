#pragma once

#include <string>
#include <vector>

#include "formats/json.hpp"
#include "rules/reader.hpp"

// Described structs to and from JSON text.
namespace kiai::app {

std::string json_line(const std::function<void(Writer&)>& write);
// Refuses anything but one JSON value. `what` must outlive it.
Node one_json(std::string_view text, std::string_view what);

template <class T>
std::string to_json(const T& value) {
  return json_line([&](Writer& out) { write(out, value); });
}

// Something stored, which keeps the fields that this version does not know.
template <class T>
struct Document {
  Document() = default;
  explicit Document(const Node& node) {
    const Index no_rows;
    Reader reader(no_rows);
    reader.read_all(node, value);
    strays = reader.take_strays();
  }
  explicit Document(std::string_view json) : Document(one_json(json, "The campaign")) {}

  [[nodiscard]] std::string json() const {
    if (strays.empty()) return to_json(value);
    NodeWriter known;
    write(known, value);
    Node node = known.take();
    restore(node, strays);
    return to_json(node);
  }

  T value;
  std::vector<Stray> strays;
};

}  // namespace kiai::app

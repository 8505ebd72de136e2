#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/writer.hpp"

namespace kiai {

// Where something was read. Whoever read it keeps the file's name alive.
struct Place {
  std::string_view file;
  int line = 0;  // 0 if unknown

  [[nodiscard]] std::string str() const;
};

// Plain data as a file holds it, before it is typed. Maps keep their order.
struct Node {
  struct Field;
  using List = std::vector<Node>;
  using Map = std::vector<Field>;

  std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Map> value;
  Place place;

  template <class T>
  [[nodiscard]] const T* as() const {
    return std::get_if<T>(&value);
  }
  template <class T>
  [[nodiscard]] T* as() {
    return std::get_if<T>(&value);
  }

  // Null if this is no map or lacks the key.
  [[nodiscard]] const Node* find(std::string_view key) const;
  [[nodiscard]] Node* find(std::string_view key);
  // Adds or replaces a field of a map.
  Node& set(std::string_view key, Node node);

  // As a person would write it in one cell: 3, yes, "a, b".
  [[nodiscard]] std::string str() const;
  // The same of a field; empty if there is none.
  [[nodiscard]] std::string str(std::string_view key) const;
  // "a number", "a list": for errors.
  [[nodiscard]] std::string_view kind() const;

  void write(Writer& out) const;
};

struct Node::Field {
  std::string key;
  Node node;
};

// Builds a Node from what is written to it.
class NodeWriter final : public Writer {
 public:
  [[nodiscard]] Node take() { return std::move(root_); }

  void begin_map() override { open_.push_back(&add({Node::Map()})); }
  void key(std::string_view name) override { key_ = name; }
  void end_map() override { open_.pop_back(); }
  void begin_list() override { open_.push_back(&add({Node::List()})); }
  void end_list() override { open_.pop_back(); }
  void null() override { add({}); }
  void flag(bool value) override { add({value}); }
  void integer(std::int64_t value) override { add({value}); }
  void real(double value) override { add({value}); }
  void text(std::string_view value) override { add({std::string(value)}); }

 private:
  Node& add(Node node);

  Node root_;
  std::vector<Node*> open_;
  std::string key_;
};

}  // namespace kiai

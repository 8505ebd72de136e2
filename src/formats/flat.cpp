#include "formats/flat.hpp"

#include <charconv>

#include <fmt/core.h>

#include "base/overloaded.hpp"

namespace kiai::formats {
namespace {

std::string with_size(std::string_view text) { return fmt::format("{}:{}", text.size(), text); }

class FlatReader {
 public:
  FlatReader(std::string_view flat, std::string_view file) : rest_(flat), place_{file} {}

  void read(Node& node) {
    node.place = place_;
    switch (take(1).front()) {
      case 'b':
        node.value = number<int>() != 0;
        break;
      case 'i':
        node.value = number<std::int64_t>();
        break;
      case 'r':
        node.value = number<double>();
        break;
      case 't':
        node.value.emplace<std::string>(text());
        break;
      case 'l':
        for (Node& item : node.value.emplace<Node::List>(size())) read(item);
        break;
      case 'm':
        for (Node::Field& field : node.value.emplace<Node::Map>(size())) {
          field.key.append(text());
          read(field.node);
        }
        break;
      default:
        break;
    }
  }

 private:
  std::string_view take(std::size_t bytes) {
    const std::string_view taken = rest_.substr(0, bytes);
    rest_.remove_prefix(bytes);
    return taken;
  }

  template <class T>
  T number() {
    T value{};
    const char* colon = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value).ptr;
    take(colon + 1 - rest_.data());
    return value;
  }

  std::size_t size() { return number<std::size_t>(); }
  std::string_view text() { return take(size()); }

  std::string_view rest_;
  Place place_;
};

}  // namespace

std::string flatten(const Node& node) {
  return std::visit(Overloaded{
                        [](std::monostate) { return std::string("n"); },
                        [](bool flag) { return fmt::format("b{:d}:", flag); },
                        [](std::int64_t number) { return fmt::format("i{}:", number); },
                        [](double number) { return fmt::format("r{}:", number); },
                        [](const std::string& text) { return 't' + with_size(text); },
                        [](const Node::List& list) {
                          std::string flat = fmt::format("l{}:", list.size());
                          for (const Node& item : list) flat += flatten(item);
                          return flat;
                        },
                        [](const Node::Map& map) {
                          std::string flat = fmt::format("m{}:", map.size());
                          for (const auto& [key, item] : map)
                            flat += with_size(key) + flatten(item);
                          return flat;
                        },
                    },
                    node.value);
}

Node unflatten(std::string_view flat, std::string_view file) {
  Node node;
  FlatReader(flat, file).read(node);
  return node;
}

}  // namespace kiai::formats

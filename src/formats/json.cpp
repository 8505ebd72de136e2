#include "formats/json.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <boost/json/monotonic_resource.hpp>
#include <boost/json/serializer.hpp>
#include <boost/json/stream_parser.hpp>
#include <boost/json/value.hpp>
#include <boost/json/value_stack.hpp>

#include "base/error.hpp"
#include "base/words.hpp"

namespace kiai::formats {
namespace {

namespace json = boost::json;

Node to_node(const json::value& value, Place place) {
  switch (value.kind()) {
    case json::kind::null:
      return {{}, place};
    case json::kind::bool_:
      return {value.get_bool(), place};
    case json::kind::int64:
      return {value.get_int64(), place};
    case json::kind::uint64:
    case json::kind::double_:
      return {value.to_number<double>(), place};
    case json::kind::string:
      return {std::string(value.get_string()), place};
    case json::kind::array: {
      Node::List list;
      list.reserve(value.get_array().size());
      for (const json::value& item : value.get_array()) list.push_back(to_node(item, place));
      return {std::move(list), place};
    }
    case json::kind::object:
      break;
  }
  Node::Map map;
  map.reserve(value.get_object().size());
  for (const auto& field : value.get_object()) {
    map.push_back({field.key(), to_node(field.value(), place)});
  }
  return {std::move(map), place};
}

}  // namespace

std::vector<Node> read_json(std::string_view text, std::string_view file) {
  std::vector<Node> nodes;
  for_each_json(text, file, [&](Node node) { nodes.push_back(std::move(node)); });
  return nodes;
}

void for_each_json(std::string_view text, std::string_view file,
                   const std::function<void(Node)>& take, std::size_t most) {
  for (std::string_view rest = text; most > 0 && !trim(rest).empty(); --most) {
    json::monotonic_resource memory;
    json::stream_parser parser;
    parser.reset(&memory);
    json::error_code error;
    rest.remove_prefix(parser.write_some(rest.data(), rest.size(), error));
    if (!error && !parser.done()) parser.finish(error);
    if (error) {
      const auto line =
          1 + std::ranges::count(trim(text.substr(0, text.size() - rest.size())), '\n');
      refuse("{}, line {}: this is not whole JSON ({}).", file, line, error.message());
    }
    take(to_node(parser.release(), {file}));
  }
}

class JsonLines::Builder final : public Writer {
 public:
  void append(std::string& out, const std::function<void(Writer&)>& write) {
    stack_.reset();
    memory_.emplace(arena_.data(), arena_.size());
    stack_.reset(&*memory_);
    sizes_.assign(1, 0);
    write(*this);
    const json::value value = stack_.release();
    serializer_.reset(&value);
    while (!serializer_.done()) out += serializer_.read(chunk_.data(), chunk_.size());
    out += '\n';
  }

  void begin_map() override { open(); }
  void key(std::string_view name) override { stack_.push_key(name); }
  void end_map() override { stack_.push_object(close()); }
  void begin_list() override { open(); }
  void end_list() override { stack_.push_array(close()); }
  void null() override { item().push_null(); }
  void flag(bool value) override { item().push_bool(value); }
  void integer(std::int64_t value) override { item().push_int64(value); }
  void real(double value) override { item().push_double(value); }
  void text(std::string_view value) override { item().push_string(value); }

 private:
  static constexpr std::size_t kUsualLine = std::size_t{128} << 10;

  json::value_stack& item() {
    ++sizes_.back();
    return stack_;
  }
  void open() {
    item();
    sizes_.push_back(0);
  }
  std::size_t close() {
    const std::size_t size = sizes_.back();
    sizes_.pop_back();
    return size;
  }

  std::array<unsigned char, kUsualLine> arena_;
  std::array<char, kUsualLine> chunk_;
  std::optional<json::monotonic_resource> memory_;
  json::value_stack stack_;
  json::serializer serializer_;
  std::vector<std::size_t> sizes_;  // of the maps and lists still open
};

JsonLines::JsonLines() : builder_(std::make_unique_for_overwrite<Builder>()) {}
JsonLines::~JsonLines() = default;

void JsonLines::append(std::string& out, const std::function<void(Writer&)>& write) {
  builder_->append(out, write);
}

}  // namespace kiai::formats

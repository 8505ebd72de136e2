#include "formats/json.hpp"

#include <algorithm>
#include <utility>

#include <boost/json/monotonic_resource.hpp>
#include <boost/json/serializer.hpp>
#include <boost/json/stream_parser.hpp>
#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "base/error.hpp"
#include "base/words.hpp"

namespace kiai::formats {
namespace {

namespace json = boost::json;

// Most texts have no such byte, and setting up the serializer would cost more than writing them.
constexpr auto needs_escape = [](unsigned char byte) {
  return byte < ' ' || byte == '"' || byte == '\\';
};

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
    line_.clear();
    first_ = true;
    write(*this);
    out.append(line_.data(), line_.size()) += '\n';
  }

  void begin_map() override { open('{'); }
  void key(std::string_view name) override {
    text(name);
    line_.push_back(':');
    first_ = true;
  }
  void end_map() override { close('}'); }
  void begin_list() override { open('['); }
  void end_list() override { close(']'); }
  void null() override { scalar(nullptr); }
  void flag(bool value) override { scalar(value); }
  void integer(std::int64_t value) override {
    separate();
    line_.append(std::string_view(fmt::format_int(value).c_str()));
  }
  void real(double value) override { scalar(value); }
  void text(std::string_view value) override {
    if (std::ranges::any_of(value, needs_escape)) {
      serializer_.reset(json::string_view(value));
      return take_item();
    }
    separate();
    const std::size_t start = line_.size();
    line_.resize(start + value.size() + 2);
    line_[start] = '"';
    *std::ranges::copy(value, &line_[start + 1]).out = '"';
  }

 private:
  void separate() {
    if (!std::exchange(first_, false)) line_.push_back(',');
  }
  void open(char bracket) {
    separate();
    line_.push_back(bracket);
    first_ = true;
  }
  void close(char bracket) {
    line_.push_back(bracket);
    first_ = false;
  }
  void scalar(const json::value& value) {
    serializer_.reset(&value);
    take_item();
  }
  void take_item() {
    constexpr std::size_t kStep = 256;
    separate();
    while (!serializer_.done()) {
      const std::size_t size = line_.size();
      line_.reserve(size + kStep);
      line_.resize(size + serializer_.read(line_.data() + size, kStep).size());
    }
  }

  fmt::memory_buffer line_;
  json::serializer serializer_;
  bool first_ = true;  // of its map or list, or after its key
};

JsonLines::JsonLines() : builder_(std::make_unique<Builder>()) {}
JsonLines::~JsonLines() = default;

void JsonLines::append(std::string& out, const std::function<void(Writer&)>& write) {
  builder_->append(out, write);
}

}  // namespace kiai::formats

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
#include "formats/json_list.hpp"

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
      constexpr std::size_t kLongestList = 1'000'000;
      if (value.get_array().size() > kLongestList)
        refuse("{}: a list has at most {} entries.", place.str(), with_commas(kLongestList));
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

[[noreturn]] void refuse_json(const json::error_code& error, Place place, std::string_view rest) {
  if (error == json::error::too_deep) {
    refuse("{}: this JSON is nested too deep. The limit is {}.", place.str(),
           json::parse_options().max_depth);
  }
  constexpr int kLongestQuote = 20;
  const std::string_view found = clip(rest.substr(0, rest.find_first_of("\r\n")), kLongestQuote);
  refuse("{}: this is not whole JSON ({}{}).", place.str(), error.message(),
         found.empty() ? "" : fmt::format(" at \"{}\"", printable(found)));
}

// Parses one value after another, as long as `take` says so.
template <class Take>
void parse_each(std::string_view text, std::string_view file, const Take& take) {
  Place place{file, 1};
  std::string_view rest = text;
  const auto pass = [&](std::size_t size) {
    const std::string_view passed = rest.substr(0, size);
    for (auto at = passed.find('\n'); at != passed.npos; at = passed.find('\n', at + 1))
      ++place.line;
    rest.remove_prefix(size);
  };
  text = rest = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  for (bool more = true; more && !rest.empty();) {
    const bool first = rest.size() == text.size();
    pass(rest.find_first_not_of(" \t\r\n"));
    json::monotonic_resource memory;
    json::stream_parser parser;
    parser.reset(&memory);
    json::error_code error;
    const std::size_t size = parser.write_some(rest.data(), rest.size(), error);
    const std::size_t own = trim(rest.substr(0, size)).size();
    const int start = place.line;
    pass(error ? size : own);
    if (!error && !parser.done()) parser.finish(error);
    if (error) refuse_json(error, place, rest);
    // Values know no lines, so only one line among several is worth naming.
    const bool is_a_line = place.line == start && !(first && rest.empty());
    more = take(parser.release(), Place{file, is_a_line ? start : 0});
  }
}

}  // namespace

std::vector<Node> read_json(std::string_view text, std::string_view file) {
  std::vector<Node> nodes;
  parse_each(text, file, [&](const json::value& value, Place place) {
    nodes.push_back(to_node(value, place));
    return true;
  });
  return nodes;
}

void for_each_json(std::string_view text, std::string_view file,
                   const std::function<void(Node)>& take, std::size_t most) {
  for_each_json(text, file, LongList(), take, most);
}

void for_each_json(std::string_view text, std::string_view file, const LongList& list,
                   const std::function<void(Node)>& take, std::size_t most) {
  const auto take_one = [&](json::value& value, Place place) {
    if (most == 0) return false;
    json::value* field = value.is_object() ? value.get_object().if_contains(list.key) : nullptr;
    if (list.take && field != nullptr && field->is_array()) {
      for (const json::value& entry : field->get_array()) list.take(to_node(entry, place));
      field->get_array().clear();
    }
    take(to_node(value, place));
    return --most > 0;
  };
  parse_each(text, file, [&](json::value value, Place place) {
    if (!value.is_array()) return take_one(value, place);
    return std::ranges::all_of(value.get_array(),
                               [&](json::value& entry) { return take_one(entry, place); });
  });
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

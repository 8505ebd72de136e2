#include "app/document.hpp"

namespace kiai::app {

std::string json_line(const std::function<void(Writer&)>& write) {
  std::string line;
  formats::JsonLines().append(line, write);
  return line;
}

Node one_json(std::string_view text, std::string_view what) {
  std::vector<Node> nodes = formats::read_json(text, what);
  if (nodes.size() != 1) refuse("{} should be one JSON object.", what);
  return std::move(nodes.front());
}

}  // namespace kiai::app

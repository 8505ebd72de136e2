#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/node.hpp"
#include "base/writer.hpp"

namespace kiai::formats {

// Every JSON value in `text`, one after another. `file` must outlive the nodes.
std::vector<Node> read_json(std::string_view text, std::string_view file);

// The same, holding only one at a time.
void for_each_json(std::string_view text, std::string_view file,
                   const std::function<void(Node)>& take, std::size_t most = SIZE_MAX);

// Writes JSON lines, reusing its memory from one to the next.
class JsonLines {
 public:
  JsonLines();
  ~JsonLines();

  // Appends the one value that `write` makes, and a line end.
  void append(std::string& out, const std::function<void(Writer&)>& write);

 private:
  class Builder;
  std::unique_ptr<Builder> builder_;
};

}  // namespace kiai::formats

#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace kiai::app {

struct Bundle;

// Where a use case sends its results, and its remarks about them.
class Output {
 public:
  using Sink = std::function<void(std::string_view)>;

  Output(Sink results, Sink remarks) : results_(std::move(results)), remarks_(std::move(remarks)) {}

  // Append to this, and call `pass_on` between results so that memory stays flat.
  std::string& buffer() { return buffer_; }
  void pass_on() {
    if (buffer_.size() >= kChunk) flush();
  }
  void flush() {
    if (!buffer_.empty()) results_(buffer_);
    buffer_.clear();
  }
  void remark(std::string_view line) { remarks_(line); }

  // Takes a result that is files with names of their own. If unset, they are results like any.
  std::function<void(const Bundle&)> take_files;

 private:
  static constexpr std::size_t kChunk = std::size_t{64} << 10;

  Sink results_;
  Sink remarks_;
  std::string buffer_;
};

// All that `use` writes, without its remarks.
inline std::string captured(const std::function<void(Output&)>& use) {
  std::string all;
  Output out([&](std::string_view text) { all += text; }, [](std::string_view) {});
  use(out);
  out.flush();
  return all;
}

}  // namespace kiai::app

#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace kiai::cli {

// Whoever was reading has gone, as `head` does.
struct ClosedPipe {};

// Standard output, or a file that is replaced only once the whole result is written.
class Destination {
 public:
  explicit Destination(const std::optional<std::string>& path);
  Destination(const Destination&) = delete;
  ~Destination();

  [[nodiscard]] bool is_terminal() const;
  void write(std::string_view text);
  void commit();

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path target_ = "the output";
  std::filesystem::path draft_;  // beside the target, until it takes its place
  std::FILE* file_ = stdout;
};

}  // namespace kiai::cli

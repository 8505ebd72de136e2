#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace kiai::cli {

// Whoever was reading has gone, as `head` does.
struct ClosedPipe {};

// Refuses a path that leads to any campaign or its journal, or to where `in_use` would be made.
void spare_campaigns(const std::filesystem::path& path, const std::filesystem::path& in_use);

// Standard output, or a file that is replaced only once the whole result is written.
class Destination {
 public:
  Destination(const std::optional<std::string>& path, std::filesystem::path campaign);
  Destination(const Destination&) = delete;
  ~Destination();

  [[nodiscard]] bool is_terminal() const;
  [[nodiscard]] bool is_file() const { return !draft_.empty(); }
  void write(std::string_view text);
  void commit();

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path campaign_;  // in use
  std::filesystem::path target_ = "the output";
  std::filesystem::path draft_;  // beside the target, until it takes its place
  std::FILE* file_ = stdout;
};

}  // namespace kiai::cli

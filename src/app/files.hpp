#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace kiai::app {

constexpr std::size_t kMegabyte = std::size_t{1} << 20;

// A user's UTF-8 file without its byte-order mark; "-" is standard input. Refuses a larger one.
std::string read_text_file(const std::string& path, std::size_t most_bytes);

std::string read_file(const std::string& path, std::size_t most_bytes);

// A private folder, which is removed with all that is in it.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

// "Ōtomo Kiku" is "otomo-kiku", which is safe as the name of a file.
std::string file_stem(std::string_view title);

}  // namespace kiai::app

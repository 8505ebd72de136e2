#include "app/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <memory>
#include <system_error>

#include "base/error.hpp"
#include "base/words.hpp"

namespace kiai::app {
namespace {

struct Close {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

}  // namespace

std::string read_file(const std::string& path, std::size_t most_bytes) {
  const File opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
  std::FILE* file = path == "-" ? stdin : opened.get();
  std::string bytes;
  std::array<char, 1 << 16> chunk;
  while (file != nullptr && std::feof(file) == 0 && std::ferror(file) == 0) {
    bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file));
    if (bytes.size() > most_bytes) {
      refuse("{} is larger than {} MB, the limit.", path, most_bytes / kMegabyte);
    }
  }
  if (file == nullptr || std::ferror(file) != 0) {
    refuse("Cannot read {}: {}.", path, std::strerror(errno));
  }
  return bytes;
}

std::string read_text_file(const std::string& path, std::size_t most_bytes) {
  std::string bytes = read_file(path, most_bytes);
  return bytes.erase(0, bytes.size() - as_utf8(bytes, path).size());
}

ScratchFolder::ScratchFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "kiai-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr)
    throw std::system_error(errno, std::generic_category(), "Cannot make " + pattern);
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string file_stem(std::string_view title) {
  constexpr int kLongest = 50;
  std::vector<std::string> words;
  for (const std::string_view word : split(clip(title, kLongest), " -")) {
    if (std::string folded = fold(word); !folded.empty()) words.push_back(std::move(folded));
  }
  return words.empty() ? "untitled" : join(words, "-");
}

}  // namespace kiai::app

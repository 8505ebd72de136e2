#include "app/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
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

std::string read_text_file(const std::string& path, std::size_t most_bytes) {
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
  return bytes.erase(0, bytes.size() - as_utf8(bytes, path).size());
}

std::string write_new_file(std::string_view stem, std::string_view extension,
                           std::string_view text) {
  for (int copy = 1;; ++copy) {
    const std::string name =
        fmt::format("{}{}.{}", stem, copy > 1 ? fmt::format("-{}", copy) : "", extension);
    const File file(std::fopen(name.c_str(), "wbx"));
    if (!file && errno == EEXIST) continue;
    if (!file || std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() ||
        std::fflush(file.get()) != 0) {
      throw std::system_error(errno, std::generic_category(), "Cannot write " + name);
    }
    return std::filesystem::absolute(name);
  }
}

}  // namespace kiai::app

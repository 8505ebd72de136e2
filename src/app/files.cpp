#include "app/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <memory>
#include <system_error>

#include <sys/stat.h>

#include "base/error.hpp"
#include "base/words.hpp"

namespace kiai::app {
namespace {

struct Close {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

// "Save it as UTF-8" would be no help with these.
void refuse_by_ending(const std::string& path) {
  const std::string ending = fold(std::filesystem::path(path).extension().string());
  if (ending == "kiai") {
    refuse(
        "{0} is a campaign. Open it with --campaign {0}, or import what kiai export makes of it.",
        path);
  }
  if (ending == "xlsx" || ending == "xls" || ending == "ods" || ending == "numbers")
    refuse("{} is a workbook. Save its sheet as CSV, in UTF-8.", path);
}

}  // namespace

std::string read_file(const std::string& path, std::size_t most_bytes) {
  const File opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
  std::FILE* file = path == "-" ? stdin : opened.get();
  const auto require_within = [&](std::uintmax_t size) {
    if (size <= most_bytes) return;
    refuse("{} is larger than {} MB, the limit.", path,
           with_commas(static_cast<std::int64_t>(most_bytes / kMegabyte)));
  };
  std::string bytes;
  // A pipe's size shows only as it is read.
  if (struct stat status{}; opened && fstat(fileno(file), &status) == 0) {
    require_within(status.st_size);
    bytes.reserve(status.st_size);
  }
  std::array<char, 1 << 16> chunk;
  while (file != nullptr && std::feof(file) == 0 && std::ferror(file) == 0) {
    const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), file);
    require_within(bytes.size() + size);
    bytes.append(chunk.data(), size);
  }
  if (file == nullptr || std::ferror(file) != 0) {
    refuse("Cannot read {}: {}.", path, std::strerror(errno));
  }
  return bytes;
}

std::string read_text_file(const std::string& path, std::size_t most_bytes) {
  std::string bytes = read_file(path, most_bytes);
  try {
    return std::move(bytes.erase(0, bytes.size() - as_utf8(bytes, path).size()));
  } catch (const InputError&) {
    refuse_by_ending(path);
    throw;
  }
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

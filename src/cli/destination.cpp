#include "cli/destination.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <system_error>

#include <unistd.h>

#include "base/error.hpp"

namespace kiai::cli {

namespace fs = std::filesystem;

namespace {

bool is_database(const fs::path& path) {
  constexpr std::string_view kMark = "SQLite format 3";
  std::string start(kMark.size(), ' ');
  std::ifstream(path).read(start.data(), kMark.size());
  return start == kMark;
}

}  // namespace

Destination::Destination(const std::optional<std::string>& path) {
  if (!path || *path == "-") return;
  if (path->empty()) refuse("-o needs the name of a file.");
  std::error_code ignored;
  const fs::file_status status = fs::status(*path, ignored);
  target_ = fs::is_regular_file(status) ? fs::canonical(*path) : fs::path(*path);
  if (fs::is_regular_file(status) && is_database(target_))
    refuse("{} is a campaign, and -o will not overwrite it.", *path);
  // A device or a pipe cannot be replaced, only written to.
  if (fs::is_regular_file(status) || !fs::exists(status)) {
    draft_ = fmt::format("{}.{}.tmp", target_.string(), getpid());
  }
  const bool read_only = fs::exists(status) && access(target_.c_str(), W_OK) != 0;
  file_ = read_only ? nullptr : std::fopen((draft_.empty() ? target_ : draft_).c_str(), "wb");
  if (file_ == nullptr) refuse("Cannot write {}: {}.", *path, std::strerror(errno));
  if (fs::is_regular_file(status)) fs::permissions(draft_, status.permissions(), ignored);
}

Destination::~Destination() {
  if (file_ != stdout) std::fclose(file_);
  std::error_code ignored;
  if (!draft_.empty()) fs::remove(draft_, ignored);
}

bool Destination::is_terminal() const { return isatty(fileno(file_)) != 0; }

void Destination::fail() const {
  if (errno == EPIPE) throw ClosedPipe();
  throw std::system_error(errno, std::generic_category(), "Cannot write " + target_.string());
}

void Destination::write(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), file_) != text.size() || std::fflush(file_) != 0)
    fail();
}

void Destination::commit() {
  if (draft_.empty()) return;
  if (fsync(fileno(file_)) != 0 || std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_.clear();
}

}  // namespace kiai::cli

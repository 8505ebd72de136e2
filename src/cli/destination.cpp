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

bool is_campaign(const fs::path& path) {
  constexpr std::string_view kMark = "SQLite format 3";
  if (std::error_code ignored; !fs::is_regular_file(path, ignored)) return false;
  std::string start(kMark.size(), ' ');
  std::ifstream file(path);
  file.read(start.data(), kMark.size());
  // One that is still empty, or that cannot be read, has only its name to go by.
  return start == kMark || (file.gcount() == 0 && path.extension() == ".kiai");
}

fs::path resolved(const fs::path& path) {
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

}  // namespace

void spare_campaigns(const fs::path& path, const fs::path& in_use) {
  constexpr std::string_view kJournal = "-journal";
  std::string name = resolved(path);
  if (name.empty()) return;
  if (name.ends_with(kJournal) && !is_campaign(name)) name.resize(name.size() - kJournal.size());
  if (is_campaign(name) || resolved(in_use) == name)
    refuse("{} is a campaign, and -o will not overwrite it.", path.string());
}

Destination::Destination(const std::optional<std::string>& path, fs::path campaign)
    : campaign_(std::move(campaign)) {
  if (!path || *path == "-") return;
  if (path->empty()) refuse("-o needs the name of a file.");
  std::error_code ignored;
  const fs::file_status status = fs::status(*path, ignored);
  target_ = fs::is_regular_file(status) ? fs::canonical(*path) : fs::path(*path);
  spare_campaigns(*path, campaign_);
  // A device or a pipe cannot be replaced, only written to.
  if (fs::is_regular_file(status) || !fs::exists(status)) {
    draft_ = fmt::format("{}.{}.tmp", target_.string(), getpid());
    fs::remove(draft_, ignored);  // a link of that name must not be written through
  }
  const bool read_only = fs::exists(status) && access(target_.c_str(), W_OK) != 0;
  file_ = read_only ? nullptr : std::fopen((is_file() ? draft_ : target_).c_str(), "wb");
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
  spare_campaigns(target_, campaign_);  // the command itself may have made one there
  if (fsync(fileno(file_)) != 0 || std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_.clear();
}

}  // namespace kiai::cli

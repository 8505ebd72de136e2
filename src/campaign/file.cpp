#include "campaign/file.hpp"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>
#include <unistd.h>

#include "base/error.hpp"
#include "campaign/connection.hpp"

namespace kiai::campaign {
namespace {

namespace fs = std::filesystem;

constexpr int kApplicationId = 0x6B696169;  // "kiai"
constexpr int kPatienceMs = 15'000;         // with another process that is writing

// SQLite keeps its journal beside the file, so it needs the folder too.
bool can_write(const fs::path& file) {
  return access(file.c_str(), W_OK) == 0 &&
         access(fs::absolute(file).parent_path().c_str(), W_OK) == 0;
}

}  // namespace

File::File(fs::path path, std::span<const char* const> steps)
    : path_(std::move(path)), steps_(steps) {
  std::error_code ignored;
  explaining([&] { open(fs::exists(path_, ignored)); });
}

File::~File() = default;

void File::open(bool on_disk) {
  std::error_code ignored;
  if (on_disk && path_.has_parent_path()) fs::create_directories(path_.parent_path(), ignored);
  // The absolute path cannot be taken for a URI or for ":memory:".
  db_ = std::make_unique<Connection>(
      on_disk ? fs::absolute(path_).string() : ":memory:",
      SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_NOMUTEX, kPatienceMs);
  on_disk_ = on_disk;
  // The rollback journal, unlike WAL, leaves everything in the one file, so a copy is a backup.
  db_->exec("PRAGMA synchronous = EXTRA; PRAGMA trusted_schema = OFF");
  if (version() < std::ssize(steps_)) migrate();
}

int File::version() const {
  SQLite::Statement header(
      *db_,
      "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
      "FROM pragma_application_id, pragma_user_version");
  header.executeStep();
  const int version = header.getColumn(1);
  const bool empty = header.getColumn(2).getInt() == 0 && version == 0;
  if (header.getColumn(0).getInt() != kApplicationId && !empty) {
    refuse("{} is a database, but not a kiai campaign.", path_.string());
  }
  if (version > std::ssize(steps_)) {
    refuse("{} is from a later kiai: its format is {}, and this one reads up to {}.",
           path_.string(), version, steps_.size());
  }
  return version;
}

void File::migrate() {
  const int old = version();
  // One that is read-only is brought up to date in memory, and stays read-only.
  const bool in_memory = old > 0 && !can_write(path_);
  if (in_memory) {
    auto copy = std::make_unique<Connection>(":memory:", SQLite::OPEN_READWRITE);
    SQLite::Backup(*copy, *db_).executeStep();
    db_ = std::move(copy);
    db_->exec("PRAGMA trusted_schema = OFF");
  } else if (old > 0) {
    fs::path backup = fmt::format("{}.v{}.backup", path_.string(), old);
    for (int copy = 2; fs::exists(backup); ++copy)
      backup = fmt::format("{}.v{}.backup{}", path_.string(), old, copy);
    copy_to(backup);
  }
  transact("BEGIN IMMEDIATE", [&](Connection& db) {
    // Another process may have got here first.
    for (const char* step : steps_.subspan(version())) db.exec(step);
    db.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplicationId,
                        steps_.size()));
  });
  if (in_memory) db_->exec("PRAGMA query_only = ON");
}

void File::explaining(FunctionRef<void()> work) const {
  try {
    work();
  } catch (const SQLite::Exception& error) {
    const std::string name = path_.string();
    switch (error.getErrorCode()) {
      case SQLITE_NOTADB:
        refuse("{} is not a kiai campaign.", name);
      case SQLITE_CORRUPT:
        refuse("{} is damaged. Go back to a copy of it.", name);
      case SQLITE_READONLY:
        throw FileError(name + " or its folder is read-only, so nothing was saved.");
      case SQLITE_FULL:
        throw FileError("The disk that holds " + name + " is full, so nothing was saved.");
      case SQLITE_BUSY:
        throw FileError("Another program is keeping " + name + " busy, so nothing was done.");
      default:
        throw FileError(fmt::format("Cannot use {} ({}). It is unchanged.", name, error.what()));
    }
  }
}

void File::transact(const char* begin, FunctionRef<void(Connection&)> work) {
  if (in_transaction_) return work(*db_);
  db_->exec(begin);
  in_transaction_ = true;
  try {
    work(*db_);
    db_->exec("COMMIT");
  } catch (...) {
    // After some errors SQLite has rolled back already.
    db_->tryExec("ROLLBACK");
    in_transaction_ = false;
    throw;
  }
  in_transaction_ = false;
}

void File::read(FunctionRef<void(Connection&)> work) {
  explaining([&] {
    if (std::error_code ignored; !on_disk_ && !in_transaction_ && fs::exists(path_, ignored))
      open(true);
    transact("BEGIN", work);
  });
}

void File::write(FunctionRef<void(Connection&)> work) {
  explaining([&] {
    if (!on_disk_ && !path_.empty()) open(true);
    transact("BEGIN IMMEDIATE", work);
  });
}

void File::copy_to(const fs::path& target) {
  explaining([&] {
    SQLite::Statement copy(*db_, "VACUUM INTO ?");
    copy.bind(1, fs::absolute(target).string());
    copy.exec();
  });
}

}  // namespace kiai::campaign

#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <stdexcept>

#include "base/function_ref.hpp"

namespace kiai::campaign {

class Connection;

// The file could not be read or written. It is as it was before.
class FileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The SQL that makes each format version from the one before, beginning with version 1.
std::span<const char* const> format_steps();

// The SQLite file: opening it, bringing it up to date, and transactions.
class File {
 public:
  // A file that does not exist reads as empty, and is made by the first write. An older one is
  // copied and then migrated. Refuses one that is newer or is no campaign, without touching it.
  explicit File(std::filesystem::path path, std::span<const char* const> steps = format_steps());
  ~File();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  // Each is one transaction, or a part of the one that is open. A write is on disk when it returns.
  void read(FunctionRef<void(Connection&)> work);
  void write(FunctionRef<void(Connection&)> work);

  // A whole and consistent copy, even while others write.
  void copy_to(const std::filesystem::path& target);

 private:
  void open(bool on_disk);
  [[nodiscard]] int version() const;
  void migrate();
  void transact(const char* begin, FunctionRef<void(Connection&)> work);
  void explaining(FunctionRef<void()> work) const;

  std::filesystem::path path_;  // empty for one that lives in memory
  std::span<const char* const> steps_;
  std::unique_ptr<Connection> db_;
  bool on_disk_ = false;
  bool in_transaction_ = false;
};

}  // namespace kiai::campaign

#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "app/record.hpp"
#include "base/node.hpp"

namespace kiai::app {

constexpr int kFormat = 1;

// The JSON object of a record: its sheet's values for other programs, and what kiai reads back.
void write_record(Writer& out, const Record& record, const Sheet& sheet);

// Reads records back. One after another usually have the same rules, which it keeps.
class RecordReader {
 public:
  // `more_packs` are laid over each record's own.
  explicit RecordReader(std::span<const std::string> more_packs = {}) : more_packs_(more_packs) {}

  Record read(Node node);

 private:
  std::span<const std::string> more_packs_;
  std::vector<PackSource> packs_;
  std::shared_ptr<const Ruleset> ruleset_;
};

}  // namespace kiai::app

#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "app/output.hpp"

namespace kiai::app {

// The files of an export.
struct Bundle {
  struct File {
    std::string path;  // within a folder, and never out of it
    std::string text;
  };
  std::vector<File> files;
};

// To whoever takes files, or else one after another as results.
void hand_over(const Bundle& bundle, Output& out);

std::string zipped(const Bundle& bundle);

// Gives out names of files that differ even where case and accents do not count.
class FileNames {
 public:
  // For a name that is taken, "Jiro (7)" with `number` or the next that is free.
  std::string claim(std::string_view title, std::int64_t number = 2);

 private:
  std::set<std::string> taken_;
  std::map<std::string, std::int64_t> last_number_;
};

}  // namespace kiai::app

#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "rules/sheet.hpp"

namespace kiai::render {

// Sheets as the rows of a spreadsheet. Sheets differ in their keys, and the header comes first, so
// the columns are learnt from some sheets beforehand.
class SheetCsv {
 public:
  void learn(const Sheet& sheet);
  // With `other`, a last column takes the values that have none of their own.
  void header(std::string& out, bool other);
  void row(std::string& out, const Sheet& sheet) const;

 private:
  std::vector<std::string> keys_ = {"name"};
  std::unordered_map<std::string, std::size_t> columns_;
};

void grid_csv(std::string& out, const Grid& grid);

}  // namespace kiai::render

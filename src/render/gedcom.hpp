#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "rules/family.hpp"
#include "rules/sheet.hpp"

namespace kiai::render {

// What a character's sheet adds to their entry in the family.
struct Biography {
  Biography(const Sheet& sheet, std::string_view notes);

  std::vector<std::pair<std::string, std::string>> facts;  // "Honor" and "25"
  std::string text;
};

struct Lineage {
  Family family;
  std::map<int, Biography> characters;  // by position
};

struct Gedcom {
  std::string text;
  std::vector<std::string> losses;
};

// One file of GEDCOM 5.5.1, in UTF-8.
Gedcom gedcom_of(std::span<const Lineage> lineages);

}  // namespace kiai::render

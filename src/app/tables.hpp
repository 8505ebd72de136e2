#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/output.hpp"
#include "render/format.hpp"
#include "rules/play.hpp"

namespace kiai::app {

struct TableRequest {
  std::string name;  // GAME/TABLE or a CSV file; GAME or nothing lists the tables
  std::vector<std::string> packs;
  render::Look look;
};

struct TableRolls {
  std::int64_t seed = 0;
  std::int64_t count = 1;
  std::vector<Pin> pins;  // "modifier", and "roll" for a total
};

void print_table(const TableRequest& request, Output& out);
void roll_on_table(const TableRequest& request, const TableRolls& rolls, Output& out);

}  // namespace kiai::app

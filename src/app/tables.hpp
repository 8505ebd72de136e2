#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/output.hpp"
#include "render/format.hpp"
#include "rules/play.hpp"

namespace kiai::app {

class Binder;

struct TableRequest {
  std::string name;  // GAME/TABLE or a CSV file; GAME or nothing lists the tables
  std::vector<std::string> packs;
  render::Look look;
  Binder* in_force = nullptr;  // a campaign whose packs apply
  bool may_be_file = true;
};

struct TableRolls {
  std::int64_t seed = 0;
  std::int64_t count = 1;
  std::vector<Pin> pins;  // "modifier", and "roll" for a total
  bool people = false;    // make those whom each event brings
};

struct TableEntry {
  std::string id;  // "oa/birth"
  std::string name;
  std::string game;
  std::string dice;
  bool rollable = false;
};
BOOST_DESCRIBE_STRUCT(TableEntry, (), (id, name, game, dice, rollable))

std::vector<TableEntry> all_tables(const TableRequest& request);
// Only the markup of its sheet.
std::string table_html(const TableRequest& request);
void print_table(const TableRequest& request, Output& out);
void roll_on_table(const TableRequest& request, const TableRolls& rolls, Output& out);

// The row of a first roll, and that of the first roll from there on that calls for no more.
struct RowsReached {
  const Row* first = nullptr;
  const Row* last = nullptr;
};
RowsReached roll_through(Play& play, const Table<>& table);

}  // namespace kiai::app

#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/public.hpp"
#include "app/tables.hpp"

// Rolls that go into a campaign's dice log.
namespace kiai::app {

// One with neither a label nor a record was typed, and is told to everyone as it is.
struct TrayRoll {
  std::string expression;
  std::string label;
  std::optional<Id> record;  // whose sheet it is from
  std::string faces;         // of real dice
  bool secret = false;
};
BOOST_DESCRIBE_STRUCT(TrayRoll, (), (expression, label, record, faces, secret))

RollView roll_in_tray(Binder& binder, const TrayRoll& wanted, std::int64_t seed);

struct TableRoll : RollView {
  std::vector<Crowd> people;  // whom the event brings
};
BOOST_DESCRIBE_STRUCT(TableRoll, (RollView), (people))

TableRoll roll_table_in_tray(Binder& binder, TableRequest request, int modifier, bool secret,
                             std::int64_t seed);

// Logs as one entry the rolls of an interview that were not among `before`, and whose keys
// `counts`. It logs nothing if there are none.
void log_new_rolls(Binder& binder, const campaign::Card& roller, std::string_view occasion,
                   const History& before, const Interview& now,
                   FunctionRef<bool(const std::string&)> counts);

}  // namespace kiai::app

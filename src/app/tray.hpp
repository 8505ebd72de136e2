#pragma once

#include <cstdint>
#include <string>

#include "app/binder.hpp"
#include "app/tables.hpp"

// Rolls that go into a campaign's dice log.
namespace kiai::app {

campaign::Roll roll_in_tray(Binder& binder, const std::string& expression, const std::string& label,
                            std::int64_t seed);

struct TableRoll : campaign::Roll {
  std::vector<Crowd> people;  // whom the event brings
};
BOOST_DESCRIBE_STRUCT(TableRoll, (campaign::Roll), (people))

TableRoll roll_table_in_tray(Binder& binder, TableRequest request, int modifier, std::int64_t seed);

}  // namespace kiai::app

#pragma once

#include "rules/table.hpp"

// The tables of a day: trade, wounds, checks and reactions.
namespace kiai::oa {

struct DailyTables {};
BOOST_DESCRIBE_STRUCT(DailyTables, (), ())

}  // namespace kiai::oa

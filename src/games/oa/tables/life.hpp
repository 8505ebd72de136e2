#pragma once

#include "rules/table.hpp"

// The tables of growing older: levels in play, honor and the family's years.
namespace kiai::oa {

struct LifeTables {};
BOOST_DESCRIBE_STRUCT(LifeTables, (), ())

}  // namespace kiai::oa

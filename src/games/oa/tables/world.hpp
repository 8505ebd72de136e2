#pragma once

#include "rules/table.hpp"

// The tables of the world: treasure, monsters, people and events.
namespace kiai::oa {

struct WorldTables {};
BOOST_DESCRIBE_STRUCT(WorldTables, (), ())

}  // namespace kiai::oa

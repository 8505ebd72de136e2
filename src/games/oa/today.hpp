#pragma once

#include "games/oa/rules.hpp"

namespace kiai::oa {

// How a character stands just now: wounds, what is spent, and what is running.
struct Today {};
BOOST_DESCRIBE_STRUCT(Today, (), ())

}  // namespace kiai::oa

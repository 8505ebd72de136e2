#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "app/create.hpp"

// The people whom a rolled event brings.
namespace kiai::app {

constexpr int kLargestCrowd = 100;

// Rolls how many there are of each, and makes them, up to `kLargestCrowd` of each.
std::vector<Record> make_people(const Order& base, std::span<const Crowd> crowds,
                                std::int64_t seed);

}  // namespace kiai::app

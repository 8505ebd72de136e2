#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "app/record.hpp"
#include "base/node.hpp"

namespace kiai::app {

constexpr int kFormat = 1;

// The JSON object of a record: its sheet's values for other programs, and what kiai reads back.
// One that a campaign stores is given the packs `in_force` there, and leaves those and its id out.
void write_record(Writer& out, const Record& record, const Sheet& sheet,
                  const std::vector<PackSource>* in_force = nullptr);

// Its own packs are laid over those `in_force`, and `more_packs` over all.
Record read_record(Node node, std::vector<PackSource> in_force = {},
                   std::span<const std::string> more_packs = {});

}  // namespace kiai::app

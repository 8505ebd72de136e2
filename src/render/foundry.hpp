#pragma once

#include <string>
#include <string_view>

#include "render/roll_table.hpp"

namespace kiai::render {

enum class FoundryVersion { v12, v13 };

// "12" or "v12". Nothing means the newest.
FoundryVersion foundry_version_named(std::string_view name);

// A RollTable document of Foundry VTT, as one line of JSON.
std::string foundry_table(const RollTable& table, FoundryVersion version);

}  // namespace kiai::render

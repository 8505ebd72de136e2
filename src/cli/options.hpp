#pragma once

#include <cstdint>
#include <vector>

#include "app/record.hpp"
#include "cli/arguments.hpp"
#include "render/format.hpp"
#include "rules/play.hpp"

// The values of the options, typed and checked.
namespace kiai::cli {

std::int64_t whole_number(std::string_view option, std::string_view text, std::int64_t least,
                          std::int64_t most);
std::int64_t seed_of(const Arguments& args);  // a fresh one, if none was given
std::int64_t count_of(const Arguments& args);
int depth_of(const Arguments& args);
int port_of(const Arguments& args);
render::Format format_of(const Arguments& args);
std::vector<Pin> pins_of(const Arguments& args);
app::Overrides overrides_of(const Arguments& args);

}  // namespace kiai::cli

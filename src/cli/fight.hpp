#pragma once

#include "cli/context.hpp"

namespace kiai::cli {

void fight(const Context& context);

}  // namespace kiai::cli

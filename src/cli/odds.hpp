#pragma once

#include "cli/context.hpp"

namespace kiai::cli {

void odds_command(const Context& context);
void study_command(const Context& context);

}  // namespace kiai::cli

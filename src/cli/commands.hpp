#pragma once

#include "app/output.hpp"
#include "cli/arguments.hpp"
#include "render/format.hpp"

namespace kiai::cli {

// Hands the command to its use case.
void obey(const Arguments& args, render::Look look, app::Output& out);

}  // namespace kiai::cli

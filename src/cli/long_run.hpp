#pragma once

#include "cli/arguments.hpp"
#include "study/parallel.hpp"

namespace kiai::cli {

// Takes --threads, stops at Ctrl-C, and on a terminal shows a bar once the run is seen to be long.
study::Control control_of(const Arguments& args);

}  // namespace kiai::cli

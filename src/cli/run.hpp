#pragma once

namespace kiai::cli {

// The whole program. Returns 0, 2 for input that cannot be accepted, or 1.
int run(int argc, const char* const* argv);

}  // namespace kiai::cli

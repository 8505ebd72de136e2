#pragma once

#include <optional>
#include <string>
#include <vector>

namespace kiai::cli {

enum class Command { new_, make, show, table, roll };

// The command line as it was typed.
struct Arguments {
  Command command{};
  std::string subject;  // the game, thing, character, table or expression
  std::vector<std::string> pins, waivers, adjustments, packs;
  std::optional<std::string> seed, count, format, output, explain;
  bool ask = false;
  bool brief = false;
  bool roll = false;
};

// None if the command line asked only for help or the version, which is then printed.
std::optional<Arguments> read_arguments(int argc, const char* const* argv);

}  // namespace kiai::cli

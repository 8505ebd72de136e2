#pragma once

#include <optional>
#include <string>
#include <vector>

namespace kiai::cli {

enum class Command {
  new_,
  make,
  resume,
  show,
  do_,
  story,
  amend,
  party,
  calendar,
  lore,
  fight,
  table,
  roll,
  odds,
  study,
  list,
  log,
  undo,
  redo,
  delete_,
  import_,
  export_,
  rules,
  serve
};

// The command line as it was typed.
struct Arguments {
  Command command{};
  std::string subject;             // the game, thing, character, table or expression
  std::string object;              // the action, the change to amend, or the second side
  std::vector<std::string> words;  // of the subject, one by one
  std::vector<std::string> pins, waivers, adjustments, packs, added, removed;
  std::optional<std::string> seed, count, format, output, explain, campaign, port, trials, threads;
  std::optional<std::string> depth, by, versus, key, foundry, listen;
  bool ask = false;
  bool brief = false;
  bool roll = false;
  bool people = false;
  bool save = false;
  bool blank = false;
  bool retired = false;
  bool reverse = false;
  bool no_browser = false;
  bool open = false;
  bool share = false;
};

// None if the command line asked only for help, the version or the like, which is then printed.
std::optional<Arguments> read_arguments(int argc, const char* const* argv);

}  // namespace kiai::cli

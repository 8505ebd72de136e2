#pragma once

#include <span>
#include <string>
#include <vector>

// The command line's own definitions, and what is written from them.
namespace kiai::cli {

struct OptionUsage {
  std::vector<std::string> names;  // "-o", "--output"
  std::string value;               // "FILE"; empty for a flag
  std::string about;
};

// Of the program, or of one of its commands.
struct Usage {
  std::string name;
  std::string summary;
  std::string subject;  // "WHO ACTION"
  std::vector<OptionUsage> options;
  std::string help;  // laid out for 80 columns
  std::vector<Usage> commands;
};

// In roff, for man.
std::string manual_page(const Usage& program, const std::string& version);

// What the last of `words` could become: a line for each, with a tab before its description.
// Where there is nothing, the shell offers files.
std::string completions(const Usage& program, std::span<const std::string> words);

}  // namespace kiai::cli

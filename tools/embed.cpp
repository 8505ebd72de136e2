// Compiles a game's data into C++: embed GAME OUTPUT FILE...
// The tables become one flat text, which loads many times faster than TOML. Files in a folder named
// "packs" are built-in packs, and stay TOML.

#include <filesystem>
#include <fstream>
#include <iostream>
#include <span>
#include <sstream>

#include "base/error.hpp"
#include "formats/flat.hpp"
#include "formats/toml.hpp"

namespace {

using namespace kiai;

std::string contents(const char* path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

std::string literal(std::string_view text) { return fmt::format("R\"kiai({})kiai\"sv", text); }

std::string source(std::string_view game, std::span<char*> files) {
  Node tables{Node::Map()};
  std::string packs;
  int pack_count = 0;
  for (const char* file : files) {
    const std::filesystem::path path = file;
    const std::string text = contents(file);
    const Node sections = formats::read_toml(text, file);
    if (path.parent_path().filename() == "packs") {
      packs += fmt::format("BuiltInPack{{\"{}\", {}}},\n", path.stem().string(), literal(text));
      ++pack_count;
      continue;
    }
    for (const auto& [id, section] : *sections.as<Node::Map>()) {
      if (tables.find(id)) refuse("{}: another file has [{}] too.", file, id);
      tables.set(id, section);
    }
  }
  const std::string flat = formats::flatten(tables);
  // A compiler would make it a line feed, or drop it and so falsify a size.
  if (flat.find('\r') != std::string::npos)
    refuse("A text in data/{} has a carriage return.", game);
  return fmt::format(R"(#include <array>
#include "rules/game.hpp"
namespace kiai::{} {{
using namespace std::literals;
Embedded embedded() {{
  static constexpr std::array<BuiltInPack, {}> kPacks = {{{}}};
  return {{{}, kPacks}};
}}
}}
)",
                     game, pack_count, packs, literal(flat));
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const std::string text = source(argv[1], std::span(argv, argc).subspan(3));
    return std::ofstream(argv[2]) << text << std::flush ? 0 : 1;
  } catch (const InputError& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

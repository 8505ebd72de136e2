#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include <boost/describe/class.hpp>

#include "rules/ruleset.hpp"

namespace kiai::app {

// A pack as a character file carries it. A built-in one needs only its name.
struct PackSource {
  std::string name;
  std::string text;

  friend bool operator==(const PackSource&, const PackSource&) = default;
};
BOOST_DESCRIBE_STRUCT(PackSource, (), (name, text))

// What --rules names, each a built-in pack or a file, after those that are `in_force`.
std::vector<PackSource> find_packs(const Game& game, std::span<const std::string> names,
                                   std::vector<PackSource> in_force = {});
Pack read_pack(const Game& game, const PackSource& source);

std::shared_ptr<const Ruleset> load_ruleset(const Game& game,
                                            std::span<const PackSource> packs = {});

std::vector<PackSource> sources_of(const Ruleset& ruleset);

}  // namespace kiai::app

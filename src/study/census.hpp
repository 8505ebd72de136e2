#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "rules/game.hpp"
#include "study/parallel.hpp"
#include "study/tally.hpp"

// Many random characters, or other things, and how their values fall.
namespace kiai::study {

// Makes one from a seed. Several threads call it at once.
using Source = std::function<std::unique_ptr<Facts>(std::int64_t seed)>;

// Those that have the same value for the key that a study is grouped by.
struct Group {
  std::string id;  // empty if they lack the key
  std::string name;
  std::vector<Tallies> by_source;  // some may have none
};

struct Census {
  std::int64_t count = 0;  // from each source
  std::vector<Group> groups;
};

// Each source gets the same seeds. With no key to go `by`, there is one group.
Census take_census(std::span<const Source> sources, const std::string& by, std::int64_t count,
                   std::int64_t seed, const Control& control = {});

}  // namespace kiai::study

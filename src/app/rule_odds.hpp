#pragma once

#include <string>
#include <vector>

#include "app/tables.hpp"
#include "odds/distribution.hpp"
#include "study/enumeration.hpp"

// The exact odds of a table, or of anything small that a game makes.
namespace kiai::app {

struct RuleOddsRequest {
  TableRequest thing;  // its name may also be a kind of thing
  std::vector<Pin> pins;
  std::string by;  // one key of the sheet; by default all that vary
  std::int64_t most_paths = study::kMostPaths;
  bool names_keys = true;  // for a reader who may have to type one
};

struct KeyAndLabel {
  std::string key, label;
};
BOOST_DESCRIBE_STRUCT(KeyAndLabel, (), (key, label))

struct RuleOdds {
  std::vector<odds::Odds> all;
  bool comparable = false;        // they have the same outcomes, and can stand side by side
  std::string subject;            // in words, if it is not dice
  std::vector<KeyAndLabel> keys;  // of the values that vary

  [[nodiscard]] std::vector<std::span<const odds::Odds>> parts() const;  // each shown as one
};

// Whether a word is GAME, GAME/THING or a CSV file, and so no dice.
bool names_rules(std::string_view word);

RuleOdds odds_of_rules(const RuleOddsRequest& request);
void print_rule_odds(const RuleOddsRequest& request, Output& out);

struct SmallThing {
  std::string id;  // "samurai/opposed"
  std::string summary;
};
BOOST_DESCRIBE_STRUCT(SmallThing, (), (id, summary))

// The kinds of thing that have no more paths than that, with nothing set.
std::vector<SmallThing> small_things(std::int64_t most_paths);

}  // namespace kiai::app

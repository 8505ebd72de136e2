#pragma once

#include <string>
#include <vector>

#include "app/binder.hpp"
#include "rules/play.hpp"

// The packs and rulings that are in force in a campaign, for each game.
namespace kiai::app {

struct HouseRules {
  std::vector<PackSource> packs;
  std::vector<Pin> rulings;  // those that differ from the packs'

  // The rulings are one more pack, laid over the others.
  [[nodiscard]] std::vector<PackSource> as_packs(const Game& game) const;
};
BOOST_DESCRIBE_STRUCT(HouseRules, (), (packs, rulings))

std::string house_rules_setting(const Game& game);

struct PackView : PackSource {
  std::string about;
};
BOOST_DESCRIBE_STRUCT(PackView, (PackSource), (about))

struct RulingView {
  std::string key;
  std::string label;
  std::string value;
  bool is_flag = false;
  std::string about;
};
BOOST_DESCRIBE_STRUCT(RulingView, (), (key, label, value, is_flag, about))

struct RulesView {
  Id revision = 0;
  std::vector<PackView> packs;
  std::vector<PackView> built_in;
  std::vector<RulingView> rulings;
};
BOOST_DESCRIBE_STRUCT(RulesView, (), (revision, packs, built_in, rulings))

RulesView view_rules(Binder& binder, const Game& game);

struct Affected {
  Id id = 0;
  std::string name;
  std::vector<std::string> differences;  // "Armor class: 4 → 3"
};
BOOST_DESCRIBE_STRUCT(Affected, (), (id, name, differences))

struct Consequences {
  int affected = 0;
  std::vector<Affected> changes;  // the first hundred
};
BOOST_DESCRIBE_STRUCT(Consequences, (), (affected, changes))

// Says whose numbers `wanted` would change, and with `save` puts it in force. Rulings that it does
// not name stay as they were.
Consequences change_rules(Binder& binder, const Game& game, HouseRules wanted, Id revision,
                          bool save);

}  // namespace kiai::app

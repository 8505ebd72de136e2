#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/eotfm/rules.hpp"
#include "rules/basket.hpp"
#include "rules/family.hpp"

namespace kiai {
class Play;
class Sheet;
}  // namespace kiai

namespace kiai::eotfm {

// A value that was given outright, as it stands when play begins.
struct Given {
  Stat stat{};
  int value = 0;
};
BOOST_DESCRIBE_STRUCT(Given, (), (stat, value))

struct Switch {
  const Roll* first = nullptr;
  const Roll* second = nullptr;
};
BOOST_DESCRIBE_STRUCT(Switch, (), (first, second))

struct Gain {
  const Boon* boon = nullptr;
  std::string name;
};
BOOST_DESCRIBE_STRUCT(Gain, (), (boon, name))

// One fate of the life path.
struct Step {
  const Fate* fate = nullptr;
  const SocialClass* among = nullptr;  // the class in which it befell
  std::vector<Gain> gains;             // the fate's own, then those that were chosen
};
BOOST_DESCRIBE_STRUCT(Step, (), (fate, among, gains))

struct Magic {
  const Tradition* tradition = nullptr;
  std::string name;
};
BOOST_DESCRIBE_STRUCT(Magic, (), (tradition, name))

struct Character {
  Name name;
  Sex sex{};
  std::vector<Given> given;
  Basket<Roll> rolls;  // as they fell
  std::optional<Switch> switched;
  const SocialClass* parents = nullptr;
  std::vector<Step> path;
  int hit_die = 0;
  std::optional<Magic> magic;
  Basket<Item> gear;
  std::vector<Unlisted> other_gear;

  [[nodiscard]] std::optional<int> given_value(Stat stat) const {
    const auto found = std::ranges::find(given, stat, &Given::stat);
    return found == given.end() ? std::nullopt : std::optional(found->value);
  }
  // The class in which the path has left the character.
  [[nodiscard]] const SocialClass& standing() const {
    if (path.empty()) return *parents;
    return path.back().fate->becomes ? *path.back().fate->becomes : *path.back().among;
  }
};
BOOST_DESCRIBE_STRUCT(Character, (),
                      (name, sex, given, rolls, switched, parents, path, hit_die, magic, gear,
                       other_gear))

Character create(Play& play, const Rules& rules);
void describe(Sheet& sheet, const Character& character, const Rules& rules);
void audit(Findings& findings, const Character& character, const Rules& rules);
void verify(const Character& character, const Rules& rules);

}  // namespace kiai::eotfm

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/eotfm/rules.hpp"
#include "rules/basket.hpp"
#include "rules/family.hpp"

namespace kiai {
class Form;
class Play;
class Sheet;
}  // namespace kiai

namespace kiai::eotfm {

// A value that was given outright, as it stands when play begins or on paper.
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
  Maybe<Tradition> tradition;
  std::string name;
};
BOOST_DESCRIBE_STRUCT(Magic, (), (tradition, name))

// What a character who was copied from paper has in place of rolls and a life path.
struct Paper {
  Maybe<SocialClass> standing;
  std::string clan;
  std::optional<int> pow_bonus;
  Basket<Boon> features;
  Basket<Boon> advancements;
  std::vector<Unlisted> training;
  std::vector<Unlisted> attack_forms;
  std::vector<Unlisted> defense_forms;
};
BOOST_DESCRIBE_STRUCT(Paper, (),
                      (standing, clan, pow_bonus, features, advancements, training, attack_forms,
                       defense_forms))

constexpr Range kAges{1, 120};

struct Character {
  Name name;
  Sex sex{};
  std::optional<int> age;
  std::string looks;
  std::optional<Paper> paper;
  std::vector<Given> given;
  Basket<Roll> rolls;  // as they fell
  std::optional<Switch> switched;
  const SocialClass* parents = nullptr;
  std::vector<Step> path;
  int hit_die = 0;
  std::optional<Magic> magic;
  Basket<Item> gear;
  std::vector<Unlisted> other_gear;
  std::optional<bool> regeared;  // the gear is no longer what was bought at the start

  [[nodiscard]] std::optional<int> given_value(Stat stat) const {
    const auto found = std::ranges::find(given, stat, &Given::stat);
    return found == given.end() ? std::nullopt : std::optional(found->value);
  }
  [[nodiscard]] bool is_known(Stat stat) const { return !paper || given_value(stat); }
  // The class in which the path has left the character.
  [[nodiscard]] const SocialClass& standing() const {
    if (paper && paper->standing) return *paper->standing;
    if (path.empty()) return *parents;
    return path.back().fate->becomes ? *path.back().fate->becomes : *path.back().among;
  }
};
BOOST_DESCRIBE_STRUCT(Character, (),
                      (name, sex, age, looks, paper, given, rolls, switched, parents, path, hit_die,
                       magic, gear, other_gear, regeared))

std::string draw_name(Chance& chance, const Character& character, const Naming& naming);

Character create(Play& play, const Rules& rules);
void describe(Sheet& sheet, const Character& character, const Rules& rules);
void audit(Findings& findings, const Character& character, const Rules& rules);
void verify(const Character& character, const Rules& rules);
void revise(Form& form, Character& character, const Rules& rules);
void make_blank(Character& character, const Rules& rules);

}  // namespace kiai::eotfm

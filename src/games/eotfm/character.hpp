#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/eotfm/rules.hpp"
#include "rules/basket.hpp"
#include "rules/family.hpp"
#include "rules/parcel.hpp"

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

// The body in which a hengeyokai has returned.
struct Beast {
  std::string animal;
  std::vector<Given> scores;
  int hp = 0;
  bool human = false;  // in form, just now
  int changes = 0;     // since sunrise
};
BOOST_DESCRIBE_STRUCT(Beast, (), (animal, scores, hp, human, changes))

// One who is gone has failed to return.
BOOST_DEFINE_ENUM_CLASS(State, alive, knocked_out, dead, gone)

// The facts that play adds.
struct Career {
  int games = 0;
  std::vector<Given> gains;  // the total for each stat, which may be negative
  std::vector<Unlisted> training;
  std::vector<Unlisted> attack_forms;
  std::vector<Unlisted> defense_forms;
  std::vector<Stat> rolled;  // in this game
  int wounds = 0;
  State state{};
  std::optional<Beast> beast;

  [[nodiscard]] int gained(Stat stat) const;
  // Refuses a total that a file could not hold.
  void gain(Stat stat, std::int64_t by);
  void note_roll(Stat ability);
  // True if it leaves none of `hit_points`.
  bool suffer(int damage, int hit_points) {
    wounds = std::clamp(wounds + damage, 0, std::max(hit_points, 0));
    return wounds >= hit_points;
  }
};
BOOST_DESCRIBE_STRUCT(Career, (),
                      (games, gains, training, attack_forms, defense_forms, rolled, wounds, state,
                       beast))

// Of one who comes from another campaign, whose numbers are given as if on paper.
struct Visit {
  std::string home;
  std::string calling;
  std::string race;
  bool disguised = false;  // as a human
  int attack = 0;
  std::string foreign_money;
  std::vector<Unlisted> stored;  // magic items
};
BOOST_DESCRIBE_STRUCT(Visit, (), (home, calling, race, disguised, attack, foreign_money, stored))

constexpr Range kAges{1, 120};
constexpr Range kWrittenScores{1, 99};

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
  std::optional<Visit> visit;
  std::optional<Career> career;

  Career& in_play() { return career ? *career : career.emplace(); }
  [[nodiscard]] const Beast* beast() const {
    return career && career->beast ? &*career->beast : nullptr;
  }
  [[nodiscard]] bool is_animal() const { return beast() != nullptr && !beast()->human; }
  [[nodiscard]] std::optional<int> given_value(Stat stat) const {
    const auto found = std::ranges::find(given, stat, &Given::stat);
    return found == given.end() ? std::nullopt : std::optional(found->value);
  }
  [[nodiscard]] bool is_known(Stat stat) const {
    return !paper || given_value(stat) ||
           (beast() != nullptr && (is_ability(stat) || stat == Stat::hp));
  }
  // The class in which the path has left the character.
  [[nodiscard]] const SocialClass& standing() const {
    if (paper && paper->standing) return *paper->standing;
    if (path.empty()) return *parents;
    return path.back().fate->becomes ? *path.back().fate->becomes : *path.back().among;
  }
};
BOOST_DESCRIBE_STRUCT(Character, (),
                      (name, sex, age, looks, paper, given, rolls, switched, parents, path, hit_die,
                       magic, gear, other_gear, regeared, visit, career))

std::string draw_name(Chance& chance, const Character& character, const Naming& naming);
std::string draw_name(Chance& chance, bool samurai, Sex sex, const Naming& naming);
// A negative count takes some out.
void add_unlisted(std::vector<Unlisted>& list, std::string_view name, int count);
// Each with its bonus, from paper and from play.
std::vector<Unlisted> trained_skills(const Character& character);

Character create(Play& play, const Rules& rules);
Character admit_visitor(Play& play, const Rules& rules);
void describe(Sheet& sheet, const Character& character, const Rules& rules);
void audit(Findings& findings, const Character& character, const Rules& rules);
void verify(const Character& character, const Rules& rules);
void revise(Form& form, Character& character, const Rules& rules);
void make_blank(Character& character, const Rules& rules);
Parcel holdings(const Character& character, const Rules& rules);
bool gain(Character& character, const Ware& ware, const Rules& rules);
void gain_money(Character& character, std::int64_t amount, const Rules& rules);

}  // namespace kiai::eotfm

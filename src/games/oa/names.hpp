#pragma once

#include <string>
#include <vector>

#include "games/oa/character.hpp"
#include "rules/play.hpp"

// Homeland, name, age, looks and languages.
namespace kiai::oa {

Bar homeland_bar(const Character& character, const Homeland& homeland);
void choose_homeland(Play& play, const Rules& rules, Character& character);

// It follows a pinned name that is listed for one sex only.
Sex choose_sex(Play& play, const Rules& rules);
// Sex, name, age and looks. The name depends on the rank.
void describe_person(Play& play, const Rules& rules, Character& character, bool has_family);
void describe_age_and_looks(Play& play, const Rules& rules, Character& character);

const Names& names_of(const Character& character);
bool is_clergy(const Character& character);
Name suggest_name(Chance& chance, const Character& character, bool has_family);
std::string suggest_looks(Chance& chance, const Rules& rules, const Character& character);

// A given name that nobody in the family has yet.
std::string relative_name(Chance& chance, const Character& character, Sex sex,
                          const Family& family);

struct Languages {
  std::vector<std::string> known;
  int to_learn = 0;
};
Languages languages(const Subject& subject);

}  // namespace kiai::oa

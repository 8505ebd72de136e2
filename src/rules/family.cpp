#include "rules/family.hpp"

#include "base/error.hpp"
#include "base/words.hpp"

namespace kiai {

Name Name::from(std::string_view whole) {
  constexpr std::string_view kOf = " of ";
  whole = trim(whole);
  if (whole.empty()) refuse("A name cannot be empty.");
  if (const auto of = whole.find(kOf); of != std::string_view::npos) {
    return {.given = std::string(whole.substr(0, of)),
            .place = std::string(whole.substr(of + kOf.size()))};
  }
  const auto space = whole.find(' ');
  if (space == std::string_view::npos) return {.given = std::string(whole)};
  return {.family = std::string(whole.substr(0, space)),
          .given = std::string(whole.substr(space + 1))};
}

std::string Name::str() const {
  if (!family.empty()) return family + ' ' + given;
  return place.empty() ? given : given + " of " + place;
}

std::optional<int> Family::parent_of(int person) const {
  const auto& parents = people[person].parents;
  return parents.empty() ? std::nullopt : std::optional(parents.front().parent);
}

std::string Family::relation(int person, int other) const {
  const auto word = [&](const char* male, const char* female) {
    return people[other].sex == Sex::male ? male : female;
  };
  if (other == person) return "self";
  if (parent_of(other) == person) return word("son", "daughter");
  // The eldest generation has no parents on record, and all in it are brothers and sisters.
  const auto is_sibling_of = [&](int some) { return parent_of(other) == parent_of(some); };
  if (is_sibling_of(person)) {
    return fmt::format("{} {}", other < person ? "elder" : "younger", word("brother", "sister"));
  }
  const std::optional<int> parent = parent_of(person);
  if (parent == other) return word("father", "mother");
  if (parent && is_sibling_of(*parent)) return word("uncle", "aunt");
  const std::optional<int> grandparent = parent ? parent_of(*parent) : std::nullopt;
  if (grandparent == other) return word("grandfather", "grandmother");
  if (grandparent && is_sibling_of(*grandparent)) return word("great-uncle", "great-aunt");
  return word("kinsman", "kinswoman");
}

void Family::verify(int person) const {
  if (person < 0 || person >= std::ssize(people)) refuse("The family has no person {}.", person);
}

void Family::verify() const {
  verify(head);
  for (const Person& person : people) {
    for (const ParentLink& link : person.parents) verify(link.parent);
  }
  for (const Union& pair : unions) {
    for (const int partner : pair.partners) verify(partner);
  }
}

}  // namespace kiai

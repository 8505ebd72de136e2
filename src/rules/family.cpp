#include "rules/family.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/words.hpp"

namespace kiai {

constexpr std::size_t kLargestFamily = 500;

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

std::optional<int> Family::partner_of(int person) const {
  for (const Union& pair : unions) {
    if (pair.partners.back() == person) return pair.partners.front();
    if (pair.partners.front() == person) return pair.partners.back();
  }
  return std::nullopt;
}

bool Family::married_in(int person) const {
  return !parent_of(person) && partner_of(person).value_or(person) < person;
}

std::string Family::relation(int person, int other) const {
  const auto word = [&](const char* male, const char* female) {
    return people[other].sex == Sex::male ? male : female;
  };
  if (other == person) return "self";
  if (married_in(other)) {
    if (partner_of(other) == person) return word("husband", "wife");
    return partner_of(other) == parent_of(person) ? word("father", "mother") : "in-law";
  }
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
  if (people.size() > kLargestFamily) refuse("A family has at most {} people.", kLargestFamily);
  verify(head);
  for (const Person& person : people) {
    for (const ParentLink& link : person.parents) verify(link.parent);
  }
  for (int person = 0; person < std::ssize(people); ++person) {
    std::optional<int> ancestor = person;
    for (std::size_t steps = 0; ancestor; ancestor = parent_of(*ancestor)) {
      if (++steps > people.size()) refuse("Someone in the family is their own ancestor.");
    }
  }
  for (const Union& pair : unions) {
    if (pair.partners.size() != 2) refuse("A union has two partners.");
    for (const int partner : pair.partners) verify(partner);
  }
}

void Kin::add(Person person, Tie tie) {
  const int added = static_cast<int>(family.people.size());
  const std::optional<int> parent = family.parent_of(self);
  if (tie == Tie::child) person.parents = {{self}};
  if (tie == Tie::sibling) person.parents = family.people[self].parents;
  if (tie == Tie::spouse) family.unions.push_back({{self, added}});
  if (tie == Tie::parent && parent) family.unions.push_back({{*parent, added}});
  for (int other = 0; tie == Tie::parent && other < added; ++other) {
    if (family.parent_of(other) == parent && !family.married_in(other))
      family.people[other].parents.push_back({added});
  }
  family.people.push_back(std::move(person));
  family.verify();
}

void Kin::strike_out(int person) {
  for (int other = 0; other < std::ssize(family.people); ++other) {
    if (family.people[other].struck_out || (family.parent_of(other) != person && person != self))
      continue;
    refuse("{} cannot be removed, as the chart hangs on that place. Rename them instead.",
           family.people[person].name.given);
  }
  family.people[person].struck_out = true;
}

}  // namespace kiai

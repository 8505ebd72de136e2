#include "rules/family.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/words.hpp"
#include "rules/calendar.hpp"

namespace kiai {
namespace {

constexpr std::size_t kLargestFamily = 500;

// The generations from one person up to the nearest ancestor shared with another, and down again.
struct Path {
  int up = 0;
  int down = 0;
};

// The eldest generation has no parents on record, and all in it are brothers and sisters.
Path path_between(const Family& family, int person, int other) {
  std::optional<int> mine = person;
  for (int up = 0;; ++up, mine = family.parent_of(*mine)) {
    std::optional<int> theirs = other;
    int down = 0;
    for (; theirs && theirs != mine; ++down) theirs = family.parent_of(*theirs);
    if (theirs == mine) return {up, down};
  }
}

std::string gendered(const Person& person, const char* male, const char* female) {
  return person.sex == Sex::male ? male : female;
}

// "father", "grandfather", "great-grandfather", and then `beyond`.
std::string removed(const std::string& word, int generations, const char* beyond) {
  if (generations > 3) return beyond;
  return (generations == 3 ? "great-grand" : generations == 2 ? "grand" : "") + word;
}

std::string as_sibling(const Family& family, int person, int other) {
  const Person& own = family.people[person];
  const Person& theirs = family.people[other];
  const std::string word = gendered(theirs, "brother", "sister");
  if (!theirs.parents.empty() && theirs.parents.front().kind == Parentage::adopted)
    return "adopted " + word;
  if (own.parents.size() > 1 && theirs.parents.size() > 1 &&
      own.parents[1].parent != theirs.parents[1].parent) {
    return "half " + word;
  }
  const bool dated = own.born && theirs.born && own.born != theirs.born;
  return ((dated ? theirs.born < own.born : other < person) ? "elder " : "younger ") + word;
}

std::string by_descent(const Family& family, int person, int other) {
  const Person& theirs = family.people[other];
  const auto [up, down] = path_between(family, person, other);
  if (up + down == 1) {
    const Parentage kind = family.people[up == 1 ? person : other].parents.front().kind;
    std::string word =
        up == 1 ? gendered(theirs, "father", "mother") : gendered(theirs, "son", "daughter");
    if (kind == Parentage::birth) return word;
    return (kind == Parentage::foster ? "foster " : up == 1 ? "adoptive " : "adopted ") + word;
  }
  if (up == 0) return removed(gendered(theirs, "son", "daughter"), down, "descendant");
  if (down == 0) return removed(gendered(theirs, "father", "mother"), up, "ancestor");
  if (up == 1 && down == 1) return as_sibling(family, person, other);
  if (up == 2 && down == 2) return "cousin";
  if (std::min(up, down) > 1 || up + down > 4) return gendered(theirs, "kinsman", "kinswoman");
  return (up + down == 4 ? "great-" : "") +
         (down == 1 ? gendered(theirs, "uncle", "aunt") : gendered(theirs, "nephew", "niece"));
}

// "wife", or "2nd wife" where there have been several.
std::string as_spouse(const Family& family, int person, int other) {
  int count = 0;
  int place = 0;
  for (const Union& pair : family.unions) {
    const int partner =
        pair.partners.front() == person ? pair.partners.back() : pair.partners.front();
    if (std::ranges::count(pair.partners, person) == 0 || family.people[partner].struck_out)
      continue;
    ++count;
    if (partner == other) place = count;
  }
  const std::string word = gendered(family.people[other], "husband", "wife");
  return count > 1 && place > 0 ? ordinal(place) + ' ' + word : word;
}

std::string by_marriage(const Family& family, int person, int other) {
  const Person& theirs = family.people[other];
  const int partner = *family.partner_of(other);
  if (partner == person) return as_spouse(family, person, other);
  const auto [up, down] = path_between(family, person, partner);
  if (up == 0 && down == 1) return gendered(theirs, "son-in-law", "daughter-in-law");
  if (up == 1 && down == 1) return gendered(theirs, "brother-in-law", "sister-in-law");
  if (down > 0) return "in-law";
  int child = person;
  for (int step = 1; step < up; ++step) child = *family.parent_of(child);
  const auto& parents = family.people[child].parents;
  const std::string word = gendered(theirs, "father", "mother");
  if (parents.size() == 1 && parents.front().kind != Parentage::birth) return "in-law";
  if (parents.size() == 1 || std::ranges::count(parents, other, &ParentLink::parent) > 0)
    return removed(word, up, "ancestor");
  return up == 1 ? "step" + word : "in-law";
}

}  // namespace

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
  if (other == person) return "self";
  return married_in(other) ? by_marriage(*this, person, other) : by_descent(*this, person, other);
}

void Family::verify(int person) const {
  if (person < 0 || person >= std::ssize(people)) refuse("The family has no person {}.", person);
}

void Family::verify() const {
  if (people.size() > kLargestFamily) refuse("A family has at most {} people.", kLargestFamily);
  verify(head);
  for (const Person& person : people) {
    for (const ParentLink& link : person.parents) verify(link.parent);
    for (const int year : {person.born.value_or(0), person.died.value_or(0)}) {
      if (year < -kLastYear || year > kLastYear)
        refuse("Nobody is born or dies in the year {}.", year);
    }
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

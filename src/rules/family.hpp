#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>

namespace kiai {

BOOST_DEFINE_ENUM_CLASS(Sex, male, female)

struct Name {
  std::string family;
  std::string given;
  std::string place;   // which commoners have in place of a family name
  std::string native;  // in its own script

  // "Kōno Jirō", family name first, or "Jirō of Iyo".
  static Name from(std::string_view whole);
  [[nodiscard]] std::string str() const;
};
BOOST_DESCRIBE_STRUCT(Name, (), (family, given, place, native))

BOOST_DEFINE_ENUM_CLASS(Parentage, birth, adopted, foster)

// People are known by their position in the family's list, which only ever grows.
struct ParentLink {
  int parent = 0;
  Parentage kind{};
};
BOOST_DESCRIBE_STRUCT(ParentLink, (), (parent, kind))

struct Person {
  Name name;
  Sex sex{};
  std::vector<ParentLink> parents;
  std::optional<int> unnamed_children;
  std::optional<bool> struck_out;  // added by mistake
  std::optional<bool> dead;
  std::optional<int> born, died;  // years, in a game that counts them
  std::string about;              // "Died at Ichi-no-Tani"
};
BOOST_DESCRIBE_STRUCT(Person, (),
                      (name, sex, parents, unnamed_children, struck_out, dead, born, died, about))

struct Union {
  std::vector<int> partners;
  bool married = true;
};
BOOST_DESCRIBE_STRUCT(Union, (), (partners, married))

// Brothers and sisters stand in the order of their birth.
struct Family {
  std::vector<Person> people;
  std::vector<Union> unions;
  int head = 0;

  [[nodiscard]] std::optional<int> parent_of(int person) const;
  [[nodiscard]] std::optional<int> partner_of(int person) const;
  // Whether the person is in the family only by a union with an earlier one.
  [[nodiscard]] bool married_in(int person) const;
  // What `other` is to `person`: "father", "great-aunt", "elder brother".
  [[nodiscard]] std::string relation(int person, int other) const;
  // Refuses the position of nobody, as a damaged file may hold.
  void verify(int person) const;
  void verify() const;
};
BOOST_DESCRIBE_STRUCT(Family, (), (people, unions, head))

BOOST_DEFINE_ENUM_CLASS(Tie, parent, sibling, spouse, child)

// A family, and a character's place in it.
struct Kin {
  Family family;
  int self = 0;

  void add(Person person, Tie tie);
  // Refuses to strike out someone whom the chart hangs on.
  void strike_out(int person);
};
BOOST_DESCRIBE_STRUCT(Kin, (), (family, self))

}  // namespace kiai

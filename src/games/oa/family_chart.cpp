#include "games/oa/birth.hpp"
#include "games/oa/names.hpp"

namespace kiai::oa {
namespace {

constexpr int kPlaces = 8;
constexpr int kMalePercent = 70;

// One row of the chart: brothers and sisters, one of whom carries the line on.
struct Generation {
  const char* key;
  const char* heir;
};
constexpr std::array<Generation, 3> kGenerations = {
    {{"elders", "the grandfather"}, {"parents", "the father"}, {"children", "the character"}}};

Person roll_person(Play& play, const Character& character, const Family& family, bool male,
                   bool has_row) {
  Person person{.name = {.family = character.name.family, .place = character.name.place}};
  const bool is_male = male || play.roll({"sex", "Sex (up to 70 is male)"}, d(100)) <= kMalePercent;
  person.sex = is_male ? Sex::male : Sex::female;
  person.name.given = play.text(
      {"name", is_male ? "His given name" : "Her given name"},
      [&](Chance& chance) { return relative_name(chance, character, person.sex, family); });
  // The next row of the chart is the children of the one who carries the line.
  if (!has_row)
    person.unnamed_children = std::max(play.roll({"children", "Number of children"}, d(8) - 2), 0);
  return person;
}

}  // namespace

Clan roll_family(Play& play, const Character& character) {
  const auto scope = play.scope("family");
  Clan clan;
  std::vector<Person>& people = clan.family.people;
  people.reserve(kGenerations.size() * kPlaces);
  std::vector<ParentLink> parents;
  for (const Generation& generation : kGenerations) {
    const auto row = play.scope(generation.key);
    const int size =
        play.roll({"size", {"How many in the row of {}", generation.heir}}, d(kPlaces));
    const int heir =
        size == 1 ? 1
                  : play.roll({"place",
                               {"The place of {} (use a larger die, and reroll what is over)",
                                generation.heir}},
                              d(size));
    const int first = static_cast<int>(people.size());
    for (int place = 1; place <= size; ++place) {
      const auto person = play.scope({"person", place});
      if (place == heir && &generation == &kGenerations.back()) {
        people.push_back({.name = character.name, .sex = character.sex});
      } else {
        const bool is_head = people.empty();
        people.push_back(
            roll_person(play, character, clan.family, is_head || place == heir, place == heir));
      }
      people.back().parents = parents;
    }
    clan.self = first + heir - 1;
    parents = {{clan.self}};
  }
  return clan;
}

int birth_order(const Clan& clan) {
  int order = 0;
  for (int person = 0; person <= clan.self; ++person) {
    const bool sibling = clan.family.parent_of(person) == clan.family.parent_of(clan.self);
    if (sibling && !clan.family.people[person].struck_out) ++order;
  }
  return order;
}

}  // namespace kiai::oa

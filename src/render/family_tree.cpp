#include "render/family_tree.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "render/xml.hpp"

namespace kiai::render {
namespace {

constexpr int kColumn = 96;
constexpr int kRow = 76;
constexpr int kBox = 38;  // the height of a name and its relation
constexpr int kMargin = 14;

struct Spot {
  int x = 0;  // the middle
  int y = 0;  // the top
};

int generation(const Family& family, int person) {
  if (family.married_in(person)) person = *family.partner_of(person);
  int depth = 0;
  for (auto parent = family.parent_of(person); parent; parent = family.parent_of(*parent)) ++depth;
  return depth;
}

// Brothers and sisters in their order, each followed by whoever married them.
std::vector<std::vector<int>> rows_of(const Family& family) {
  std::map<int, std::vector<int>> by_generation;
  for (int person = 0; person < std::ssize(family.people); ++person) {
    if (family.people[person].struck_out) continue;
    std::vector<int>& row = by_generation[generation(family, person)];
    const auto partner =
        family.married_in(person) ? std::ranges::find(row, *family.partner_of(person)) : row.end();
    row.insert(partner == row.end() ? partner : partner + 1, person);
  }
  std::vector<std::vector<int>> rows;
  rows.reserve(by_generation.size());
  for (auto& [depth, row] : by_generation) rows.push_back(std::move(row));
  return rows;
}

std::string lines_between(const Family& family, const std::map<int, Spot>& spots) {
  std::string path;
  std::optional<Spot> eldest;
  for (const auto& [person, spot] : spots) {
    const int bar = spot.y - kMargin + 2;
    const auto parent = spots.find(family.parent_of(person).value_or(-1));
    const auto partner = spots.find(family.partner_of(person).value_or(-1));
    if (family.married_in(person) && partner != spots.end()) {
      path +=
          fmt::format("M{0} {1}h8M{0} {2}h8", spot.x - kColumn / 2 - 4, spot.y + 11, spot.y + 15);
    } else if (parent != spots.end()) {
      path += fmt::format("M{} {}V{}H{}V{}", spot.x, spot.y, bar, parent->second.x,
                          parent->second.y + kBox);
    } else if (eldest) {
      path += fmt::format("M{} {}V{}H{}V{}", spot.x, spot.y, bar, eldest->x, eldest->y);
    } else {
      eldest = spot;
    }
  }
  return path;
}

}  // namespace

void draw_family_tree(pugi::xml_node parent, const Kin& kin) {
  constexpr int kLongestName = 12;
  const Family& family = kin.family;
  const std::vector<std::vector<int>> rows = rows_of(family);
  int width = 0;
  for (const auto& row : rows) width = std::max(width, kColumn * static_cast<int>(row.size()));
  std::map<int, Spot> spots;
  for (int row = 0; row < std::ssize(rows); ++row) {
    const int left = (width - kColumn * (static_cast<int>(rows[row].size()) - 1)) / 2;
    for (int i = 0; i < std::ssize(rows[row]); ++i)
      spots[rows[row][i]] = {left + kColumn * i, kMargin + kRow * row};
  }

  const auto number = [](auto value) { return std::to_string(value); };
  const int height = kMargin + kRow * (static_cast<int>(rows.size()) - 1) + kBox + 2;
  const pugi::xml_node svg = element(parent, "svg",
                                     {{"viewBox", fmt::format("0 0 {} {}", width, height)},
                                      {"width", number(width)},
                                      {"height", number(height)},
                                      {"role", "img"},
                                      {"aria-label", "Family tree"},
                                      {"fill", "currentColor"},
                                      {"text-anchor", "middle"}});
  element(svg, "path",
          {{"d", lines_between(family, spots)},
           {"fill", "none"},
           {"stroke", "currentColor"},
           {"opacity", "0.55"}});
  for (const auto& [person, spot] : spots) {
    const std::string& name = family.people[person].name.given;
    const bool self = person == kin.self;
    if (self) {
      element(svg, "rect",
              {{"x", number(spot.x - kColumn / 2 + 6)},
               {"y", number(spot.y)},
               {"width", number(kColumn - 12)},
               {"height", number(kBox)},
               {"rx", "3"},
               {"fill", "none"},
               {"stroke", "currentColor"}});
    }
    const std::string shown =
        kiai::width(name) > kLongestName ? std::string(clip(name, kLongestName - 1)) + "…" : name;
    add_text(element(svg, "text",
                     {{"x", number(spot.x)},
                      {"y", number(spot.y + 17)},
                      {"font-size", "14"},
                      {"font-weight", self ? "bold" : "normal"}}),
             shown);
    add_text(element(svg, "text",
                     {{"x", number(spot.x)},
                      {"y", number(spot.y + 31)},
                      {"font-size", "11"},
                      {"font-style", "italic"}}),
             family.relation(kin.self, person));
  }
}

}  // namespace kiai::render

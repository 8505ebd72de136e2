#include "render/family_tree.hpp"

#include <algorithm>
#include <map>
#include <set>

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
std::vector<std::vector<int>> generations_of(const Family& family) {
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

std::string number(int value) { return std::to_string(value); }

bool is_dead(const Person& person) { return person.dead.value_or(false); }

std::string shortened(const std::string& name, int longest) {
  return width(name) > longest ? std::string(clip(name, longest - 1)) + "…" : name;
}

pugi::xml_node add_svg(pugi::xml_node parent, int wide, int high, const char* anchor) {
  return element(parent, "svg",
                 {{"viewBox", fmt::format("0 0 {} {}", wide, high)},
                  {"width", number(wide)},
                  {"height", number(high)},
                  {"role", "img"},
                  {"aria-label", "Family tree"},
                  {"fill", "currentColor"},
                  {"text-anchor", anchor}});
}

pugi::xml_node add_lines(pugi::xml_node svg, const std::string& path) {
  return element(svg, "path",
                 {{"d", path}, {"fill", "none"}, {"stroke", "currentColor"}, {"opacity", "0.55"}});
}

void draw_rows(pugi::xml_node parent, const Kin& kin, const std::vector<std::vector<int>>& rows) {
  constexpr int kLongestName = 12;
  const Family& family = kin.family;
  int wide = 0;
  for (const auto& row : rows) wide = std::max(wide, kColumn * static_cast<int>(row.size()));
  std::map<int, Spot> spots;
  for (int row = 0; row < std::ssize(rows); ++row) {
    const int left = (wide - kColumn * (static_cast<int>(rows[row].size()) - 1)) / 2;
    for (int i = 0; i < std::ssize(rows[row]); ++i)
      spots[rows[row][i]] = {left + kColumn * i, kMargin + kRow * row};
  }

  const int high = kMargin + kRow * (static_cast<int>(rows.size()) - 1) + kBox + 2;
  const pugi::xml_node svg = add_svg(parent, wide, high, "middle");
  add_lines(svg, lines_between(family, spots));
  for (const auto& [person, spot] : spots) {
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
    const Person& shown = family.people[person];
    add_text(element(svg, "text",
                     {{"x", number(spot.x)},
                      {"y", number(spot.y + 17)},
                      {"font-size", "14"},
                      {"font-weight", self ? "bold" : "normal"}}),
             shortened(shown.name.given, kLongestName) + (is_dead(shown) ? " †" : ""));
    add_text(element(svg, "text",
                     {{"x", number(spot.x)},
                      {"y", number(spot.y + 31)},
                      {"font-size", "11"},
                      {"font-style", "italic"}}),
             family.relation(kin.self, person));
  }
}

// Rows can show only one line of descent, by birth, with one marriage each.
bool fits_in_rows(const Family& family, const std::vector<std::vector<int>>& rows) {
  constexpr std::size_t kWidestRow = 10;
  std::set<int> married;
  for (const auto& row : rows) {
    if (row.size() > kWidestRow) return false;
    std::set<std::optional<int>> parents;
    for (const int person : row) {
      const auto& links = family.people[person].parents;
      if (!links.empty() && links.front().kind != Parentage::birth) return false;
      if (!family.married_in(person)) {
        parents.insert(family.parent_of(person));
      } else if (!married.insert(*family.partner_of(person)).second) {
        return false;
      }
    }
    if (parents.size() > 1) return false;
  }
  return true;
}

// A line for each person, indented by generation, so that a dynasty grows down the page and not
// across it. Each spouse is followed by the children of that marriage.
class Outline {
 public:
  explicit Outline(const Kin& kin) : kin_(kin), family_(kin.family) {
    for (const int person : children_of(std::nullopt)) add_branch(person, 0);
  }

  void draw(pugi::xml_node parent) const {
    constexpr int kWidestLine = 400;
    if (lines_.empty()) return;
    const int deepest = std::ranges::max(lines_, {}, &Line::depth).depth;
    const pugi::xml_node svg =
        add_svg(parent, left(deepest) + kWidestLine, middle(lines_.size()), "start");
    add_lines(svg, births_);
    if (!adoptions_.empty()) with(add_lines(svg, adoptions_), {{"stroke-dasharray", "3 3"}});
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      const Line& line = lines_[at];
      const pugi::xml_node text =
          element(svg, "text", {{"x", number(left(line.depth))}, {"y", number(middle(at) + 5)}});
      add_text(element(text, "tspan",
                       {{"font-size", "14"}, {"font-weight", line.self ? "bold" : "normal"}}),
               line.name);
      add_text(element(text, "tspan", {{"dx", "8"}, {"font-size", "11"}, {"font-style", "italic"}}),
               line.about);
    }
  }

 private:
  struct Line {
    int depth = 0;
    std::string name;
    std::string about;
    bool self = false;
  };

  static int left(int depth) { return 4 + 30 * depth; }
  static int middle(std::size_t line) { return 12 + 20 * static_cast<int>(line); }

  static std::string years_of(const Person& person) {
    if (person.born && person.died) return fmt::format(", {}–{}", *person.born, *person.died);
    if (person.died) return fmt::format(", died {}", *person.died);
    return person.born ? fmt::format(", born {}", *person.born) : "";
  }

  [[nodiscard]] std::vector<int> those(const auto& matches) const {
    std::vector<int> found;
    for (int person = 0; person < std::ssize(family_.people); ++person) {
      if (!family_.people[person].struck_out && matches(person)) found.push_back(person);
    }
    return found;
  }

  // In the order of their birth.
  [[nodiscard]] std::vector<int> children_of(std::optional<int> parent) const {
    std::vector<int> children =
        those([&](int it) { return family_.parent_of(it) == parent && !family_.married_in(it); });
    const auto born = [&](int it) { return family_.people[it].born; };
    if (std::ranges::all_of(children, [&](int it) { return born(it).has_value(); }))
      std::ranges::stable_sort(children, {}, born);
    return children;
  }

  [[nodiscard]] bool died_young(int child) const {
    constexpr int kGrown = 15;
    const Person& person = family_.people[child];
    return person.born && person.died && *person.died - *person.born < kGrown &&
           child != kin_.self && !family_.partner_of(child) && children_of(child).empty();
  }

  void add_person(int person, int depth, std::string_view before) {
    constexpr int kLongestName = 24;
    const Person& shown = family_.people[person];
    lines_.push_back({depth,
                      fmt::format("{}{}{}", before, shortened(shown.name.given, kLongestName),
                                  is_dead(shown) ? " †" : ""),
                      family_.relation(kin_.self, person) + years_of(shown), person == kin_.self});
  }

  // They hang from the last line. Several who died young share one.
  void add_children(std::vector<int> children, int depth) {
    const std::size_t from = lines_.size() - 1;
    const auto connect = [&](std::string& path) {
      path += fmt::format("M{} {}V{}H{}", left(depth) + 8, middle(from) + 9, middle(lines_.size()),
                          left(depth + 1) - 4);
    };
    const auto is_young = [&](int child) { return died_young(child); };
    const auto young = std::ranges::count_if(children, is_young);
    if (young > 1) std::erase_if(children, is_young);
    for (const int child : children) {
      connect(family_.people[child].parents.front().kind == Parentage::birth ? births_
                                                                             : adoptions_);
      add_branch(child, depth + 1);
    }
    if (young <= 1) return;
    connect(births_);
    lines_.push_back({depth + 1, "†", fmt::format("{} who died in childhood", young)});
  }

  void add_branch(int person, int depth) {
    const std::vector<int> spouses =
        those([&](int it) { return family_.married_in(it) && family_.partner_of(it) == person; });
    const auto by = [&](std::optional<int> spouse) {
      std::vector<int> children = children_of(person);
      std::erase_if(children, [&](int child) {
        const auto& links = family_.people[child].parents;
        const bool known = links.size() > 1 && std::ranges::count(spouses, links[1].parent) > 0;
        return spouse != (known ? std::optional(links[1].parent) : std::nullopt);
      });
      return children;
    };
    add_person(person, depth, "");
    add_children(by(std::nullopt), depth);
    for (const int spouse : spouses) {
      add_person(spouse, depth, "= ");
      add_children(by(spouse), depth);
    }
  }

  const Kin& kin_;
  const Family& family_;
  std::vector<Line> lines_;
  std::string births_;
  std::string adoptions_;
};

}  // namespace

void draw_family_tree(pugi::xml_node parent, const Kin& kin) {
  const std::vector<std::vector<int>> rows = generations_of(kin.family);
  if (fits_in_rows(kin.family, rows)) return draw_rows(parent, kin, rows);
  Outline(kin).draw(parent);
}

}  // namespace kiai::render

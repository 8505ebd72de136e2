#include "games/oa/blanks.hpp"

#include <map>

#include "games/oa/outline.hpp"

namespace kiai::oa {
namespace {

constexpr int kBestScore = 18;

// The unknowns from which anything else on a sheet can follow.
constexpr auto kSources =
    std::to_array<std::string_view>({"str", "dex", "con", "int", "wis", "cha", "com", "hp", "honor",
                                     "family_honor", "alignment", "homeland", "birth_rank"});

// The character with every unknown at one end of what it could be.
Character at_one_end(Character who, const Rules& rules, const Sheet& sheet, bool high) {
  const Outline outline = Outline::of(who);
  for (const Ability ability : kAbilities) {
    if (sheet.knows(id_of(ability))) continue;
    const int least =
        std::max(race_limits(outline, ability).least, class_limits(outline, ability).least);
    who.abilities.scores[ability] = high ? kBestScore : std::min(least, kBestScore - 1);
  }
  const auto end_of = [&](const auto& table) {
    return high ? &table.rows.back() : &table.rows.front();
  };
  if (!sheet.knows("com")) who.abilities.com_set = high ? kBestScore : 3;
  if (!sheet.knows("hp")) who.hp_set = high ? 200 : 100;
  if (!sheet.knows("honor")) who.birth.honor_set = high ? 100 : 0;
  if (!sheet.knows("family_honor")) who.birth.family_honor_set = high ? 0 : 100;
  if (!sheet.knows("alignment")) who.alignment = end_of(rules.alignments);
  if (!sheet.knows("homeland")) who.homeland = end_of(rules.homelands);
  if (!sheet.knows("birth_rank")) who.birth.rank = end_of(rules.birth);
  return who;
}

std::string place_of(const Section& section, const Note& note) {
  return fmt::format("note/{}/{}", section.title, note.name);
}
std::string place_of(const Grid& grid, const Grid::Line& line, std::size_t column) {
  return fmt::format("cell/{}/{}/{}", grid.columns.front(), line.cells.front(), column);
}

// What a sheet says, by the place where it says so.
using Wording = std::map<std::string, std::string>;

void add_grid(Wording& wording, const Grid& grid) {
  for (const Grid::Line& line : grid.lines) {
    for (std::size_t at = 1; at < line.cells.size(); ++at)
      wording[place_of(grid, line, at)] += line.cells[at];
  }
}

Wording wording_of(const Sheet& sheet) {
  Wording wording;
  for (const Value& value : sheet.values()) wording[value.key] = value.str();
  for (const Section& section : sheet.sections()) {
    for (const auto& block : section.blocks) {
      if (const auto* note = std::get_if<Note>(&block))
        wording[place_of(section, *note)] += note->text;
      if (const auto* grid = std::get_if<Grid>(&block)) add_grid(wording, *grid);
    }
  }
  return wording;
}

// "AC 10" and "AC 6" leave "AC ?".
void blank_brief(std::vector<std::string>& brief, const Sheet& low, const Sheet& high) {
  for (std::size_t at = 0; at < std::min({brief.size(), low.brief.size(), high.brief.size()});
       ++at) {
    const std::string& part = low.brief[at];
    if (part == high.brief[at]) continue;
    const auto alike = std::ranges::mismatch(part, high.brief[at]).in1 - part.begin();
    brief[at] = part.substr(0, std::min(part.rfind(' ', alike), part.find(" ("))) + " ?";
  }
}

}  // namespace

Subject at_best(const Character& character, const Rules& rules,
                FunctionRef<bool(std::string_view)> knows) {
  Subject subject(character, rules);
  for (const Ability ability : kAbilities) {
    if (!knows(id_of(ability))) subject.scores[ability] = kBestScore;
  }
  return subject;
}

void blank_what_follows(Sheet& sheet, const Character& character, const Rules& rules,
                        void (*describe)(Sheet&, const Character&, const Rules&)) {
  std::vector<std::string> unknown;
  for (const std::string_view key : kSources) {
    if (!sheet.knows(key)) unknown.emplace_back(key);
  }
  if (unknown.empty()) return;

  const Character least = at_one_end(character, rules, sheet, /*high=*/false);
  const Character most = at_one_end(character, rules, sheet, /*high=*/true);
  Sheet low(sheet.full() ? Sheet::Detail::full : Sheet::Detail::values, {}, unknown);
  Sheet high = low;
  describe(low, least, rules);
  describe(high, most, rules);
  Wording low_words = wording_of(low);
  Wording high_words = wording_of(high);
  const auto varies = [&](const std::string& at) { return low_words[at] != high_words[at]; };

  const auto value = [&](Value& each) {
    each.blank = each.blank || varies(each.key);
    if (each.blank) each.display.aside = {};
    return true;
  };
  const auto grid = [&](const Section&, Grid& each) {
    for (Grid::Line& line : each.lines) {
      for (std::size_t at = 1; at < line.cells.size(); ++at) {
        if (!varies(place_of(each, line, at))) continue;
        line.cells[at] = "?";
        std::erase_if(line.links, [&](const Grid::Link& link) { return link.column == at; });
      }
    }
    return true;
  };
  const auto note = [&](const Section& section, Note& each) {
    return !varies(place_of(section, each));
  };
  sheet = sheet.edited({value, grid, note});
  blank_brief(sheet.brief, low, high);
}

}  // namespace kiai::oa

#include "app/lore.hpp"

#include <set>

#include "app/binder.hpp"
#include "app/document.hpp"
#include "base/overloaded.hpp"
#include "base/words.hpp"

namespace kiai::app {
namespace {

struct Notebook {
  std::vector<Lore> entries;
};
BOOST_DESCRIBE_STRUCT(Notebook, (), (entries))

std::string setting_of(const Game& game) { return fmt::format("lore.{}", game.id); }

Lore listed(const Ruleset& ruleset, std::string_view name) {
  const std::string word = fold(name);
  std::set<std::string> names;
  std::set<std::string> matches;
  std::set<std::string> sources;
  for (const auto& [type, rows] : ruleset.index()) {
    for (const auto& [id, row] : rows) {
      if (row->table == nullptr) continue;
      names.insert(row->name);
      if (!row->answers_to(word)) continue;
      matches.insert(row->name);
      sources.emplace(row->cite().source);
    }
  }
  if (matches.empty()) {
    const std::string near = suggest(name, std::vector(names.begin(), names.end()));
    refuse("No table of {} lists \"{}\". {}", ruleset.game().name, clip(name, 60),
           near.ends_with('?') ? near : "kiai table lists the tables.");
  }
  const auto exact = std::ranges::find(matches, word, fold);
  return {exact != matches.end() ? *exact : *matches.begin(),
          join(std::vector(sources.begin(), sources.end()), "; ")};
}

// Each thing that the sheet lists, folded.
std::set<std::string> names_on(const Sheet& sheet) {
  std::set<std::string> names = {fold(sheet.title)};
  const auto add = [&](std::string_view text) {
    for (const std::string_view part : split(text, ",;:()"))
      names.insert(fold(part.substr(0, part.find(" ×"))));
  };
  for (const Value& value : sheet.values()) add(value.str());
  for (const Section& section : sheet.sections()) {
    for (const auto& block : section.blocks) {
      std::visit(Overloaded{
                     [](const ValueRun&) {},
                     [&](const Note& note) { add(note.name + ',' + note.text); },
                     [&](const Grid& grid) {
                       for (const Grid::Line& line : grid.lines) add(join(line.cells));
                     },
                 },
                 block);
    }
  }
  return names;
}

}  // namespace

std::vector<Lore> all_lore(Binder& binder, const Game& game) {
  return binder.setting<Notebook>(setting_of(game)).value.entries;
}

Lore lore_of(Binder& binder, const Game& game, std::string_view name) {
  const std::vector<Lore> all = all_lore(binder, game);
  // A note outlasts the pack that listed its name.
  if (const auto noted = std::ranges::find(all, name, &Lore::name); noted != all.end())
    return *noted;
  const Lore bare = listed(*load_ruleset(game, binder.packs_in_force(game)), name);
  const auto noted = std::ranges::find(all, bare.name, &Lore::name);
  return noted != all.end() ? *noted : bare;
}

Lore write_lore(Binder& binder, const Game& game, std::string_view name,
                const std::optional<std::string>& note, const std::optional<std::string>& dice) {
  constexpr std::size_t kLongest = 10'000;
  Lore lore = lore_of(binder, game, name);
  if (note && note->size() > kLongest)
    refuse("A note has at most {} bytes.", with_commas(kLongest));
  const auto is_none = [](const std::string& text) {
    return trim(text).empty() || same_word(text, "none");
  };
  if (note) lore.note = is_none(*note) ? "" : printable(trim(*note));
  if (dice) lore.dice = is_none(*dice) ? std::nullopt : std::optional(dice::parse_dice(*dice));
  binder.as_gm().change("Write the group's note on " + lore.name, [&](campaign::Edit& edit) {
    auto notebook = binder.setting<Notebook>(setting_of(game));
    std::vector<Lore>& entries = notebook.value.entries;
    auto place = std::ranges::find(entries, lore.name, &Lore::name);
    if (place != entries.end()) place = entries.erase(place);
    if (!lore.note.empty() || lore.dice) entries.insert(place, lore);
    binder.set(edit, setting_of(game), notebook.json());
  });
  return lore;
}

void describe_lore(Sheet& sheet, std::span<const Lore> lore) {
  if (lore.empty()) return;
  const std::set<std::string> names = names_on(sheet);
  Grid grid{{"Name", "Dice", "Note"}};
  for (const Lore& each : lore) {
    if (!names.contains(fold(each.name))) continue;
    const std::string dice = each.dice ? each.dice->str() : "";
    grid.add({each.name, dice, each.note}, {}, {{.column = 1, .roll = dice}});
  }
  sheet.section("The group's notes");
  sheet.grid(std::move(grid));
}

}  // namespace kiai::app

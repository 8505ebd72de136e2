#include "app/roster.hpp"

#include "app/document.hpp"
#include "app/house_rules.hpp"
#include "app/listing.hpp"
#include "base/words.hpp"
#include "games/games.hpp"

namespace kiai::app {
namespace {

// As JSON a list keeps its types, which a grid would lose.
template <class T>
bool print_as_json(const std::vector<T>& items, render::Look look, Output& out) {
  if (look.format != render::Format::json) return false;
  formats::JsonLines lines;
  for (const T& item : items) lines.append(out.buffer(), [&](Writer& json) { write(json, item); });
  return true;
}

HouseRules wanted_rules(const Game& game, const RulesView& now, const RulesRequest& request) {
  HouseRules wanted{{now.packs.begin(), now.packs.end()}, request.rulings};
  for (const std::string& name : request.removed) {
    const auto option = [&](int i) { return Option{wanted.packs[i].name}; };
    wanted.packs.erase(
        wanted.packs.begin() +
        Options{static_cast<int>(wanted.packs.size()), option}.named(name, "pack in force"));
  }
  for (PackSource& pack : find_packs(game, request.added)) {
    // A new edition of a pack takes the old one's place.
    const std::string name = read_pack(game, pack).head.name;
    std::erase_if(wanted.packs, [&](const PackSource& old) { return old.name == name; });
    wanted.packs.push_back(std::move(pack));
  }
  return wanted;
}

}  // namespace

void print_roster(Binder& binder, const std::string& words, bool retired, render::Look look,
                  Output& out) {
  auto entries = binder
                     .roster({.kinds = {kind::kCharacter, kind::kThing, kind::kDraft},
                              .words = words,
                              .retired = retired})
                     .entries;
  std::ranges::reverse(entries);
  if (print_as_json(entries, look, out)) return;
  Grid grid{{"Id", "Name", "Game", "Summary"}};
  for (const campaign::Listed& entry : entries)
    grid.add({std::to_string(entry.id), entry.name, entry.game, entry.summary});
  print_listing(binder.name(), std::move(grid), look, out,
                entries.empty() ? "Nobody here. kiai new oa --save adds someone." : "");
}

void print_log(Binder& binder, render::Look look, Output& out) {
  std::vector<campaign::Change> changes = binder.as_gm().log(-1);
  std::ranges::reverse(changes);
  if (print_as_json(changes, look, out)) return;
  Grid grid{{"Id", "When", "What"}};
  for (const campaign::Change& change : changes) {
    grid.add({std::to_string(change.id), change.at,
              change.what + (change.state == campaign::State::done ? "" : " (undone)")});
  }
  print_listing(binder.name(), std::move(grid), look, out,
                changes.empty() ? "Nothing has happened yet." : "");
}

void print_rules(Binder& binder, const RulesRequest& request, render::Look look, Output& out) {
  const Game& game = game_named(request.game);
  const RulesView now = view_rules(binder, game);
  if (request.added.empty() && request.removed.empty() && request.rulings.empty()) {
    if (request.save) refuse("There is no change to save. Give --rules, --remove or --set.");
    Grid grid{{"Kind", "Name", "Value", "About"}};
    for (const PackView& pack : now.packs) grid.add({"pack", pack.name, "", pack.about});
    for (const RulingView& ruling : now.rulings)
      grid.add({"ruling", ruling.key, ruling.value, ruling.about});
    return print_listing(fmt::format("In force for {}", game.name), std::move(grid), look, out);
  }
  const Consequences result =
      change_rules(binder, game, wanted_rules(game, now, request), now.revision, request.save);
  out.remark(request.save ? "The rules are changed."
                          : "Nothing is changed yet. Add --save to go ahead.");
  if (print_as_json(result.changes, look, out)) return;
  Grid grid{{"Id", "Name", "Differences"}};
  for (const Affected& each : result.changes)
    grid.add({std::to_string(each.id), each.name, join(each.differences, "; ")});
  print_listing(fmt::format("This changes {}", counted(result.affected, "sheet")), std::move(grid),
                look, out);
}

}  // namespace kiai::app

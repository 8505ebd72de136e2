#include "app/roster.hpp"

#include "app/almanac.hpp"
#include "app/house_rules.hpp"
#include "app/listing.hpp"
#include "app/moment.hpp"
#include "base/words.hpp"
#include "games/games.hpp"

namespace kiai::app {
namespace {

Grid grid_of(const std::vector<campaign::Listed>& entries) {
  Grid grid{{"Id", "Name", "Game", "Summary"}};
  for (const campaign::Listed& entry : entries)
    grid.add({std::to_string(entry.id), entry.name, entry.game, entry.summary});
  return grid;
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
                     .roster({.kinds = {kind::kCharacter, kind::kThing, kind::kParty, kind::kDraft},
                              .words = words,
                              .retired = retired})
                     .entries;
  std::ranges::reverse(entries);
  if (print_as_json(entries, look, out)) return;
  print_listing(binder.name(), grid_of(entries), look, out,
                entries.empty() ? "Nobody here. kiai new oa --save adds someone." : "");
}

void print_parties(Binder& binder, render::Look look, Output& out) {
  const auto parties = binder.roster({.kinds = {kind::kParty}}).entries;
  if (print_as_json(parties, look, out)) return;
  print_listing("Parties", grid_of(parties), look, out,
                parties.empty() ? "None yet. kiai party NAME --add WHO,WHO founds one." : "");
}

void print_calendar(Binder& binder, render::Look look, Output& out) {
  const AlmanacView view = view_almanac(binder);
  if (print_as_json(std::vector{view}, look, out)) return;
  Grid grid{{"Day", "This month"}};
  for (const Event& event : view.events) {
    if (event.month != view.today.month) continue;
    const std::string day = event.day == 0 ? "All" : std::to_string(event.day);
    grid.add({event.day == view.today.day ? "Today" : day, event.text});
  }
  print_listing(view.date, std::move(grid), look, out, view.months[view.today.month - 1].about);
}

void print_lore(const std::vector<Lore>& lore, render::Look look, Output& out) {
  if (print_as_json(lore, look, out)) return;
  Grid grid{{"Name", "Listed in", "Dice", "Note"}};
  for (const Lore& each : lore)
    grid.add({each.name, each.source, each.dice ? each.dice->str() : "", each.note});
  print_listing("The group's notes", std::move(grid), look, out,
                lore.empty() ? "None yet. kiai lore GAME/NAME --set note=TEXT writes one." : "");
}

void print_log(Binder& binder, render::Look look, Output& out) {
  std::vector<campaign::Change> changes = binder.as_gm().log(-1);
  std::ranges::reverse(changes);
  if (print_as_json(changes, look, out)) return;
  Grid grid{{"Id", "When", "What"}};
  for (const campaign::Change& change : changes) {
    grid.add({std::to_string(change.id),
              look.format == render::Format::csv ? change.at : moment_text(change.at),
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

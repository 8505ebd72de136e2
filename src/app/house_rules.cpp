#include "app/house_rules.hpp"

#include <set>

#include "app/document.hpp"
#include "app/record_file.hpp"
#include "app/sweep.hpp"
#include "base/words.hpp"
#include "formats/toml.hpp"

namespace kiai::app {
namespace {

constexpr const char* kRulings = "rulings";

std::string text_of(const Node& ruling) {
  if (const bool* flag = ruling.as<bool>()) return *flag ? "true" : "false";
  return ruling.str();
}

Node typed(std::string_view text) {
  if (same_word(text, "true") || same_word(text, "yes")) return {true};
  if (same_word(text, "false") || same_word(text, "no")) return {false};
  if (const auto number = to_integer(text)) return {*number};
  return {std::string(text)};
}

bool holds(const Ruleset& ruleset, const Pin& ruling) {
  const Node* now = ruleset.data().find(kRulings)->find(ruling.key);
  return now != nullptr && text_of(*now) == text_of(typed(ruling.value));
}

std::vector<PackView> views_of(const Ruleset& ruleset) {
  std::vector<PackView> views;
  const std::vector<PackSource> sources = sources_of(ruleset);
  views.reserve(sources.size());
  for (std::size_t i = 0; i < sources.size(); ++i)
    views.push_back({sources[i], ruleset.packs()[i].head.about});
  return views;
}

// The named features of `sheet` that `other` lacks.
std::vector<std::string> features_only_on(const Sheet& sheet, const Sheet& other) {
  const auto features = [](const Sheet& each) {
    std::set<std::string> names;
    for (const Section& section : each.sections()) {
      for (const auto& block : section.blocks) {
        if (const auto* note = std::get_if<Note>(&block); note != nullptr && !note->name.empty())
          names.insert(note->name);
      }
    }
    return names;
  };
  std::vector<std::string> only;
  std::ranges::set_difference(features(sheet), features(other), std::back_inserter(only));
  return only;
}

std::vector<const Grid*> grids_on(const Sheet& sheet) {
  std::vector<const Grid*> grids;
  for (const Section& section : sheet.sections()) {
    for (const auto& block : section.blocks) {
      if (const auto* grid = std::get_if<Grid>(&block)) grids.push_back(grid);
    }
  }
  return grids;
}

// What a pack changes in a line need not be a value: a weapon's dice, say.
void add_changed_cells(std::vector<std::string>& lines, const Grid& before, const Grid& after) {
  for (const Grid::Line& line : after.lines) {
    const auto old = std::ranges::find_if(before.lines, [&](const Grid::Line& it) {
      return it.cells.size() == line.cells.size() && it.cells.front() == line.cells.front();
    });
    if (old == before.lines.end() || (old->cite.pack.empty() && line.cite.pack.empty())) continue;
    for (std::size_t i = 1; i < std::min(line.cells.size(), after.columns.size()); ++i) {
      if (old->cells[i] == line.cells[i]) continue;
      lines.push_back(fmt::format("{}, {}: {} → {}", line.cells.front(),
                                  uncapitalized(after.columns[i]), old->cells[i], line.cells[i]));
    }
  }
}

std::vector<std::string> differences(const Record& before, const Record& after) {
  const Sheet old_sheet = before.sheet();
  const Sheet new_sheet = after.sheet();
  std::vector<std::string> lines;
  for (const Value& value : new_sheet.values()) {
    const Value* old = old_sheet.find(value.key);
    if (old != nullptr && old->str() == value.str()) continue;
    lines.push_back(fmt::format("{}: {} → {}", value.label.str(),
                                old != nullptr ? old->str() : "none", value.str()));
  }
  for (const Value& old : old_sheet.values()) {
    if (!new_sheet.find(old.key))
      lines.push_back(fmt::format("{}: {} → none", old.label.str(), old.str()));
  }
  const std::vector<const Grid*> old_grids = grids_on(old_sheet);
  for (const Grid* grid : grids_on(new_sheet)) {
    const auto old = std::ranges::find(old_grids, grid->columns, &Grid::columns);
    if (old != old_grids.end()) add_changed_cells(lines, **old, *grid);
  }
  if (const auto lost = features_only_on(old_sheet, new_sheet); !lost.empty())
    lines.push_back("Loses: " + join(lost));
  if (const auto gained = features_only_on(new_sheet, old_sheet); !gained.empty())
    lines.push_back("Gains: " + join(gained));
  const Findings old_findings = before.findings();
  for (const Finding& finding : after.findings()) {
    if (std::ranges::count(old_findings, finding.rule, &Finding::rule) == 0)
      lines.push_back("Would break a rule: " + finding.str());
  }
  return lines;
}

// The rulings that were given anew, and the old ones, less those that the packs give anyway.
std::vector<Pin> merged_rulings(const Game& game, const HouseRules& old, const HouseRules& wanted) {
  std::vector<Pin> rulings = old.rulings;
  for (const Pin& ruling : wanted.rulings) {
    std::erase_if(rulings, [&](const Pin& it) { return it.key == ruling.key; });
    rulings.push_back(ruling);
  }
  const auto by_packs = load_ruleset(game, wanted.packs);
  std::erase_if(rulings, [&](const Pin& ruling) { return holds(*by_packs, ruling); });
  return rulings;
}

struct Compared {
  std::vector<std::string> differences;
  // If it uses something of a pack that is going: itself, with the packs that it needs.
  std::optional<Record> dependent;
};

Compared compare(const Fetched& fetched, const std::vector<PackSource>& packs) {
  const Record before = fetched.open().record;
  Fetched changed = fetched;
  changed.packs = packs;
  try {
    return {differences(before, changed.open().record)};
  } catch (const InputError&) {
    changed.stored.body = json_line(
        [&](Writer& out) { write_record(out, before, before.sheet(Sheet::Detail::values)); });
    // If even this fails, the new packs take away what the record uses, and are refused.
    Record after = changed.open().record;
    Compared compared{differences(before, after), std::move(after)};
    compared.differences.emplace_back(
        "Keeps the old packs as its own, as it uses something of theirs");
    return compared;
  }
}

struct Comparison {
  Consequences consequences;
  std::vector<Kept> dependent;
};

Comparison compare_all(Binder& binder, const Game& game, const std::vector<PackSource>& packs) {
  constexpr std::size_t kMostInDetail = 100;
  const campaign::Query query{.kinds = {kind::kCharacter, kind::kThing},
                              .game = std::string(game.id)};
  Comparison all;
  sweep(
      binder, binder.roster(query).entries,
      [&](const Fetched& each) { return compare(each, packs); },
      [&](const campaign::Listed& entry, std::future<Compared> result) {
        auto [changed, dependent] = result.get();
        if (dependent) all.dependent.push_back({entry, std::move(*dependent)});
        if (changed.empty()) return;
        ++all.consequences.affected;
        if (all.consequences.changes.size() < kMostInDetail)
          all.consequences.changes.push_back({entry.id, entry.name, std::move(changed)});
      });
  return all;
}

}  // namespace

std::vector<PackSource> HouseRules::as_packs(const Game& game) const {
  std::vector<PackSource> all = packs;
  if (rulings.empty()) return all;
  Node pack{Node::Map()};
  Node& head = pack.set("pack", {Node::Map()});
  head.set("name", {std::string(kRulings)});
  head.set("game", {std::string(game.id)});
  Node& section = pack.set(kRulings, {Node::Map()});
  for (const Pin& ruling : rulings) section.set(ruling.key, typed(ruling.value));
  all.push_back({kRulings, formats::write_toml(pack)});
  return all;
}

std::string house_rules_setting(const Game& game) { return fmt::format("rules.{}", game.id); }

RulesView view_rules(Binder& binder, const Game& game) {
  const auto setting = binder.as_gm().named(kind::kSetting, house_rules_setting(game));
  const HouseRules rules = setting ? Document<HouseRules>(setting->body).value : HouseRules();
  RulesView view{setting ? setting->revision : 0, views_of(*load_ruleset(game, rules.packs))};
  for (const BuiltInPack& pack : game.data.packs) {
    view.built_in.push_back(
        views_of(*load_ruleset(game, std::vector<PackSource>{{std::string(pack.name)}})).front());
  }
  const auto ruleset = load_ruleset(game, rules.as_packs(game));
  for (const auto& [key, about] : game.rulings) {
    const Node& ruling = *ruleset->data().find(kRulings)->find(key);
    view.rulings.push_back({std::string(key), label_of(key), text_of(ruling),
                            ruling.as<bool>() != nullptr, std::string(about)});
  }
  return view;
}

Consequences change_rules(Binder& binder, const Game& game, HouseRules wanted, Id revision,
                          bool save) {
  campaign::Campaign& campaign = binder.as_gm();
  Consequences consequences;
  const auto work = [&](campaign::Edit* edit) {
    const auto setting = campaign.named(kind::kSetting, house_rules_setting(game));
    if ((setting ? setting->revision : 0) != revision)
      throw campaign::Conflict("The rules have been changed elsewhere, so this was not saved.");
    Document<HouseRules> document =
        setting ? Document<HouseRules>(setting->body) : Document<HouseRules>();
    document.value = {sources_of(*load_ruleset(game, wanted.packs)),
                      merged_rulings(game, document.value, wanted)};
    const std::vector<PackSource> packs = document.value.as_packs(game);
    load_ruleset(game, packs);  // refuses a faulty ruling, even where there is nobody to compare
    Comparison comparison = compare_all(binder, game, packs);
    consequences = std::move(comparison.consequences);
    if (edit == nullptr) return;
    binder.set(*edit, house_rules_setting(game), document.json());
    for (const Kept& kept : comparison.dependent) binder.replace(*edit, kept.entry, kept.record);
  };
  if (save) {
    campaign.change(fmt::format("Change the rules of {}", game.name),
                    [&](campaign::Edit& edit) { work(&edit); });
  } else {
    campaign.read([&](campaign::Connection&) { work(nullptr); });
  }
  return consequences;
}

}  // namespace kiai::app

#include "app/transfer.hpp"

#include <map>
#include <utility>

#include "app/document.hpp"
#include "app/draft.hpp"
#include "app/editing.hpp"
#include "app/house_rules.hpp"
#include "app/record_file.hpp"
#include "app/story.hpp"
#include "app/sweep.hpp"
#include "app/tracker.hpp"
#include "base/words.hpp"
#include "formats/json_list.hpp"
#include "games/games.hpp"

namespace kiai::app {
namespace {

struct Heading {
  int format = kFormat;
  std::string export_ = "campaign";
  std::int64_t lines = 0;  // that follow, so that a file that was cut short shows
};
BOOST_DESCRIBE_STRUCT(Heading, (), (format, export_, lines))

struct VersionLine : campaign::Card {
  Id id = 0;
  Id record = 0;
  std::optional<Id> previous;
  std::optional<Node> body;  // none where it was deleted
};
BOOST_DESCRIBE_STRUCT(VersionLine, (campaign::Card), (id, record, previous, body))

// A change's line also has its "versions". They may be thousands, so each is converted by itself.
struct Line {
  std::optional<campaign::Change> change;
  std::optional<campaign::Roll> roll;
};
BOOST_DESCRIBE_STRUCT(Line, (), (change, roll))

constexpr std::string_view kVersions = "versions";

campaign::Version read_version(const Node& node) {
  const VersionLine line = Document<VersionLine>(node).value;
  return {line.id,    line.record, line.previous,
          !line.body, line,        line.body ? to_json(*line.body) : ""};
}

void restore_line(campaign::Campaign& campaign, const Node& node,
                  const std::vector<campaign::Version>& versions) {
  if (const Node* list = node.find(kVersions); list != nullptr && !list->as<Node::List>())
    refuse("{}: \"{}\" should be a list.", node.place.str(), kVersions);
  const Line line = Document<Line>(node).value;
  if (line.roll) campaign.add_roll(*line.roll);
  if (line.change) campaign.restore(*line.change, versions);
}

// Without its closing brace, so that more fields can follow.
std::string open_object(const auto& value) {
  const std::string json = to_json(value);
  return json.substr(0, json.rfind('}'));
}

// A `Line` and its versions, one at a time. Each body is JSON already, and one change may hold
// thousands.
void export_change(campaign::Campaign& campaign, const campaign::Change& change, Output& out) {
  std::string& text = out.buffer();
  text += open_object(Line{change});
  bool any = false;
  campaign.each_version(change.id, [&](const campaign::Version& version) {
    text += std::exchange(any, true) ? "," : R"(,"versions":[)";
    text += open_object(VersionLine{version.card, version.id, version.record, version.previous});
    if (!version.deleted) text.append(R"(,"body":)").append(trim(version.body));
    text += '}';
    out.pass_on();
  });
  text += any ? "]}\n" : "}\n";
}

std::vector<campaign::Listed> contents(Binder& binder) {
  auto entries = binder
                     .roster({.kinds = {kind::kCharacter, kind::kThing, kind::kParty, kind::kDraft,
                                        kind::kNote, kind::kFight}})
                     .entries;
  std::ranges::reverse(entries);
  return entries;
}

// Whatever it now holds must open, or the export is damaged.
void restore_export(Binder& binder, std::string_view text, std::string_view file) {
  binder.as_gm().write([&](campaign::Connection&) {
    std::optional<Heading> heading;
    std::vector<campaign::Version> versions;
    const auto gather = [&](const Node& node) { versions.push_back(read_version(node)); };
    formats::for_each_json(text, file, {kVersions, gather}, [&](const Node& node) {
      if (heading) {
        --heading->lines;
        return restore_line(binder.as_gm(), node, std::exchange(versions, {}));
      }
      heading = Document<Heading>(node).value;
      if (heading->format != kFormat)
        refuse("{}: its format is {}, and this kiai reads format {}.", file, heading->format,
               kFormat);
    });
    if (heading->lines != 0)
      refuse("{} is not a whole export: it has been cut short, or added to.", file);
    sweep(
        binder, binder.roster({.kinds = kind::kWithSheets}).entries,
        [](const Fetched& each) { std::ignore = each.open(); },
        [](const campaign::Listed&, std::future<void> opened) { opened.get(); });
  });
}

// Copies one campaign's contents into another. Each takes along its story and the packs that were
// in force for it, and those who were related, or of one party, still are.
class Copier {
 public:
  Copier(Binder& from, Binder& to, campaign::Edit& edit) : from_(from), to_(to), edit_(edit) {}

  void copy(const campaign::Listed& entry) {
    if (entry.kind == kind::kNote) {
      edit_.add(entry, from_.stored(entry.id).body);
    } else if (entry.kind == kind::kDraft) {
      Document<DraftFile> draft(from_.stored(entry.id).body);
      const std::vector<PackSource> packs = from_.packs_in_force(game_named(entry.game));
      draft.value.packs.insert(draft.value.packs.begin(), packs.begin(), packs.end());
      edit_.add(entry, draft.json());
    } else if (entry.kind == kind::kFight) {
      copy_fight(entry);
    } else {
      copy_record(entry);
    }
  }

  // Once all have their new numbers.
  void relink() {
    for (Kept& kept : linked_) {
      kept.record.relink([&](Id old) { return number_of(old); });
      to_.replace(edit_, kept.entry, kept.record);
    }
  }

 private:
  // It is newer than those who began it, so they have their numbers by now.
  void copy_fight(const campaign::Listed& entry) {
    Document<FightFile> document(from_.stored(entry.id).body);
    FightFile& fight = document.value;
    for (Seat& seat : fight.seats) seat.record = number_of(seat.record.value_or(0));
    for (Id& id : fight.settled) id = number_of(id).value_or(0);
    for (FightStep& step : fight.log) step.before.reset();
    fight.loot.clear();
    edit_.add(entry, document.json());
  }

  [[nodiscard]] std::optional<Id> number_of(Id old) const {
    return numbers_.contains(old) ? std::optional(numbers_.at(old)) : std::nullopt;
  }

  void copy_record(const campaign::Listed& entry) {
    Record record = from_.open(entry.id).record;
    add_story(from_, record);
    const std::string json = json_line(
        [&](Writer& out) { write_record(out, record, record.sheet(Sheet::Detail::values)); });
    record = read_record(one_json(json, entry.name), to_.packs_in_force(record.ruleset->game()));
    const campaign::Listed added =
        to_.put(edit_, {{.family = families_[entry.family], .retired = entry.retired}}, record);
    numbers_[entry.id] = added.id;
    if (entry.family != 0) families_[entry.family] = added.family;
    if (entry.kind == kind::kParty || !record.own.companions.empty())
      linked_.push_back({added, std::move(record)});
  }

  Binder& from_;
  Binder& to_;
  campaign::Edit& edit_;
  std::map<Id, Id> numbers_;
  std::map<Id, Id> families_;
  std::vector<Kept> linked_;
};

bool is_export(std::string_view text, std::string_view file) {
  bool found = false;
  formats::for_each_json(
      text, file,
      [&](const Node& node) { found = node.find("export") != nullptr && !node.find("facts"); },
      /*most=*/1);
  return found;
}

}  // namespace

void export_campaign(Binder& binder, Output& out) {
  campaign::Campaign& campaign = binder.as_gm();
  formats::JsonLines lines;
  const auto put = [&](const auto& line) {
    lines.append(out.buffer(), [&](Writer& json) { write(json, line); });
    out.pass_on();
  };
  campaign.read([&](campaign::Connection&) {
    std::vector<campaign::Roll> rolls = campaign.rolls(-1);
    put(Heading{.lines = campaign.count_changes() + std::ssize(rolls)});
    campaign.each_change(
        [&](const campaign::Change& change) { export_change(campaign, change, out); });
    std::for_each(rolls.rbegin(), rolls.rend(),
                  [&](const campaign::Roll& roll) { put(Line{.roll = roll}); });
  });
}

std::string import_text(Binder& binder, std::string_view text, std::string_view file) {
  campaign::Campaign& campaign = binder.as_gm();
  if (trim(text).empty()) refuse("{} is empty.", file);
  const bool whole = is_export(text, file);
  if (whole && campaign.count_changes() == 0) {
    restore_export(binder, text, file);
    return fmt::format("Imported {}, with the campaign's history.",
                       counted(std::ssize(contents(binder)), "record"));
  }
  std::string what;
  campaign.change({}, [&](campaign::Edit& edit) {
    std::vector<std::string> names;
    if (whole) {
      Binder other({}, Viewer::gm());
      restore_export(other, text, file);
      Copier copier(other, binder, edit);
      for (const campaign::Listed& entry : contents(other)) {
        copier.copy(entry);
        names.push_back(entry.name);
      }
      copier.relink();
    } else {
      formats::for_each_json(text, file, [&](Node node) {
        const auto game = std::ranges::find(games(), node.str("game"), &Game::id);
        const auto packs =
            game == games().end() ? std::vector<PackSource>() : binder.packs_in_force(*game);
        Record record = read_record(std::move(node), packs);
        record.relink([](Id) { return std::nullopt; });
        names.push_back(binder.add(edit, record).name);
      });
    }
    if (!whole && names.empty()) refuse("{} holds nobody.", file);
    what = names.size() == 1 ? names.front() : counted(std::ssize(names), "record");
    edit.what = "Import " + what;
  });
  return fmt::format("Imported {}.", what);
}

}  // namespace kiai::app

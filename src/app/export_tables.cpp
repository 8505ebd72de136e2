#include "app/bundle.hpp"
#include "app/exports.hpp"
#include "app/found_table.hpp"
#include "base/words.hpp"
#include "render/foundry.hpp"
#include "render/obsidian.hpp"

namespace kiai::app {
namespace {

using render::Format;

int modifier_among(const std::vector<Pin>& pins) {
  constexpr int kLargest = 1'000'000;
  if (pins.empty()) return 0;
  const auto number = to_integer(pins.front().value);
  if (pins.size() > 1 || !same_key(pins.front().key, "modifier") || !number ||
      *number < -kLargest || *number > kLargest) {
    refuse("An exported table takes only --set modifier=N, of at most {} either way.",
           with_commas(kLargest));
  }
  return static_cast<int>(*number);
}

class TableExporter {
 public:
  TableExporter(Format format, const TableExport& options)
      : foundry_(format == Format::foundry),
        version_(render::foundry_version_named(options.foundry_version)),
        modifier_(modifier_among(options.pins)) {}

  // False if the format has no place for it.
  bool add(const TableRequest& request, std::string_view folder = {}) {
    const FoundTable table(request);
    if (foundry_ && table.typed.rows.empty()) return false;
    const std::string title =
        fold(table.typed.name).empty() ? label_of(table.id) : table.typed.name;
    render::NoteHead head{names_.claim(title), title, {"table"}};
    if (table.ruleset) head.tags.emplace_back(table.ruleset->game().id);
    bundle_.files.push_back({fmt::format("{}{}.{}", folder, head.name, foundry_ ? "json" : "md"),
                             text_of(table, head)});
    return true;
  }

  void finish(Output& out) const {
    hand_over(bundle_, out);
    for (const std::string& loss : losses_) out.remark(loss);
  }

 private:
  std::string text_of(const FoundTable& table, const render::NoteHead& head) {
    if (!foundry_ && !FoundTable::is_rollable(table.node)) {
      if (modifier_ != 0) refuse("{} has no dice, so it takes no modifier.", head.title);
      lose("A table that is looked up is plain Markdown, which Dice Roller does not roll.");
      return render::sheet_note(head, table.page());
    }
    render::RollTable rolled(table.node, table.typed, modifier_);
    rolled.id = table.ruleset ? fmt::format("{}/{}", table.ruleset->game().id, table.id) : table.id;
    if (trim(printable(rolled.name)).empty()) rolled.name = head.name;
    for (const std::string& loss : rolled.losses) lose(loss);
    return foundry_ ? render::foundry_table(rolled, version_)
                    : render::table_note(head, std::move(rolled));
  }

  void lose(const std::string& what) {
    if (std::ranges::count(losses_, what) == 0) losses_.push_back(what);
  }

  bool foundry_;
  render::FoundryVersion version_;
  int modifier_;
  FileNames names_;
  Bundle bundle_;
  std::vector<std::string> losses_;
};

}  // namespace

void export_tables(const TableRequest& request, const TableExport& options, Output& out) {
  constexpr const char* kNoRows = "settings, with no rows to roll on";
  require_format(request.look.format, "An exported table", {Format::foundry, Format::obsidian});
  TableExporter exporter(request.look.format, options);
  if (!FoundTable::is_list(request)) {
    if (!exporter.add(request))
      refuse("{} holds {}. Use obsidian, csv or toml for it.", request.name, kNoRows);
    return exporter.finish(out);
  }
  if (!options.pins.empty()) refuse("A modifier is for one table. Name it as GAME/TABLE.");
  std::vector<std::string> left_out;
  for (const TableEntry& entry : all_tables(request)) {
    TableRequest one = request;
    one.name = entry.id;
    one.may_be_file = false;
    if (!exporter.add(one, request.name.empty() ? entry.game + '/' : ""))
      left_out.push_back(entry.id);
  }
  exporter.finish(out);
  if (!left_out.empty()) out.remark(fmt::format("Left out as {}: {}.", kNoRows, list_of(left_out)));
}

}  // namespace kiai::app

#include "app/exports.hpp"

#include <map>
#include <set>

#include "app/party.hpp"
#include "app/sweep.hpp"
#include "app/transfer.hpp"
#include "base/words.hpp"
#include "render/gedcom.hpp"
#include "render/sheet_csv.hpp"

namespace kiai::app {
namespace {

using render::Format;

using TakeSheet = FunctionRef<void(const Record&, const Sheet&)>;
// Hands `take` the first so many of some records, each with its sheet.
using Sheets = std::function<void(std::size_t most, Sheet::Detail, TakeSheet take)>;

Sheets sheets_of(Records records) {
  return [records = std::move(records)](std::size_t most, Sheet::Detail detail, TakeSheet take) {
    records([&](const Record& record) {
      take(record, record.sheet(detail));
      return --most > 0;
    });
  };
}

Sheets sheets_of(Binder& binder, std::span<const campaign::Listed> entries) {
  // A sheet borrows from its record, so neither may move.
  struct Described {
    Described(Record opened, Sheet::Detail detail)
        : record(std::move(opened)), sheet(record.sheet(detail)) {}

    Record record;
    Sheet sheet;
  };
  return [&binder, entries](std::size_t most, Sheet::Detail detail, TakeSheet take) {
    sweep(
        binder, entries.first(std::min(most, entries.size())),
        [&](const Fetched& each) {
          return std::make_unique<Described>(each.open().record, detail);
        },
        [&](const campaign::Listed& /*entry*/, auto described) {
          const auto one = described.get();
          take(one->record, one->sheet);
        });
  };
}

void write_values(const Sheets& sheets, Output& out) {
  constexpr std::size_t kSample = 500;
  render::SheetCsv csv;
  std::size_t seen = 0;
  sheets(kSample + 1, Sheet::Detail::values, [&](const Record& /*record*/, const Sheet& sheet) {
    csv.learn(sheet);
    ++seen;
  });
  csv.header(out.buffer(), /*other=*/seen > kSample);
  sheets(SIZE_MAX, Sheet::Detail::values, [&](const Record& /*record*/, const Sheet& sheet) {
    csv.row(out.buffer(), sheet);
    out.pass_on();
  });
  out.remark("CSV carries a sheet's values, and not its lists, prose, family or story.");
}

// Gathers the families of some records, each family once.
class Genealogy {
 public:
  explicit Genealogy(Binder* campaign) : campaign_(campaign) {}

  void add(const Record& record, const Sheet& sheet) {
    constexpr std::size_t kMostFamilies = 10'000;
    const Kin* kin = record.kin();
    if (kin == nullptr) {
      if (party_of(record) == nullptr && ++without_ == 1) first_without_ = sheet.title;
      return;
    }
    const auto [place, is_new] = places_.emplace(identity_of(record), lineages_.size());
    if (is_new) lineages_.push_back({kin->family});
    if (lineages_.size() > kMostFamilies)
      refuse("One file holds at most {} families. Ask for fewer.", with_commas(kMostFamilies));
    render::Lineage& lineage = lineages_[place->second];
    lineage.characters.emplace(kin->self, render::Biography(sheet, record.own.notes));
    // The character may have been renamed since the family was written down.
    Name& name = lineage.family.people[kin->self].name;
    if (record.maker->is_character() && name.str() != sheet.title && !trim(sheet.title).empty())
      name = Name::from(sheet.title);
  }

  void write(Output& out) const {
    const std::string lack = without_ == 0 ? "Nobody here has a family"
                             : without_ == 1
                                 ? first_without_ + " has no family"
                                 : fmt::format("{} and {} have no family", first_without_,
                                               counted(without_ - 1, "other"));
    if (lineages_.empty())
      refuse("{} to write as gedcom. The web app's Relatives tab gives a character one.", lack);
    const render::Gedcom file = render::gedcom_of(lineages_);
    out.buffer() += file.text;
    if (without_ > 0) out.remark(fmt::format("Left out: {}.", lack));
    for (const std::string& loss : file.losses) out.remark(loss);
    out.remark(
        "GEDCOM carries people and their ties. Of a character's sheet it has only the standing, "
        "the stat block and the notes.");
  }

 private:
  // Outside a campaign, each record carries a copy of its family.
  [[nodiscard]] std::string identity_of(const Record& record) const {
    const Id family = campaign_ != nullptr && record.id ? campaign_->stored(*record.id).family : 0;
    return family != 0 ? std::to_string(family) : to_json(record.kin()->family);
  }

  Binder* campaign_;
  std::vector<render::Lineage> lineages_;
  std::map<std::string, std::size_t> places_;
  std::int64_t without_ = 0;
  std::string first_without_;
};

void write_families(const Sheets& sheets, Binder* campaign, Output& out) {
  Genealogy genealogy(campaign);
  sheets(SIZE_MAX, Sheet::Detail::full,
         [&](const Record& record, const Sheet& sheet) { genealogy.add(record, sheet); });
  genealogy.write(out);
}

}  // namespace

Records with_members(const Records& records, Binder* campaign) {
  if (campaign == nullptr) return records;
  return [&records, campaign](const auto& take) {
    std::set<Id> members;
    std::set<Id> named;
    records([&](const Record& record) {
      if (record.id && members.contains(*record.id)) return true;
      if (record.id) named.insert(*record.id);
      if (!take(record)) return false;
      const Party* party = party_of(record);
      return party == nullptr || std::ranges::all_of(party->members, [&](Id id) {
               const bool is_new = !named.contains(id) && members.insert(id).second;
               return !is_new || !campaign->has(id) || take(campaign->open(id).record);
             });
    });
  };
}

void export_families(const Records& records, Binder* campaign, Output& out) {
  write_families(sheets_of(with_members(records, campaign)), campaign, out);
}

void export_values(const Records& records, Binder* campaign, Output& out) {
  write_values(sheets_of(with_members(records, campaign)), out);
}

void export_everyone(Binder& binder, Format format, Output& out) {
  require_format(format, "A whole campaign",
                 {Format::json, Format::obsidian, Format::gedcom, Format::csv});
  if (format == Format::json) return export_campaign(binder, out);
  if (format == Format::obsidian) return export_vault(binder, out);
  binder.as_gm().read([&](campaign::Connection&) {
    auto entries = binder.roster({.kinds = {kind::kCharacter}}).entries;
    std::ranges::reverse(entries);
    if (format == Format::gedcom) return write_families(sheets_of(binder, entries), &binder, out);
    write_values(sheets_of(binder, entries), out);
  });
}

}  // namespace kiai::app

#include <map>
#include <set>

#include "app/bundle.hpp"
#include "app/editing.hpp"
#include "app/exports.hpp"
#include "app/party.hpp"
#include "app/sweep.hpp"
#include "base/words.hpp"
#include "render/obsidian.hpp"
#include "rules/enums.hpp"

namespace kiai::app {
namespace {

using render::NoteLinks;

constexpr const char* kIndexNote = "Index";
constexpr const char* kWhatNotesLack =
    "A note has the whole sheet, secrets too, but no portrait, picture or story, and kiai cannot "
    "read it back.";

struct VaultFolder {
  const char* kind;
  const char* name;
};
constexpr std::array<VaultFolder, 5> kVaultFolders = {{{kind::kParty, "Parties"},
                                                       {kind::kCharacter, "Characters"},
                                                       {kind::kFamily, "Families"},
                                                       {kind::kThing, "Things"},
                                                       {kind::kNote, "Notes"}}};

std::string note_title(const campaign::Listed& entry) {
  return entry.kind == kind::kFamily ? "Family of " + entry.name : entry.name;
}

// The names of notes. They are given out over the whole campaign, oldest record first, so that a
// record has the same one in every export, and a namesake never takes its place.
class NoteRegister {
 public:
  explicit NoteRegister(Binder* binder) {
    if (binder == nullptr) return;
    files_.claim(kIndexNote);
    campaign::Query query;
    for (const VaultFolder& folder : kVaultFolders) query.kinds.emplace_back(folder.kind);
    entries = binder->as_gm().search(query).entries;
    std::ranges::sort(entries, {}, &campaign::Listed::id);
    for (const campaign::Listed& entry : entries)
      names_[entry.id] = files_.claim(note_title(entry), entry.id);
  }

  // Empty if there is no such record.
  [[nodiscard]] std::string of(Id id) const { return names_.contains(id) ? names_.at(id) : ""; }
  std::string of(const Record& record, std::string_view title) {
    const std::string name = of(record.id.value_or(0));
    return name.empty() ? files_.claim(title) : name;
  }

  std::vector<campaign::Listed> entries;

 private:
  FileNames files_;
  std::map<Id, std::string> names_;
};

// The notes of the other records that this one names, among those that `name_of` knows.
NoteLinks links_from(const Record& record, FunctionRef<std::string(Id)> name_of) {
  NoteLinks related{"See also"};
  if (const Party* party = party_of(record)) {
    for (const Id member : party->members) related.links.push_back({name_of(member), "member"});
  }
  for (const Companion& companion : record.own.companions) {
    if (companion.record)
      related.links.push_back({name_of(*companion.record), id_of(companion.role)});
  }
  std::erase_if(related.links, [](const NoteLinks::Link& it) { return it.note.empty(); });
  return related;
}

std::string note_of(const Record& record, const Sheet& sheet, const std::string& name,
                    const NoteLinks& related) {
  const std::string_view kind = record.maker->is_character() ? Kind::kCharacter : record.maker->id;
  return render::sheet_note(
      {name, sheet.title, {std::string(kind), std::string(record.ruleset->game().id)}}, sheet,
      {&related, 1});
}

class Vault {
 public:
  Vault(Binder& binder, Output& out) : binder_(binder), out_(out), names_(&binder) {}

  // Characters come before families, which link to them.
  Bundle write() && {
    std::vector<NoteLinks> index;
    for (const VaultFolder& folder : kVaultFolders) {
      index.push_back({folder.name});
      fill(index.back(), folder.kind);
    }
    bundle_.files.push_back(
        {fmt::format("{}.md", kIndexNote),
         render::text_note({kIndexNote, binder_.name(), {"index"}}, "", index)});
    return std::move(bundle_);
  }

 private:
  struct Kindred {
    Family family;
    std::vector<std::string> notes;
  };

  struct SheetNote {
    std::string text;
    std::optional<Kin> kin;
  };

  void fill(NoteLinks& folder, std::string_view of_kind) {
    std::vector<campaign::Listed> entries;
    std::ranges::copy_if(
        names_.entries, std::back_inserter(entries), [&](const campaign::Listed& it) {
          return it.kind == of_kind && (it.kind != kind::kFamily || families_.contains(it.id));
        });
    if (of_kind != kind::kCharacter && of_kind != kind::kThing) {
      for (const campaign::Listed& entry : entries)
        add(entry, folder, [&] { return text_of(entry); });
      return;
    }
    sweep(
        binder_, entries, [&](const Fetched& each) { return sheet_note(each.open()); },
        [&](const campaign::Listed& entry, std::future<SheetNote> note) {
          add(entry, folder, [&] { return enrolled(entry, note.get()); });
        });
  }

  void add(const campaign::Listed& entry, NoteLinks& folder, FunctionRef<std::string()> text) {
    const std::string name = names_.of(entry.id);
    try {
      bundle_.files.push_back({fmt::format("{}/{}.md", folder.heading, name), text()});
    } catch (const InputError& error) {
      return out_.remark(fmt::format("Left out, as it does not open: {} ({}). {}", entry.name,
                                     entry.id, error.what()));
    }
    const std::string about = entry.kind == kind::kNote ? "" : entry.summary;
    folder.links.push_back({name, entry.retired ? about + " (retired)" : about});
  }

  std::string text_of(const campaign::Listed& entry) {
    if (entry.kind == kind::kParty) return sheet_note(binder_.open(entry.id)).text;
    const render::NoteHead head{names_.of(entry.id), note_title(entry), {entry.kind}};
    if (entry.kind == kind::kNote)
      return render::text_note(head, read_note(binder_, entry.id).text);
    return render::family_note(head, families_[entry.id].family, families_[entry.id].notes);
  }

  [[nodiscard]] SheetNote sheet_note(const Kept& kept) const {
    const auto& [entry, record] = kept;
    SheetNote note;
    NoteLinks related = links_from(record, [&](Id id) { return names_.of(id); });
    if (const Kin* kin = record.kin(); kin != nullptr && !names_.of(entry.family).empty()) {
      related.links.insert(related.links.begin(), {names_.of(entry.family)});
      note.kin = *kin;
    }
    note.text = note_of(record, record.sheet(), names_.of(entry.id), related);
    return note;
  }

  // Its text, once its family knows of it.
  std::string enrolled(const campaign::Listed& entry, SheetNote note) {
    if (note.kin) {
      Kindred& kindred = families_[entry.family];
      kindred.family = std::move(note.kin->family);
      kindred.notes.resize(kindred.family.people.size());
      kindred.notes[note.kin->self] = names_.of(entry.id);
    }
    return std::move(note.text);
  }

  Binder& binder_;
  Output& out_;
  NoteRegister names_;
  std::map<Id, Kindred> families_;
  Bundle bundle_;
};

}  // namespace

void export_notes(const Records& records, Binder* campaign, Output& out) {
  constexpr std::size_t kMostNotes = 10'000;
  const Records all = with_members(records, campaign);
  std::set<Id> exported;
  if (campaign != nullptr) {
    all([&](const Record& record) {
      exported.insert(record.id.value_or(0));
      return true;
    });
  }
  NoteRegister names(campaign);
  std::set<std::string> written;
  Bundle bundle;
  all([&](const Record& record) {
    if (written.size() == kMostNotes)
      refuse("One export has at most {} notes. Ask for fewer.", with_commas(kMostNotes));
    const Sheet sheet = record.sheet();
    const std::string name = names.of(record, sheet.title);
    const NoteLinks related =
        links_from(record, [&](Id id) { return exported.contains(id) ? names.of(id) : ""; });
    if (written.insert(name).second)
      bundle.files.push_back({name + ".md", note_of(record, sheet, name, related)});
    return true;
  });
  hand_over(bundle, out);
  out.remark(kWhatNotesLack);
}

void export_vault(Binder& binder, Output& out) {
  Bundle bundle;
  binder.as_gm().read([&](campaign::Connection&) { bundle = Vault(binder, out).write(); });
  hand_over(bundle, out);
  out.remark(kWhatNotesLack);
  out.remark(
      "Left out: drafts, fights, the calendar, house rules, the history, and the group's notes on "
      "spells and items that no sheet has.");
}

}  // namespace kiai::app

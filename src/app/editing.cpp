#include "app/editing.hpp"

#include "app/document.hpp"
#include "app/forms.hpp"
#include "app/players.hpp"
#include "app/story.hpp"
#include "base/words.hpp"

namespace kiai::app {
namespace {

struct NoteFile {
  std::string text;
};
BOOST_DESCRIBE_STRUCT(NoteFile, (), (text))

// `alter` returns what it did: "Edit", "Retire".
void change_record(Binder& binder, Id id, Id revision, FunctionRef<std::string(Kept&)> alter) {
  binder.change({}, [&](campaign::Edit& edit) {
    Kept kept = binder.open(id);
    campaign::require_revision(kept.entry, revision);
    const std::string verb = alter(kept);
    kept.record.own.verify();
    edit.what = verb + ' ' + binder.replace(edit, kept.entry, kept.record).name;
  });
}

Tie tie_named(std::string_view name) {
  const auto option = [](int i) { return Option{ids_of<Tie>()[i]}; };
  return static_cast<Tie>(
      Options{static_cast<int>(ids_of<Tie>().size()), option}.named(name, "relation"));
}

void set_overrides(Record& record, const Patch& changes) {
  const Overrides wanted{changes.waivers.value_or(record.overrides.waivers),
                         changes.adjustments.value_or(record.overrides.adjustments)};
  std::vector<Adjustment> fresh = wanted.adjustments;
  std::erase_if(fresh, [&](const Adjustment& it) {
    return std::ranges::count(record.overrides.adjustments, it.key, &Adjustment::key) > 0;
  });
  record.require_numbers(fresh);
  record.overrides = {};
  record.overrides.add(wanted, record.ruleset->game());
}

}  // namespace

std::vector<Relative> relatives_of(const Record& record) {
  std::vector<Relative> relatives;
  const Kin* kin = record.kin();
  for (int at = 0; kin != nullptr && at < std::ssize(kin->family.people); ++at) {
    const Person& person = kin->family.people[at];
    if (at != kin->self && !person.struck_out)
      relatives.push_back({at, person.name.str(), person.sex, kin->family.relation(kin->self, at)});
  }
  return relatives;
}

void set_relatives(Record& record, const std::vector<Relative>& relatives) {
  if (record.kin() == nullptr && relatives.empty()) return;
  if (record.kin() == nullptr) record.own.relatives = record.family_of_one();
  Kin& kin = *record.kin();
  std::vector<Relative> before = relatives_of(record);
  for (const Relative& relative : relatives) {
    if (!relative.position) continue;
    kin.family.verify(*relative.position);
    Person& person = kin.family.people[*relative.position];
    if (person.name.str() != relative.name) person.name = Name::from(printable(relative.name));
    person.sex = relative.sex;
  }
  // The youngest first, so that a parent can go with the children.
  std::ranges::reverse(before);
  for (const Relative& old : before) {
    if (std::ranges::count(relatives, old.position, &Relative::position) == 0)
      kin.strike_out(*old.position);
  }
  for (const Relative& relative : relatives) {
    if (!relative.position)
      kin.add({Name::from(printable(relative.name)), relative.sex}, tie_named(relative.relation));
  }
}

void patch(Binder& binder, Id id, const Patch& changes) {
  if (binder.viewer().player &&
      (changes.retired || changes.adjustments || changes.waivers || changes.owner))
    throw campaign::GmOnly("waive, adjust, retire or hand over");
  change_record(binder, id, changes.revision, [&](Kept& kept) -> std::string {
    Own& own = kept.record.own;
    own.notes = changes.notes.value_or(own.notes);
    own.portrait = changes.portrait.value_or(own.portrait);
    own.extras = changes.extras.value_or(own.extras);
    if (changes.relatives) set_relatives(kept.record, *changes.relatives);
    set_overrides(kept.record, changes);
    const bool was_retired =
        std::exchange(kept.entry.retired, changes.retired.value_or(kept.entry.retired));
    if (changes.owner) {
      if (kept.entry.kind != kind::kCharacter) refuse("Only a character can be a player's.");
      kept.entry.owner = changes.owner->empty() ? "" : player_named(binder, *changes.owner).name;
      return kept.entry.owner.empty() ? "Take back" : fmt::format("Let {} play", kept.entry.owner);
    }
    if (was_retired != kept.entry.retired) return was_retired ? "Bring back" : "Retire";
    return changes.adjustments ? "Adjust" : changes.waivers ? "Change the waivers of" : "Edit";
  });
}

void save_form(Binder& binder, Id id, Id revision, std::span<const Pin> values) {
  change_record(binder, id, revision, [&](Kept& kept) {
    require_sound(revise(kept.record, values, 0));
    return "Edit";
  });
}

Id add_record(Binder& binder, const Record& record) {
  Id id = 0;
  binder.change({}, [&](campaign::Edit& edit) {
    const campaign::Listed added = binder.add(edit, record);
    id = added.id;
    edit.what = "Add " + added.name;
  });
  return id;
}

Id duplicate(Binder& binder, Id id) {
  Record record = binder.open(id).record;
  add_story(binder, record);
  return add_record(binder, record);
}

std::string remove(Binder& binder, Id id, Id revision) {
  std::string name;
  binder.change({}, [&](campaign::Edit& edit) {
    const campaign::Stored old = binder.stored(id);
    if (binder.viewer().player && old.kind != kind::kDraft) throw campaign::GmOnly("delete");
    if (old.kind == kind::kSetting || old.kind == kind::kFamily || old.kind == kind::kDeed)
      throw campaign::NotFound(id);
    campaign::require_revision(old, revision);
    edit.remove(old);
    binder.drop_if_unused(edit, old.family);
    name = old.name;
    edit.what = "Delete " + name;
  });
  return fmt::format("Deleted {}.", name);
}

NoteView read_note(Binder& binder, Id id) {
  const campaign::Stored stored = binder.stored(id);
  if (stored.kind != kind::kNote) throw campaign::NotFound(id);
  return {id, stored.revision, stored.name, Document<NoteFile>(stored.body).value.text};
}

NoteView save_note(Binder& binder, const NoteView& note) {
  constexpr std::size_t kLongest = 1'000'000;
  constexpr int kSummary = 200;
  if (note.text.size() > kLongest) refuse("A note has at most {} bytes.", with_commas(kLongest));
  const std::string_view name = trim(clip(note.name, kSummary));
  const campaign::Card card{kind::kNote,
                            name.empty() ? "Untitled" : printable(name),
                            {},
                            printable(clip(note.text, kSummary))};
  Id id = note.id;
  binder.as_gm().change("Write the note " + card.name, [&](campaign::Edit& edit) {
    if (id == 0) {
      id = edit.add(card, to_json(NoteFile{note.text})).id;
      return;
    }
    const campaign::Stored old = binder.stored(read_note(binder, id).id);
    campaign::require_revision(old, note.revision);
    Document<NoteFile> document(old.body);
    document.value.text = note.text;
    edit.replace(old, card, document.json());
  });
  return read_note(binder, id);
}

}  // namespace kiai::app

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/binder.hpp"
#include "rules/play.hpp"

// Changes to what a campaign holds. Each is one change of its history, and refuses with a Conflict
// if the record is no longer at `revision`.
namespace kiai::app {

struct Relative {
  std::optional<int> position;  // none for a new one
  std::string name;
  Sex sex{};
  std::string relation;
};
BOOST_DESCRIBE_STRUCT(Relative, (), (position, name, sex, relation))

std::vector<Relative> relatives_of(const Record& record);
// One who is left out is struck out.
void set_relatives(Record& record, const std::vector<Relative>& relatives);

// Each part that is given replaces the old.
struct Patch {
  Id revision = 0;
  std::optional<std::string> notes, portrait;
  std::optional<std::string> owner;  // a player; empty for the GM
  std::optional<bool> retired;
  std::optional<std::vector<Unlisted>> extras;
  std::optional<std::vector<Adjustment>> adjustments;
  std::optional<std::vector<Waiver>> waivers;
  std::optional<std::vector<Relative>> relatives;
};
BOOST_DESCRIBE_STRUCT(Patch, (),
                      (revision, notes, portrait, owner, retired, extras, adjustments, waivers,
                       relatives))

void patch(Binder& binder, Id id, const Patch& changes);
void save_form(Binder& binder, Id id, Id revision, std::span<const Pin> values);
Id add_record(Binder& binder, const Record& record);
Id duplicate(Binder& binder, Id id);
// Says what was deleted.
std::string remove(Binder& binder, Id id, Id revision);

// A page of the GM's own.
struct NoteView {
  Id id = 0;  // 0 for a new one
  Id revision = 0;
  std::string name;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(NoteView, (), (id, revision, name, text))

NoteView read_note(Binder& binder, Id id);
NoteView save_note(Binder& binder, const NoteView& note);

}  // namespace kiai::app

#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "render/roll_table.hpp"
#include "rules/family.hpp"
#include "rules/sheet.hpp"

// Notes for Obsidian, with blocks for its plugins Fantasy Statblocks and Dice Roller.
namespace kiai::render {

// As much of `title` as can be both a file's name, on any system, and the target of a wiki link.
std::string note_name(std::string_view title);

struct NoteHead {
  std::string name;  // of its file, and so of links to it
  std::string title;
  std::vector<std::string> tags;  // each goes under kiai/
};

struct NoteLinks {
  struct Link {
    std::string note;  // its name
    std::string about;
  };
  std::string heading;
  std::vector<Link> links;
};

// With a stat block, if the sheet has armor class or hit points.
std::string sheet_note(const NoteHead& head, const Sheet& sheet,
                       std::span<const NoteLinks> links = {});
std::string table_note(const NoteHead& head, RollTable table);
// `notes` has for each person the name of their own note, or nothing.
std::string family_note(const NoteHead& head, const Family& family,
                        std::span<const std::string> notes);
std::string text_note(const NoteHead& head, std::string_view text,
                      std::span<const NoteLinks> links = {});

// Each note ends with a checksum of the rest. This is false once anyone has changed it.
bool is_untouched_note(std::string_view text);

}  // namespace kiai::render

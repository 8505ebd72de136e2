#include "render/obsidian.hpp"

#include <algorithm>
#include <array>

#include "base/words.hpp"
#include "formats/json.hpp"
#include "render/checksum.hpp"
#include "render/sheet.hpp"
#include "rules/enums.hpp"

namespace kiai::render {
namespace {

std::string stamp_for(std::string_view note) {
  return fmt::format("\n<!-- kiai {} -->\n", checksum(note));
}

// A JSON string is YAML too. Obsidian and its plugins look for links, code and HTML even there, and
// honor no backslash, so those are broken up.
std::string yaml_text(std::string_view text) {
  std::string inert;
  for (const char letter : printable(text)) {
    if ((letter == '[' && inert.ends_with('[')) || (letter == '(' && inert.ends_with(']')))
      inert += ' ';
    inert += letter == '<' ? "‹" : letter == '`' ? "'" : std::string(1, letter);
  }
  std::string json;
  formats::JsonLines().append(json, [&](Writer& out) { out.text(inert); });
  return std::string(trim(json));
}

std::string finished_note(const NoteHead& head, std::string_view body, bool has_statblock = false) {
  std::string note = "---\n";
  if (head.title != head.name) note += fmt::format("aliases: [{}]\n", yaml_text(head.title));
  std::vector<std::string> tags;
  tags.reserve(head.tags.size());
  for (const std::string& tag : head.tags) tags.push_back(yaml_text("kiai/" + tag));
  note += fmt::format("tags: [{}]\n{}---\n{}", join(tags),
                      has_statblock ? "statblock: inline\n" : "", body);
  return note + stamp_for(note);
}

std::string wiki_link(std::string_view note) { return fmt::format("[[{}]]", note); }

std::string link_lists(std::span<const NoteLinks> lists) {
  std::string text;
  for (const auto& [heading, links] : lists) {
    if (!links.empty()) text += fmt::format("\n## {}\n\n", markdown_escaped(heading));
    for (const auto& [note, about] : links) {
      text += fmt::format("- {}{}{}\n", wiki_link(note), about.empty() ? "" : ": ",
                          markdown_escaped(about));
    }
  }
  return text;
}

const Value* known_value(const Sheet& sheet, std::string_view key) {
  const Value* value = sheet.find(key);
  return value != nullptr && !value->blank ? value : nullptr;
}

std::optional<std::int64_t> known_number(const Sheet& sheet, std::string_view key) {
  if (const Value* value = known_value(sheet, key)) {
    if (const auto* sum = std::get_if<Sum>(&value->content)) return sum->wide_total();
  }
  // A band has no one number. Its stat block lists each member's, and the first will do.
  for (const std::string& part : sheet.brief) {
    const auto words = split(part, " ,");
    if (words.size() > 1 && words[0] == key) return to_integer(words[1]);
  }
  return std::nullopt;
}

std::string statblock_entry(std::string_view name, std::string_view text) {
  return fmt::format("  - name: {}\n    desc: {}\n", yaml_text(name), yaml_text(text));
}

// Any grid that gives damage lists attacks.
std::string statblock_attacks(const Grid& grid) {
  std::string entries;
  if (std::ranges::count(grid.columns, "Damage") == 0) return entries;
  for (const Grid::Line& line : grid.lines) {
    std::vector<std::string> parts;
    for (std::size_t i = 1; i < std::min(line.cells.size(), grid.columns.size()); ++i) {
      if (!line.cells[i].empty())
        parts.emplace_back(trim(uncapitalized(grid.columns[i]) + ' ' + line.cells[i]));
    }
    entries += statblock_entry(line.cells.front(), join(parts));
  }
  return entries;
}

// It has no `stats` and no `cr`, from which the layout would work out another game's numbers.
std::string statblock(const Sheet& sheet) {
  std::string numbers;
  for (const char* key : {"ac", "hp"}) {
    if (const auto number = known_number(sheet, key))
      numbers += fmt::format("{}: {}\n", key, *number);
  }
  if (numbers.empty()) return {};
  const Value* speed = known_value(sheet, sheet.find("speed") != nullptr ? "speed" : "move");
  if (speed != nullptr) numbers += fmt::format("speed: {}\n", yaml_text(speed->str()));
  std::string attacks;
  for (const Section& section : sheet.sections()) {
    for (const auto& block : section.blocks) {
      if (const auto* grid = std::get_if<Grid>(&block)) attacks += statblock_attacks(*grid);
    }
  }
  return fmt::format(
      "\n```statblock\nlayout: \"Basic 5e Layout\"\nname: {}\ntype: {}\n{}traits:\n{}{}{}```\n",
      yaml_text(sheet.title), yaml_text(sheet.subtitle), numbers,
      statblock_entry("In brief", join(sheet.brief, "; ")), attacks.empty() ? "" : "actions:\n",
      attacks);
}

// Dice Roller reads no minus sign in a range.
void lift_above_zero(RollTable& table) {
  RollTable::Result& first = table.results.front();
  const std::int64_t lowest = std::min(first.high, table.dice.min() + table.plus);
  const std::int64_t lift = std::max<std::int64_t>(-lowest, 0);
  for (RollTable::Result& result : table.results) {
    result.low = std::max<std::int64_t>(result.low + lift, 0);
    result.high += lift;
  }
  table.plus += lift;
  if (lift > 0)
    table.about.push_back(fmt::format("The roll and each range are raised by {}.", lift));
}

std::string life_of(const Person& person) {
  std::vector<std::string> parts;
  if (person.born) parts.push_back(fmt::format("born {}", *person.born));
  if (person.died) parts.push_back(fmt::format("died {}", *person.died));
  if (!person.died && person.dead.value_or(false)) parts.emplace_back("dead");
  if (const int more = person.unnamed_children.value_or(0); more > 0)
    parts.push_back(fmt::format("{} unnamed child{}", more, more == 1 ? "" : "ren"));
  if (!person.about.empty()) parts.push_back(person.about);
  return join(parts, "; ");
}

bool is_reserved_by_windows(std::string_view name) {
  constexpr std::array<std::string_view, 4> kDevices = {"con", "prn", "aux", "nul"};
  const std::string word = fold(name.substr(0, name.find('.')));
  const bool port = word.size() == 4 && (word.starts_with("com") || word.starts_with("lpt")) &&
                    to_integer(word.substr(3));
  return port || std::ranges::count(kDevices, word) > 0;
}

}  // namespace

std::string note_name(std::string_view title) {
  constexpr std::size_t kMostBytes = 120;
  const std::string plain = printable(title);
  const auto words = split(plain, " /\\:*?\"<>|#^[]%`$=");
  std::string name = join(std::vector<std::string>(words.begin(), words.end()), " ");
  name.erase(0, name.find_first_not_of(". "));
  if (name.size() > kMostBytes) name = printable(name.substr(0, kMostBytes));
  name.erase(name.find_last_not_of(". ") + 1);
  if (name.empty()) return "Untitled";
  return is_reserved_by_windows(name) ? '_' + name : name;
}

std::string sheet_note(const NoteHead& head, const Sheet& sheet, std::span<const NoteLinks> links) {
  std::string body;
  sheet_markdown(body, sheet, {Format::md});
  const std::string block = statblock(sheet);
  body.insert(std::min(body.find("\n## "), body.size()), block + link_lists(links));
  return finished_note(head, body, !block.empty());
}

std::string table_note(const NoteHead& head, RollTable table) {
  lift_above_zero(table);
  std::string body = fmt::format("# {}\n", markdown_escaped(table.name));
  for (const std::string& text : table.about) body += fmt::format("\n{}\n", markdown_line(text));
  body += fmt::format("\n`dice: {}`\n\n| dice: {} | Result |\n| --- | --- |\n",
                      wiki_link(head.name + "^table"), table.formula());
  for (const auto& [low, high, weight, name, details] : table.results) {
    body += fmt::format(
        "| {} | {} |\n", low == high ? std::to_string(low) : fmt::format("{}-{}", low, high),
        markdown_escaped(details.empty() ? name : fmt::format("{}: {}", name, details)));
  }
  return finished_note(head, body + "\n^table\n");
}

std::string family_note(const NoteHead& head, const Family& family,
                        std::span<const std::string> notes) {
  const auto there = [&](int at) { return !family.people[at].struck_out; };
  const auto named = [&](int at) {
    return notes[at].empty() ? markdown_escaped(family.people[at].name.str())
                             : wiki_link(notes[at]);
  };
  std::string body =
      fmt::format("# {}\n\n| Name | Parents | Partners | About |\n| --- | --- | --- | --- |\n",
                  markdown_escaped(head.title));
  for (int at = 0; at < std::ssize(family.people); ++at) {
    if (!there(at)) continue;
    const Person& person = family.people[at];
    std::vector<std::string> parents;
    for (const auto& [parent, kind] : person.parents) {
      if (there(parent))
        parents.push_back(named(parent) + (kind == Parentage::birth ? "" : ' ' + id_of(kind)));
    }
    std::vector<std::string> partners;
    for (const Union& pair : family.unions) {
      const int other = pair.partners.front() == at ? pair.partners.back() : pair.partners.front();
      if (std::ranges::count(pair.partners, at) > 0 && there(other))
        partners.push_back(named(other));
    }
    body += fmt::format("| {} | {} | {} | {} |\n",
                        trim(named(at) + ' ' + markdown_escaped(person.name.native)), join(parents),
                        join(partners), markdown_escaped(life_of(person)));
  }
  return finished_note(head, body);
}

std::string text_note(const NoteHead& head, std::string_view text,
                      std::span<const NoteLinks> links) {
  std::string body = fmt::format("# {}\n", markdown_escaped(head.title));
  for (const std::string_view line : split(text, "\r\n"))
    body += fmt::format("\n{}\n", markdown_line(line));
  return finished_note(head, body + link_lists(links));
}

bool is_untouched_note(std::string_view text) {
  const std::size_t stamp = stamp_for("").size();
  return text.size() >= stamp && text.ends_with(stamp_for(text.substr(0, text.size() - stamp)));
}

}  // namespace kiai::render

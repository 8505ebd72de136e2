#include "render/gedcom.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "render/hearths.hpp"
#include "render/sheet.hpp"
#include "rules/enums.hpp"

namespace kiai::render {
namespace {

// A line has at most 255 characters, and each of these bytes may be an @, which is doubled.
constexpr std::size_t kGedcomBytes = 120;
constexpr std::size_t kNamePartBytes = 55;

bool is_within_letter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

// How much of `text` goes on one line. Readers may trim lines, so a cut avoids spaces if it can.
std::size_t fitting_bytes(std::string_view text, std::size_t most) {
  if (text.size() <= most) return text.size();
  while (is_within_letter(text[most])) --most;
  for (std::size_t cut = most; cut > most / 2; --cut) {
    if (!is_within_letter(text[cut]) && text[cut] != ' ' && text[cut - 1] != ' ') return cut;
  }
  return most;
}

// A slash would mark the surname, so a division sign stands for it.
std::string name_part(std::string_view text) {
  std::string part;
  for (const char letter : printable(text)) part += letter == '/' ? "∕" : std::string(1, letter);
  return std::string(trim(part.substr(0, fitting_bytes(part, kNamePartBytes))));
}

class GedcomWriter {
 public:
  Gedcom write(std::span<const Lineage> lineages) && {
    file_.text =
        "0 HEAD\n1 SOUR KIAI\n1 SUBM @U1@\n1 GEDC\n2 VERS 5.5.1\n2 FORM LINEAGE-LINKED\n"
        "1 CHAR UTF-8\n0 @U1@ SUBM\n1 NAME kiai\n";
    for (const Lineage& lineage : lineages) {
      const std::vector<Person>& people = lineage.family.people;
      hearths_ = hearths_of(lineage.family);
      for (int at = 0; at < std::ssize(people); ++at) {
        if (!people[at].struck_out) individual(lineage, at);
      }
      for (const Hearth& hearth : hearths_) family(lineage.family, hearth);
      people_before_ += people.size();
      hearths_before_ += hearths_.size();
    }
    file_.text += "0 TRLR\n";
    return std::move(file_);
  }

 private:
  [[nodiscard]] std::string id(int person) const {
    return fmt::format("@I{}@", people_before_ + person + 1);
  }
  [[nodiscard]] std::string id(const Hearth& hearth) const {
    return fmt::format("@F{}@", hearths_before_ + (&hearth - hearths_.data()) + 1);
  }

  void link(int level, std::string_view tag, std::string_view target) {
    file_.text += fmt::format("{} {} {}\n", level, tag, target);
  }

  void line(int level, std::string_view tag, std::string_view value = {}) {
    file_.text += fmt::format("{} {}{}", level, tag, value.empty() ? "" : " ");
    for (const char letter : value) file_.text.append(letter == '@' ? 2 : 1, letter);
    file_.text += '\n';
  }

  void note(int level, std::string_view text) {
    bool begun = false;
    for (text = trim(text); !text.empty();) {
      const std::size_t end = std::min(text.find('\n'), text.size());
      const std::string whole(trim(printable(text.substr(0, end))));
      text.remove_prefix(std::min(end + 1, text.size()));
      std::string_view rest = whole;
      const auto take = [&] {
        const std::string_view piece = rest.substr(0, fitting_bytes(rest, kGedcomBytes));
        rest.remove_prefix(piece.size());
        return piece;
      };
      line(begun ? level + 1 : level, begun ? "CONT" : "NOTE", take());
      begun = true;
      while (!rest.empty()) line(level + 1, "CONC", take());
    }
  }

  // With no title in front, which readers would take for the given name.
  void names(const Name& name) {
    const std::string surname = name_part(name.family);
    const std::string given = name_part(name.given);
    const std::string place = name_part(name.place);
    const std::string native = name_part(name.native);
    line(1, "NAME", surname.empty() ? given : trim(fmt::format("/{}/ {}", surname, given)));
    if (!surname.empty()) line(2, "SURN", surname);
    if (!given.empty()) line(2, "GIVN", given);
    if (!place.empty() && surname.empty()) line(2, "NSFX", "of " + place);
    if (!native.empty()) {
      line(1, "NAME", native);
      line(2, "TYPE", "aka");
    }
    if (surname == name.family && given == name.given && place == name.place &&
        native == name.native) {
      return;
    }
    note(1, fmt::format("Name in full: {} {}", name.str(), name.native));
    file_.losses.push_back(
        fmt::format("GEDCOM cannot hold the name \"{}\" as it is. A note has it in full.",
                    clip(printable(name.str()), kNamePartBytes)));
  }

  // DATE takes a year of three or four digits.
  void event(std::string_view tag, std::optional<int> year) {
    const bool dated = year && *year >= 100 && *year <= 9999;
    line(1, tag, dated ? "" : "Y");
    if (dated) line(2, "DATE", std::to_string(*year));
    if (year && !dated) note(2, fmt::format("In the year {}", *year));
  }

  void as_child(const Family& family, const Hearth& hearth, const Hearth::Child& child) {
    if (child.kind == Parentage::adopted) {
      line(1, "ADOP");
      link(2, "FAMC", id(hearth));
      line(3, "ADOP", child.by.size() == 2 ? "BOTH" : role(family, hearth, child.by.front()));
    }
    link(1, "FAMC", id(hearth));
    line(2, "PEDI", id_of(child.kind));
  }

  // The file has these two places, whoever stands in them.
  static const char* role(const Family& family, const Hearth& hearth, int parent) {
    const bool first = hearth.parents.size() == 2 ? parent == hearth.parents.front()
                                                  : family.people[parent].sex == Sex::male;
    return first ? "HUSB" : "WIFE";
  }

  void individual(const Lineage& lineage, int at) {
    const Person& person = lineage.family.people[at];
    link(0, id(at), "INDI");
    names(person.name);
    line(1, "SEX", person.sex == Sex::male ? "M" : "F");
    if (person.born) event("BIRT", person.born);
    if (person.died || person.dead.value_or(false)) event("DEAT", person.died);
    std::int64_t children = 0;
    for (const Hearth& hearth : hearths_) {
      const auto child = std::ranges::find(hearth.children, at, &Hearth::Child::person);
      if (child != hearth.children.end()) as_child(lineage.family, hearth, *child);
      if (std::ranges::count(hearth.parents, at) == 0) continue;
      link(1, "FAMS", id(hearth));
      children += std::ssize(hearth.children);
    }
    if (const int unnamed = person.unnamed_children.value_or(0); unnamed > 0)
      line(1, "NCHI", std::to_string(children + unnamed));
    note(1, person.about);
    if (const auto found = lineage.characters.find(at); found != lineage.characters.end()) {
      for (const auto& [label, value] : found->second.facts) {
        line(1, "FACT", value.substr(0, fitting_bytes(value, kGedcomBytes)));
        line(2, "TYPE", label);
      }
      note(1, found->second.text);
    }
  }

  void family(const Family& family, const Hearth& hearth) {
    link(0, id(hearth), "FAM");
    for (const int parent : hearth.parents) link(1, role(family, hearth, parent), id(parent));
    if (hearth.bond != nullptr && hearth.bond->married) line(1, "MARR", "Y");
    if (hearth.bond != nullptr && !hearth.bond->married) {
      line(1, "EVEN");
      line(2, "TYPE", "Concubinage");
    }
    for (const Hearth::Child& child : hearth.children) link(1, "CHIL", id(child.person));
  }

  Gedcom file_;
  std::vector<Hearth> hearths_;  // of the family being written
  std::size_t people_before_ = 0;
  std::size_t hearths_before_ = 0;
};

}  // namespace

Biography::Biography(const Sheet& sheet, std::string_view notes)
    : text(fmt::format("{}\n\n{}", stat_block(sheet), notes)) {
  // A character's standing, by whichever of these keys the game has.
  for (const char* key : {"birth_rank", "social_class", "family_honor", "honor", "kao"}) {
    if (const Value* value = sheet.find(key); value != nullptr && !value->blank)
      facts.emplace_back(value->label.str(), printable(value->str()));
  }
}

Gedcom gedcom_of(std::span<const Lineage> lineages) { return GedcomWriter().write(lineages); }

}  // namespace kiai::render

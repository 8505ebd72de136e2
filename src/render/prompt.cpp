#include "render/prompt.hpp"

#include "base/words.hpp"
#include "render/layout.hpp"

namespace kiai::render {
namespace {

// Longer lists are shown when asked for.
constexpr std::size_t kLongestList = 24;

std::string spaced(std::string_view basket) {
  std::vector<std::string> entries;
  for (const auto entry : split(basket, ",")) entries.emplace_back(entry);
  return join(entries);
}

void append_entry(std::string& out, const Prompt& prompt, const Prompt::Entry& entry, bool about) {
  constexpr int kName = 26;
  if (prompt.kind == Prompt::Kind::roll) {
    return append_wrapped(out, "  " + padded(entry.figure, 8), entry.name, 10);
  }
  std::vector<std::string> parts;
  if (!entry.figure.empty()) parts.push_back(entry.figure);
  if (!entry.bar.empty()) parts.push_back(entry.bar);
  if (entry.bar.empty() && about && !entry.about.empty()) parts.push_back(entry.about);
  // The id is what to type, and the name is left out where it says no more.
  const bool same = fold(entry.name).starts_with(fold(entry.id));
  if (!same) parts.insert(parts.begin(), entry.name);
  const std::string lead = (entry.bar.empty() ? "    " : "  x ") + entry.id + ' ';
  append_wrapped(out, padded(lead, kName), join(parts, ". "), kName);
}

std::string instructions(const Prompt& prompt) {
  switch (prompt.kind) {
    case Prompt::Kind::roll:
      return fmt::format("Roll {}{}: type the faces, or Enter to have kiai roll.", prompt.dice,
                         prompt.limits.empty() ? "" : " (kiai adds " + prompt.limits + ")");
    case Prompt::Kind::number:
      return fmt::format("Type {}, or Enter for {}.", prompt.limits, prompt.suggestion);
    case Prompt::Kind::basket:
      return "Add with NAME or NAME:COUNT, remove with -NAME, ... to let kiai fill it up, done to "
             "go on. Enter " +
             (prompt.value == "none" ? "takes: " + spaced(prompt.suggestion)
                                     : "keeps it as it is") +
             '.';
    case Prompt::Kind::choice:
    case Prompt::Kind::text:
      break;
  }
  return prompt.suggestion.empty() ? "Type it, or Enter for none."
                                   : fmt::format("Enter for: {}", prompt.suggestion);
}

}  // namespace

std::string prompt_text(const Prompt& prompt) {
  std::string out = "\n";
  append_wrapped(out, "", fmt::format("{}  [{}]", prompt.label, prompt.key), 2);
  const bool editing = prompt.kind == Prompt::Kind::basket && prompt.value != "none";
  if (prompt.entries.size() > kLongestList || editing) {
    out += fmt::format("  ? lists all {}, and ? WORD searches them.\n", prompt.entries.size());
  } else {
    for (const Prompt::Entry& entry : prompt.entries) append_entry(out, prompt, entry, true);
  }
  if (editing) append_wrapped(out, "  You have: ", spaced(prompt.value), 4);
  for (const Prompt::Budget& budget : prompt.budgets) append_wrapped(out, "  ", budget.text, 4);
  for (const std::string& finding : prompt.findings) append_wrapped(out, "  x ", finding, 4);
  append_wrapped(out, "", instructions(prompt), 2);
  return out;
}

std::string prompt_entries(const Prompt& prompt, std::string_view filter) {
  std::string out;
  const std::string wanted = fold(filter);
  for (const Prompt::Entry& entry : prompt.entries) {
    if (fold(entry.id + entry.name + entry.about).find(wanted) == std::string::npos) continue;
    append_entry(out, prompt, entry, !wanted.empty() || prompt.entries.size() <= kLongestList);
  }
  return out.empty() ? "  Nothing.\n" : out;
}

}  // namespace kiai::render

#include "app/story.hpp"

#include "app/document.hpp"
#include "app/listing.hpp"
#include "app/moment.hpp"
#include "app/public.hpp"
#include "base/words.hpp"

namespace kiai::app {
namespace {

// The lines about this one. One who was only named in it gets everyone's.
Chapter whole_chapter(const Deed& deed, std::optional<Id> id) {
  Chapter chapter{.date = deed.date, .name = deed.name, .history = deed.history};
  const auto own = std::ranges::find(deed.told, id, &Told::id);
  if (own != deed.told.end() && (id || deed.told.size() == 1)) {
    chapter.lines = own->lines;
  } else {
    for (const Told& told : deed.told) {
      for (const std::string& line : told.lines) chapter.lines.push_back(told.who + ": " + line);
    }
  }
  for (const Waiver& waiver : deed.waivers)
    chapter.lines.push_back(fmt::format("The GM waived {}: {}", waiver.rule, waiver.reason));
  return chapter;
}

// As --set would give them again.
std::string answers_text(const History& history) {
  constexpr std::size_t kMostShown = 12;
  std::vector<std::string> parts;
  for (const Answer& answer : std::span(history).first(std::min(history.size(), kMostShown))) {
    parts.push_back(answer.dice.empty()
                        ? fmt::format("{}={}", answer.key, clip(answer.answer, 40))
                        : fmt::format("{}={} ({})", answer.key, answer.answer, answer.dice));
  }
  if (history.size() > kMostShown)
    parts.push_back(fmt::format("{} more", history.size() - kMostShown));
  return join(parts, "; ");
}

}  // namespace

std::vector<Chapter> story_of(const Record& record, Binder* binder) {
  std::vector<Chapter> story;
  const bool for_gm = record.among == Audience::gm;
  const std::string name = for_gm ? "" : record.sheet(Sheet::Detail::values).title;
  const auto chapter_of = [&](const Deed& deed, std::optional<Id> id) -> std::optional<Chapter> {
    if (for_gm) return whole_chapter(deed, id);
    auto lines = lines_for_owner(deed, id, name);
    if (!lines) return std::nullopt;
    return Chapter{.date = deed.date, .name = deed.name, .lines = std::move(*lines)};
  };
  for (const Deed& deed : record.own.story) {
    if (auto chapter = chapter_of(deed, std::nullopt)) story.push_back(std::move(*chapter));
  }
  if (binder == nullptr || !record.id) return story;
  const auto entries = binder->behind_the_screen().as_gm().entries_of(*record.id, kind::kDeed);
  for (const campaign::Entry& entry : entries) {
    std::optional<Chapter> chapter = Chapter{.name = entry.what};
    if (!entry.attached.empty()) {
      const KeptDeed deed = Document<KeptDeed>(entry.attached).value;
      chapter = chapter_of(deed, record.id);
      if (!chapter) continue;
      chapter->amendable = chapter->reversible = for_gm && deed.roots.empty();
      chapter->reversed = deed.reversed.has_value();
      if (for_gm) chapter->misfit = deed.misfit;
    } else if (&entry == &entries.front() && record.own.story.empty()) {
      chapter->history = record.history_seen();
      chapter->amendable = for_gm && !record.history.empty();
    }
    chapter->change = entry.id;
    chapter->at = entry.at;
    story.push_back(std::move(*chapter));
  }
  return story;
}

void add_story(Binder& binder, Record& record) {
  for (const campaign::Entry& entry : binder.as_gm().entries_of(*record.id, kind::kDeed)) {
    if (entry.attached.empty()) continue;
    KeptDeed deed = Document<KeptDeed>(entry.attached).value;
    if (deed.reversed || !deed.roots.empty()) continue;
    const auto is_anothers = [&](const Told& it) { return it.id != record.id; };
    if (!std::ranges::all_of(deed.told, is_anothers)) std::erase_if(deed.told, is_anothers);
    for (Told& told : deed.told) told.id.reset();
    record.own.story.push_back(std::move(deed));
  }
}

void print_story(const Record& record, Binder* binder, render::Look look, Output& out) {
  using render::Format;
  require_format(look.format, "A story",
                 {Format::text, Format::json, Format::md, Format::html, Format::pdf});
  const std::vector<Chapter> story = story_of(record, binder);
  if (print_as_json(story, look, out)) return;
  Sheet page;
  page.title = "The story of " + record.sheet(Sheet::Detail::values).title;
  if (story.empty()) page.subtitle = "Nothing has happened yet.";
  for (const Chapter& chapter : story) {
    page.section(fmt::format("{}{}{}",
                             chapter.change != 0 ? fmt::format("{}. ", chapter.change) : "",
                             chapter.name, chapter.reversed ? " (reversed)" : ""));
    page.note("", chapter.date.empty() ? moment_text(chapter.at) : chapter.date);
    for (const std::string& line : chapter.lines) page.note("", line);
    if (!chapter.misfit.empty()) page.note("No longer fits", chapter.misfit);
    if (!chapter.history.empty() && chapter.amendable)
      page.note("Answers", answers_text(chapter.history));
  }
  print_page(page, {look.format, false, look.colour}, out);
}

void print_told(std::span<const Told> told, std::string_view title, render::Look look,
                Output& out) {
  Sheet page;
  page.title = title;
  for (const Told& each : told) {
    page.section(each.who);
    for (const std::string& line : each.lines) page.note("", line);
  }
  print_page(page, {look.format, false, look.colour}, out);
}

}  // namespace kiai::app

#include <array>

#include "base/words.hpp"
#include "games/eotfm/life_path.hpp"

namespace kiai::eotfm {
namespace {

struct Blank {
  std::string_view mark;
  std::string_view male;
  std::string_view female;
};

std::string fill_blanks(std::string_view text, const Character& character) {
  const std::string& name = character.name.given;
  const auto blanks = std::to_array<Blank>({
      {"{name}", name, name},
      {"{he}", "he", "she"},
      {"{He}", "He", "She"},
      {"{his}", "his", "her"},
      {"{His}", "His", "Her"},
      {"{him}", "him", "her"},
  });
  std::string filled;
  while (!text.empty()) {
    const auto blank =
        std::ranges::find_if(blanks, [&](const Blank& it) { return text.starts_with(it.mark); });
    if (blank == blanks.end()) {
      filled += text.front();
      text.remove_prefix(1);
    } else {
      filled += character.sex == Sex::male ? blank->male : blank->female;
      text.remove_prefix(blank->mark.size());
    }
  }
  return filled;
}

// A pack's row may have no story.
std::string sentence_of(const Chapter& chapter, const Character& character, const Rules& rules) {
  const auto story = std::ranges::find(rules.stories.rows, chapter.id, &Row::id);
  if (story != rules.stories.end()) return fill_blanks(story->about, character);
  return chapter.about.empty() ? chapter.name + '.' : fill_blanks(chapter.about, character);
}

}  // namespace

std::string story_of(const Character& character, const Rules& rules) {
  std::vector<std::string> sentences = {sentence_of(*character.parents, character, rules)};
  for (const Step& step : character.path) {
    sentences.push_back(sentence_of(*step.fate, character, rules));
  }
  return join(sentences, " ");
}

}  // namespace kiai::eotfm

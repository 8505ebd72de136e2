#include "cli/conversation.hpp"

#include <istream>
#include <ostream>

#include "base/words.hpp"
#include "render/layout.hpp"
#include "render/prompt.hpp"

namespace kiai::cli {
namespace {

constexpr std::string_view kCommands = R"(At any question:
  Enter       take kiai's suggestion, or have it roll
  < or back   go back a step
  > or skip   leave this part to kiai (the rolls for abilities, the family...)
  ! or finish leave all the rest to kiai
  ? or ? WORD list or search the options
  quit        stop for now; a draft keeps every answer
)";

void say(std::ostream& out, std::string_view lead, std::string_view text) {
  std::string lines;
  render::append_wrapped(lines, lead, text, width(lead));
  out << lines;
}

void answer_basket(Interview& interview, std::string_view line) {
  const std::string held = interview.open()->value;
  if (line.empty() && held == "none") return interview.take_suggestion();
  if (line.empty() || same_word(line, "done")) return interview.answer(held);
  interview.edit(line);
}

// Returns whether the interview moved, so that there is something new to show.
bool obey(Interview& interview, std::string_view line, std::ostream& out) {
  const auto is = [&](std::string_view sign, std::string_view word) {
    return line == sign || same_word(line, word);
  };
  if (same_word(line, "help") || line.starts_with('?')) {
    const bool lists = line.starts_with('?') && !interview.open()->entries.empty();
    out << (lists ? render::prompt_entries(*interview.open(), line.substr(1)) : kCommands);
    return false;
  }
  if (is("<", "back")) {
    if (!interview.back()) refuse("This is the first question.");
  } else if (is(">", "skip")) {
    interview.finish_part();
  } else if (is("!", "finish")) {
    interview.finish();
  } else if (interview.open()->kind == Prompt::Kind::basket) {
    answer_basket(interview, line);
  } else if (line.empty()) {
    interview.take_suggestion();
  } else {
    interview.answer(line);
  }
  return true;
}

}  // namespace

bool converse(Interview& interview, std::istream& in, std::ostream& out, FunctionRef<void()> moved,
              bool explained) {
  if (!explained) out << kCommands;
  for (bool is_new = true; interview.open() != nullptr;) {
    if (is_new) {
      for (const Answered& step : interview.news())
        say(out, "  ", step.label + ": " + step.outcome);
      if (!interview.open()->error.empty()) say(out, "  x ", interview.open()->error);
      out << render::prompt_text(*interview.open());
    }
    out << "> " << std::flush;
    std::string line;
    if (!std::getline(in, line)) {
      out << "\nThe input has ended, so kiai finishes the rest.\n";
      interview.finish();
      break;
    }
    if (same_word(line, "quit")) return false;
    try {
      is_new = obey(interview, trim(as_utf8(line, "That")), out);
    } catch (const InputError& error) {
      say(out, "  x ", error.what());
      is_new = false;
    }
    if (is_new) moved();
  }
  out << '\n';
  return true;
}

}  // namespace kiai::cli

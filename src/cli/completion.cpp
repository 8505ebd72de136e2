#include <algorithm>

#include "base/words.hpp"
#include "cli/usage.hpp"
#include "games/games.hpp"
#include "render/format.hpp"

namespace kiai::cli {
namespace {

// How the command line names what a maker makes: "oa", or "oa/treasure".
std::string subject_for(const Game& game, const Maker& maker) {
  return maker.id == Kind::kCharacter ? std::string(game.id)
                                      : fmt::format("{}/{}", game.id, maker.id);
}

class Completer {
 public:
  explicit Completer(std::span<const std::string> words)
      : before_(words.first(words.size() - 1)), begun_(words.back()) {}

  std::string of(const Usage& program) && {
    if (before_.empty()) {
      for (const Usage& command : program.commands) offer(command.name, command.summary);
      offer_options(program);
    }
    for (const Usage& command : program.commands) {
      if (!before_.empty() && command.name == before_.front()) offer_within(command);
    }
    return std::move(out_);
  }

 private:
  void offer(std::string_view word, std::string_view about) {
    if (word.starts_with(begun_)) out_ += fmt::format("{}\t{}\n", word, about);
  }

  void offer_within(const Usage& command) {
    for (const OptionUsage& option : command.options) {
      if (!option.value.empty() && std::ranges::count(option.names, before_.back()) > 0)
        return offer_values(command, option);
    }
    offer_options(command);
    if (before_.size() == 1) offer_subjects(command.subject);
  }

  void offer_options(const Usage& usage) {
    if (!begun_.starts_with('-')) return;
    for (const OptionUsage& option : usage.options) {
      for (const std::string& name : option.names) offer(name, option.about);
    }
  }

  void offer_subjects(std::string_view subject) {
    for (const Game& game : games()) {
      if (subject == "GAME") offer(game.id, game.name);
      if (subject != "GAME/THING") continue;
      for (const Maker& maker : game.makers) {
        if (maker.id != Kind::kCharacter) offer(subject_for(game, maker), maker.summary);
      }
    }
  }

  void offer_values(const Usage& command, const OptionUsage& option) {
    if (option.value == "FORMAT") {
      for (const std::string_view word : split(option.about, ", \n")) {
        if (render::find_format(word)) offer(word, "");
      }
    }
    for (const Game& game : games()) {
      for (const Maker& maker : game.makers) {
        if (std::ranges::count(before_, subject_for(game, maker)) == 0) continue;
        if (option.value == "RULE=REASON") {
          for (const Rule* rule : game.rules) offer(fmt::format("{}=", rule->id), rule->summary);
        }
        if (option.value == "RULING=VALUE") offer_keys(game.rulings);
        // The calendar takes a game too, but its keys are not a maker's.
        if (option.value == "KEY=VALUE" && command.name != "calendar") offer_keys(maker.pins);
      }
    }
  }

  void offer_keys(std::span<const PinHelp> pins) {
    for (const PinHelp& pin : pins) {
      for (const std::string_view key : split(pin.key, ","))
        offer(fmt::format("{}=", key), pin.about);
    }
  }

  std::span<const std::string> before_;
  std::string_view begun_;
  std::string out_;
};

}  // namespace

std::string completions(const Usage& program, std::span<const std::string> words) {
  return words.empty() ? "" : Completer(words).of(program);
}

}  // namespace kiai::cli

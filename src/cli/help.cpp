#include "cli/help.hpp"

#include <set>

#include "app/common_actions.hpp"
#include "base/words.hpp"
#include "games/games.hpp"
#include "render/layout.hpp"
#include "rules/fight.hpp"

namespace kiai::cli {
namespace {

constexpr int kKeyColumn = 26;

void append_row(std::string& out, std::string_view key, std::string_view about) {
  const bool fits = width(key) + 3 <= kKeyColumn;
  if (!fits) render::append_wrapped(out, "  ", key, 2);
  render::append_wrapped(out, render::padded(fits ? "  " + std::string(key) : "", kKeyColumn),
                         about, kKeyColumn);
}

std::string game_list() {
  std::string out = "Games:\n";
  for (const Game& game : games()) append_row(out, game.id, game.name);
  return out;
}

std::string keys_and_rules(bool characters, std::string_view subject) {
  const std::string_view wanted = subject.substr(0, subject.find('/'));
  std::string out;
  for (const Game& game : games()) {
    if (!wanted.empty() && !same_word(wanted, game.id)) continue;
    for (const Maker& maker : game.makers) {
      if ((maker.id == Kind::kCharacter) != characters) continue;
      out += fmt::format("\n--set for {}{}{}:\n", game.id, characters ? "" : "/",
                         characters ? "" : maker.id);
      for (const PinHelp& pin : maker.pins) append_row(out, pin.key, pin.about);
    }
    if (wanted.empty()) continue;
    out += fmt::format("\n--waive for {}:\n", game.id);
    for (const Rule* rule : game.rules) append_row(out, rule->id, rule->summary);
  }
  if (wanted.empty()) out += "\nName a game before --help to see the rules that --waive takes.\n";
  return out +
         "\nAny key that --ask shows can be set too. A list is KEY=id:count,id; end it with\n"
         "\",...\" to have kiai complete it.";
}

std::string fight_options() {
  std::string out;
  for (const Game& game : games()) {
    if (game.warfare == nullptr) continue;
    out += fmt::format("\n--set for {}:\n", game.id);
    for (const PinHelp& option : game.warfare().options) append_row(out, option.key, option.about);
  }
  return out;
}

// `word` is a game or an action.
std::string actions_and_keys(std::string_view word) {
  std::string out;
  const auto add = [&](std::string_view where, const ActionHead& action, bool with_keys) {
    if (!with_keys) return append_row(out, action.id, action.summary);
    out += fmt::format("\n{}, in {}:\n", action.id, where);
    render::append_wrapped(out, "  ", action.summary, 2);
    for (const PinHelp& pin : action.pins) append_row(out, pin.key, pin.about);
  };
  for (const Game& game : games()) {
    const bool named = same_word(word, game.id);
    if (named) out += fmt::format("\nActions of {}:\n", game.id);
    std::set<std::string_view> seen;
    for (const Maker& maker : game.makers) {
      for (const Action& action : maker.actions ? maker.actions() : std::vector<Action>()) {
        if ((named || same_word(word, action.id)) && seen.insert(action.id).second)
          add(game.id, action, !named);
      }
    }
  }
  for (const app::CommonAction& action : app::common_actions()) {
    if (same_word(word, action.id)) add("any game", action, true);
  }
  return out.empty() ? "\nPut a game or an action before --help to see its actions or keys." : out;
}

}  // namespace

std::string general_help() {
  return game_list() + R"(
Examples:
  kiai new oa                                  a character to play tonight
  kiai new oa --set class=wu-jen --set level=5
  kiai new oa --ask                            step by step
  kiai new oa --set name=Jiro --save && kiai show Jiro --explain ac
  kiai do Jiro xp --set amount=2000
  kiai serve                                   the web app
  kiai table oa/birth --roll
  kiai roll 4d6kh3
  kiai odds 3d6 4d6kh3
  kiai study oa --by class --key hp

kiai new --help lists what --set accepts.)";
}

std::string help_for(Command command, std::string_view subject) {
  switch (command) {
    case Command::new_:
      return game_list() + R"(
Examples:
  kiai new oa --set race=korobokuru --set class=yakuza
  kiai new oa --set level=3 --count 12 --brief
  kiai new oa --set class=samurai --set int=9 --waive class-scores="a slow heir"
  kiai new oa --rules ki --format json
)" + keys_and_rules(/*characters=*/true, subject);
    case Command::make:
      return R"(Examples:
  kiai make
  kiai make oa/style --set form=soft --set method=throw
)" + keys_and_rules(/*characters=*/false, subject);
    case Command::show:
      return R"(WHO is a name or a number in the campaign, a character's JSON file, - for
standard input, or GAME/NAME from a game's catalogue. Several are joined by
commas, and 3xWHO repeats one.

Examples:
  kiai show jiro.json --brief
  kiai show Jiro --explain save.spell
  kiai show Jiro,Kiku -o party.pdf
  kiai show Jiro --adjust ac=-1:"a lucky charm" --save)";
    case Command::do_:
      return R"(WHO is as for kiai show, or a party. A campaign's characters are saved. Any
other is printed, and its file is left alone.

Examples:
  kiai do Jiro                                 what Jiro can do now
  kiai do Jiro,Kiku xp --set amount=1200
  kiai do Jiro honor --set deed=treason
  kiai do Jiro give --set to=Kiku --set items=katana
  kiai do Tomoe winter --ask                   with your own dice
)" + actions_and_keys(subject);
    case Command::fight:
      return R"(Each WHO is a side, written as for kiai show. Nobody stored is changed.

Examples:
  kiai fight a.json b.json                     blow by blow
  kiai fight Jiro,Kiku 3xoa/kappa --trials 100000
  kiai fight Jiro Jiro --ask                   with your own choices and dice
)" + fight_options();
    case Command::amend:
      return R"(kiai story WHO gives each change's number and answers.

Examples:
  kiai amend Jiro 12 --set amount=500
  kiai amend Jiro 12 --reverse)";
    case Command::party:
      return R"(Examples:
  kiai party "Iyo band" --add Jiro,Kiku
  kiai party "Iyo band" -o party.pdf
  kiai do "Iyo band" xp --set amount=500)";
    case Command::table:
      return R"(Examples:
  kiai table oa                                the tables of one game
  kiai table oa/birth --roll --set modifier=10
  kiai table oa/birth --format toml            as a pack of house rules to edit
  kiai table omens.csv --roll --count 3        your own, from a spreadsheet
  kiai table oa/birth --format foundry -o birth.json
  kiai table oa --format obsidian -o tables    a folder, with a note for each)";
    case Command::export_:
      return R"(WHO is as for kiai show. In obsidian, gedcom and csv a party brings its members.

Examples:
  kiai export -o backup.json                   everything, for kiai import
  kiai export --format obsidian -o vault       a folder of linked notes
  kiai export "Iyo band" --format obsidian -o band.zip
  kiai export Jiro -o family.ged               for a genealogy program
  kiai export "Iyo band" -o band.csv           for a spreadsheet)";
    case Command::rules:
      return R"(Examples:
  kiai rules oa
  kiai rules oa --rules ki                     whose numbers would change
  kiai rules oa --rules ki --set lend_katana=no --save)";
    case Command::odds:
      return R"(Each word is one expression, in the notation of kiai roll. Put quotes round one
that has spaces or signs that the shell reads. In their place, GAME/THING is any
table, or anything small that kiai make lists.

Examples:
  kiai odds 4d6kh3
  kiai odds '1d20+5 >= 15'                     the chance of 1, which is success
  kiai odds 2d6 1d12                           side by side, and which beats which
  kiai odds '3d6!' --depth 20 --format json
  kiai odds 3d6 4d6kh3 -o chart.svg
  kiai odds oa/birth --set modifier=10
  kiai odds samurai/opposed --set skill=19 --set rival=15
  kiai odds touhou/casting --set dc=30 --by cost
  kiai odds eotfm/life-path)" +
             (subject.find('/') == std::string_view::npos
                  ? ""
                  : '\n' + keys_and_rules(/*characters=*/false, subject));
    case Command::study:
      return R"(GAME is a game's characters, and GAME/THING anything that kiai make lists. The
keys of --by and --key are those that a study prints.

Examples:
  kiai study oa --set level=3
  kiai study oa --by class --key hp -o hp.svg
  kiai study oa --set class=kensai --versus ki what a house rule changes
  kiai study oa/qualify --by method            who qualifies for what)";
    case Command::roll:
      break;
    default:
      return R"(The campaign is the file that --campaign or KIAI_CAMPAIGN names, or else
~/.local/share/kiai/campaign.kiai. A copy of that one file is a whole backup.)";
  }
  return R"(Examples:
  kiai roll 1d20+5
  kiai roll 6x4d6kh3                           six times: keep the highest three
  kiai roll '10d6!cs>=5'                       sixes explode; count fives and up
  kiai roll '2d6r1[fire] + 3 # flame strike'   reroll ones; a label; a comment
  kiai roll d% --count 1000 --brief)";
}

}  // namespace kiai::cli

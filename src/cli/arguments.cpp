#include "cli/arguments.hpp"

#include <cstdio>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "base/error.hpp"
#include "base/words.hpp"
#include "cli/help.hpp"

namespace kiai::cli {
namespace {

class Parser {
 public:
  Parser() {
    app_.set_version_flag("--version", "kiai " KIAI_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer(general_help);
    app_.get_formatter()->column_width(27);

    making(command(Command::new_, "new", "Make a character, at once or step by step", "GAME"));
    making(
        command(Command::make, "make", "Make something else, or list what there is", "GAME/THING"));

    CLI::App& show = command(Command::show, "show", "Print a character's sheet", "WHO");
    viewing(show);
    overriding(show);
    seed(show);

    CLI::App& table =
        command(Command::table, "table", "Print a table or roll on it, or list them", "GAME/TABLE");
    table.add_flag("--roll", args_.roll, "Roll on the table");
    list(table, "--set", args_.pins, "KEY=VALUE", "With --roll: modifier=N, or roll=N");
    packs(table);
    repeating(table);

    CLI::App& roll = command(Command::roll, "roll", "Roll dice", "EXPR");
    roll.add_flag("--brief", args_.brief, "Totals only");
    repeating(roll);
  }

  std::optional<Arguments> parse(int argc, const char* const* argv) {
    try {
      app_.parse(argc, argv);
      if (app_.get_subcommands().empty()) throw CLI::CallForHelp();
    } catch (const CLI::Success& request) {
      app_.exit(request);
      return std::nullopt;
    } catch (const CLI::ExtrasError&) {
      refuse_extra(app_.remaining(/*recurse=*/true).front());
    } catch (const CLI::ParseError& error) {
      refuse("{}. See kiai --help.", error.what());
    }
    if (words_.size() > 1 && args_.command != Command::roll && args_.command != Command::show) {
      refuse("\"{}\" is one word too many. A choice is written --set KEY=VALUE.", words_[1]);
    }
    args_.subject = join(words_, args_.command == Command::show ? "," : " ");
    return std::move(args_);
  }

 private:
  CLI::App& command(Command which, const char* name, const char* summary, const char* subject) {
    CLI::App& sub = *app_.add_subcommand(name, summary);
    sub.preparse_callback([this, which](std::size_t) { args_.command = which; });
    sub.add_option(subject, words_)->type_name("");
    value(sub, "--format", args_.format, "FORMAT",
          "text, json, md, csv, toml or svg, where they apply");
    value(sub, "-o,--output", args_.output, "FILE", "Write to a file; its ending sets the format");
    sub.footer([this, which] { return help_for(which, words_.empty() ? "" : words_.front()); });
    return sub;
  }

  static void value(CLI::App& sub, const char* name, std::optional<std::string>& target,
                    const char* type, const char* about) {
    const auto store = [&target](const std::string& text) { target = text; };
    sub.add_option_function<std::string>(name, store, about)->type_name(type);
  }

  static void list(CLI::App& sub, const char* name, std::vector<std::string>& target,
                   const char* type, const char* about) {
    sub.add_option(name, target, about)->allow_extra_args(false)->type_name(type);
  }

  void seed(CLI::App& sub) {
    value(sub, "--seed", args_.seed, "N", "The same seed gives the same result");
  }
  void packs(CLI::App& sub) {
    list(sub, "--rules", args_.packs, "PACK", "House rules: a built-in pack or a file");
  }

  void repeating(CLI::App& sub) {
    seed(sub);
    value(sub, "--count", args_.count, "N", "That many results");
  }

  void viewing(CLI::App& sub) {
    sub.add_flag("--brief", args_.brief, "A stat block in place of the sheet");
    value(sub, "--explain", args_.explain, "KEY", "Where one number comes from");
  }

  void overriding(CLI::App& sub) {
    packs(sub);
    list(sub, "--waive", args_.waivers, "RULE=REASON", "Allow what a rule forbids");
    list(sub, "--adjust", args_.adjustments, "KEY=N:REASON", "Add N to a number of the sheet");
  }

  void making(CLI::App& sub) {
    list(sub, "--set", args_.pins, "KEY=VALUE", "Answer a question in advance");
    sub.add_flag("--ask", args_.ask, "Step by step, with your own dice if you like");
    repeating(sub);
    viewing(sub);
    overriding(sub);
  }

  [[noreturn]] void refuse_extra(const std::string& word) {
    std::vector<std::string> known;
    if (app_.get_subcommands().empty()) {
      for (const CLI::App* sub : app_.get_subcommands({})) known.push_back(sub->get_name());
      refuse("There is no command \"{}\". {}", word, suggest(word, known));
    }
    const CLI::App& sub = *app_.get_subcommands().front();
    for (const CLI::Option* option : sub.get_options()) {
      for (const std::string& name : option->get_lnames()) known.push_back("--" + name);
    }
    refuse("kiai {} has no option \"{}\". {}", sub.get_name(), word,
           suggest(word.substr(0, word.find('=')), known));
  }

  CLI::App app_{"kiai makes characters and rolls dice, by the book.", "kiai"};
  Arguments args_;
  std::vector<std::string> words_;
};

}  // namespace

std::optional<Arguments> read_arguments(int argc, const char* const* argv) {
  return Parser().parse(argc, argv);
}

}  // namespace kiai::cli

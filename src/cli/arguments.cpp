#include "cli/arguments.hpp"

#include <cstdio>
#include <iostream>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "base/error.hpp"
#include "base/words.hpp"
#include "cli/formats.hpp"
#include "cli/help.hpp"
#include "cli/usage.hpp"

namespace kiai::cli {
namespace {

// CLI11 indents each line of a description, but breaks none.
std::string format_help(Command command) {
  constexpr std::size_t kRoom = 52;
  std::string text = render::list_formats(formats_of(command));
  if (text.size() > kRoom) text[text.rfind(' ', kRoom)] = '\n';
  return text;
}

Usage usage_of(const CLI::App& app) {
  Usage usage{.name = app.get_name(),
              .summary = app.get_description(),
              .help = std::string(trim(app.get_footer()))};
  for (const CLI::Option* option : app.get_options()) {
    if (option->get_positional()) {
      usage.subject = trim(option->get_name() + ' ' + option->get_type_name());
      continue;
    }
    OptionUsage& each = usage.options.emplace_back();
    for (const std::string& name : option->get_snames()) each.names.push_back("-" + name);
    for (const std::string& name : option->get_lnames()) each.names.push_back("--" + name);
    if (option->get_items_expected_max() > 0) each.value = option->get_type_name();
    each.about = option->get_description();
  }
  for (const CLI::App* sub : app.get_subcommands({})) usage.commands.push_back(usage_of(*sub));
  return usage;
}

class Parser {
 public:
  Parser() {
    app_.set_version_flag("--version", "kiai " KIAI_VERSION);
    app_.add_flag_callback(
        "--manual",
        [this] { throw CLI::CallForVersion(manual_page(usage_of(app_), KIAI_VERSION), 0); },
        "Write the manual page, for man -l -");
    app_.require_subcommand(0, 1);
    app_.footer(general_help);
    app_.get_formatter()->column_width(27);

    making(command(Command::new_, "new", "Make a character, at once or step by step", "GAME"));
    making(
        command(Command::make, "make", "Make something else, or list what there is", "GAME/THING"));

    CLI::App& resume =
        campaign(command(Command::resume, "resume", "Go on with a draft, step by step", "WHO"));
    viewing(resume);

    CLI::App& show = command(Command::show, "show", "Print a character's sheet", "WHO");
    viewing(show);
    overriding(show);
    saving(show, "Keep the overrides, or add what is shown to the campaign");
    seed(show);

    play_commands();
    fight_command();

    CLI::App& table =
        command(Command::table, "table", "Print a table or roll on it, or list them", "GAME/TABLE");
    table.add_flag("--roll", args_.roll, "Roll on the table");
    table.add_flag("--people", args_.people, "With --roll: make those whom the event brings");
    list(table, "--set", args_.pins, "KEY=VALUE", "modifier=N; with --roll, roll=N too");
    value(table, "--foundry", args_.foundry, "VERSION", "For --format foundry: 13, or 12");
    packs(table);
    campaign(table);
    repeating(table);

    CLI::App& roll = command(Command::roll, "roll", "Roll dice", "EXPR");
    roll.add_flag("--brief", args_.brief, "Totals only");
    repeating(roll);

    odds_commands();
    campaign_commands();
  }

  std::optional<Arguments> parse(int argc, const char* const* argv) {
    // The words that follow are half typed, and not to be parsed.
    if (argc > 1 && std::string_view(argv[1]) == "--complete") {
      std::cout << completions(usage_of(app_), std::vector<std::string>(argv + 2, argv + argc));
      return std::nullopt;
    }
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
    const bool names_two = args_.command == Command::do_ || args_.command == Command::amend ||
                           args_.command == Command::fight;
    if (names_two && words_.size() > 1) {
      if (words_.size() > 2) {
        refuse(
            "\"{}\" is one word too many. Quote a name that has spaces, join several by commas, "
            "and write a choice as --set KEY=VALUE.",
            words_[2]);
      }
      args_.object = words_.back();
      words_.pop_back();
    }
    const bool names_one = args_.command <= Command::make || args_.command == Command::table ||
                           args_.command == Command::import_ || args_.command == Command::rules ||
                           args_.command == Command::study;
    if (words_.size() > 1 && names_one) {
      refuse("\"{}\" is one word too many. A choice is written --set KEY=VALUE.", words_[1]);
    }
    args_.subject = join(
        words_, args_.command == Command::show || args_.command == Command::export_ ? "," : " ");
    args_.words = words_;
    return std::move(args_);
  }

 private:
  CLI::App& command(Command which, const char* name, const char* summary, const char* subject) {
    CLI::App& sub = *app_.add_subcommand(name, summary);
    sub.preparse_callback([this, which](std::size_t) { args_.command = which; });
    if (subject != nullptr) {
      // A positional's name has no spaces, so a second word goes where its type would.
      const auto names = split(subject, " ");
      sub.add_option(std::string(names.front()), words_)
          ->type_name(std::string(names.size() > 1 ? names.back() : ""));
    }
    value(sub, "--format", args_.format, "FORMAT", format_help(which).c_str());
    value(sub, "-o,--output", args_.output, "FILE", "Write to a file; its ending sets the format");
    sub.footer([this, which] { return help_for(which, words_.empty() ? "" : words_.back()); });
    return sub;
  }

  void play_commands() {
    CLI::App& act = campaign(
        command(Command::do_, "do", "Take an action, or list those there are", "WHO ACTION"));
    answering(act);
    waiving(act);
    seed(act);
    viewing(act);
    packs(act);

    campaign(command(Command::story, "story", "Tell what has happened to someone", "WHO"));

    CLI::App& amend =
        campaign(command(Command::amend, "amend",
                         "Put right an earlier change, and keep the later ones", "WHO CHANGE"));
    list(amend, "--set", args_.pins, "KEY=VALUE", "The answer that it should have had");
    amend.add_flag("--reverse", args_.reverse, "As if it had never happened");
    waiving(amend);

    CLI::App& party =
        campaign(command(Command::party, "party", "Found, change or show a party", "NAME"));
    list(party, "--add", args_.added, "WHO", "Take in some characters");
    list(party, "--remove", args_.removed, "WHO", "Let some go");

    list(campaign(command(Command::calendar, "calendar", "See or set the campaign's date", "GAME")),
         "--set", args_.pins, "KEY=VALUE", "year, month, day, or days to pass");
    list(campaign(command(Command::lore, "lore", "Keep the group's note on a spell or item",
                          "GAME/NAME")),
         "--set", args_.pins, "KEY=VALUE", "note or dice; none removes it");
  }

  void fight_command() {
    CLI::App& fight =
        campaign(command(Command::fight, "fight", "Fight once, or find the odds", "WHO WHO"));
    value(fight, "--trials", args_.trials, "N", "That many fights, and who wins how often");
    answering(fight);
    seed(fight);
    packs(fight);
    threads(fight);
  }

  void odds_commands() {
    CLI::App& odds = campaign(
        command(Command::odds, "odds", "Work out the exact odds of dice or of a rule", "EXPR"));
    odds.add_flag("--brief", args_.brief, "The summary only");
    value(odds, "--depth", args_.depth, "N", "Extra rolls to follow for each exploding die (10)");
    list(odds, "--set", args_.pins, "KEY=VALUE", "For GAME/THING: answer a question in advance");
    value(odds, "--by", args_.by, "KEY", "For GAME/THING: only this value of its sheet");
    packs(odds);

    CLI::App& study = campaign(
        command(Command::study, "study", "Make many, and count how their values fall", "GAME"));
    list(study, "--set", args_.pins, "KEY=VALUE", "Answer a question in advance");
    value(study, "--by", args_.by, "KEY", "Group them by this value of the sheet");
    value(study, "--versus", args_.versus, "PACK", "Show what these house rules change");
    value(study, "--key", args_.key, "KEY", "Only this value, in full");
    value(study, "--count", args_.count, "N", "How many to make (10,000)");
    seed(study);
    packs(study);
    threads(study);
  }

  void threads(CLI::App& sub) {
    value(sub, "--threads", args_.threads, "N", "By default, one on each core");
  }

  void campaign_commands() {
    campaign(command(Command::list, "list", "List or search the campaign's characters", "WORDS"))
        .add_flag("--retired", args_.retired, "Those who are retired");
    campaign(command(Command::log, "log", "List the campaign's changes", nullptr));
    campaign(command(Command::undo, "undo", "Take back the last change, or someone's", "WHO"));
    campaign(command(Command::redo, "redo", "Make it again", nullptr));
    campaign(command(Command::delete_, "delete", "Take someone out of the campaign", "WHO"));
    campaign(
        command(Command::import_, "import", "Add characters, or an exported campaign", "FILE"));
    campaign(
        command(Command::export_, "export", "Write the whole campaign, or some characters", "WHO"));

    CLI::App& rules =
        command(Command::rules, "rules", "See or change the packs and rulings in force", "GAME");
    packs(rules);
    list(rules, "--remove", args_.removed, "PACK", "Take a pack out of force");
    list(rules, "--set", args_.pins, "RULING=VALUE", "Switch a ruling");
    saving(rules, "Make the change; without this, only show it");

    CLI::App& serve = campaign(command(Command::serve, "serve", "Start the web app", nullptr));
    value(serve, "--port", args_.port, "N", "5424 by default; 0 takes a free one");
    serve.add_flag("--no-browser", args_.no_browser, "Only print the address");
    serve.add_flag("--open", args_.open, "If kiai is on that port already, show that one");
    serve.add_flag("--share", args_.share,
                   "Let players' phones join, over a network that you trust");
    value(serve, "--listen", args_.listen, "ADDRESS", "With --share, only on this IPv4 address");
  }

  CLI::App& campaign(CLI::App& sub) {
    value(sub, "--campaign", args_.campaign, "FILE", "Which campaign");
    return sub;
  }

  void saving(CLI::App& sub, const char* about) {
    campaign(sub).add_flag("--save", args_.save, about);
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
    waiving(sub);
    list(sub, "--adjust", args_.adjustments, "KEY=N:REASON", "Add N to a number of the sheet");
  }

  void waiving(CLI::App& sub) {
    list(sub, "--waive", args_.waivers, "RULE=REASON", "Allow what a rule forbids");
  }

  void answering(CLI::App& sub) {
    list(sub, "--set", args_.pins, "KEY=VALUE", "Answer a question in advance");
    sub.add_flag("--ask", args_.ask, "Step by step, with your own dice if you like");
  }

  void making(CLI::App& sub) {
    answering(sub);
    repeating(sub);
    viewing(sub);
    overriding(sub);
    saving(sub, "Keep the result in the campaign");
    sub.add_flag("--blank", args_.blank, "A sheet to fill in by hand, as html or pdf");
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

  CLI::App app_{"kiai makes characters by the book, and keeps the campaign.", "kiai"};
  Arguments args_;
  std::vector<std::string> words_;
};

}  // namespace

std::optional<Arguments> read_arguments(int argc, const char* const* argv) {
  return Parser().parse(argc, argv);
}

}  // namespace kiai::cli

#include "cli/run.hpp"

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <new>

#include "base/words.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "cli/destination.hpp"
#include "cli/export_folder.hpp"
#include "cli/formats.hpp"
#include "cli/options.hpp"
#include "formats/csv.hpp"

namespace kiai::cli {
namespace {

void tell(std::string_view line) { std::cerr << "kiai: " + printable(line) + '\n'; }

void obey_and_write(const Arguments& args) {
  using render::Format;
  const Format format = format_of(args);
  const std::vector<Format> possible = formats_of(args.command);
  const bool taken = std::ranges::count(possible, format) > 0;
  const bool as_files = format == Format::foundry || format == Format::obsidian;
  if (!taken && (as_files || format == Format::gedcom)) {
    refuse("This command cannot write {}. Use {}.", render::list_formats({&format, 1}),
           render::list_formats(possible));
  }
  const std::filesystem::path campaign = campaign_of(args);
  Destination destination(as_files ? std::nullopt : args.output, campaign);
  if (format == Format::pdf && destination.is_terminal())
    refuse("A PDF is no use on a terminal. Add -o sheet.pdf.");

  // A file of CSV is opened in a spreadsheet, and a pipe is read by a program.
  const bool spreadsheet = format == Format::csv && taken && destination.is_file();
  if (spreadsheet) destination.write(formats::kByteOrderMark);
  const auto write = [&](std::string_view text) {
    if (!spreadsheet) return destination.write(text);
    destination.write(formats::for_spreadsheet(text));
  };
  app::Output out(write, tell);
  if (as_files && args.output && args.output != "-") {
    out.take_files = [&](const app::Bundle& bundle) {
      save_bundle(bundle, *args.output, campaign, out);
    };
  }
  const bool colour = destination.is_terminal() && std::getenv("NO_COLOR") == nullptr;
  obey(args, {format, args.brief, colour}, out);
  out.flush();
  destination.commit();
}

}  // namespace

int run(int argc, const char* const* argv) {
  // Both then show as failed writes.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const std::optional<Arguments> args = read_arguments(argc, argv);
    if (!args) return 0;
    obey_and_write(*args);
    return 0;
  } catch (const ClosedPipe&) {
    return 0;
  } catch (const Forbidden& error) {
    tell(fmt::format("{} The GM can allow it with --waive {}=REASON.", error.what(),
                     error.rule->id));
    return 2;
  } catch (const InputError& error) {
    tell(error.what());
    return 2;
  } catch (const std::bad_alloc&) {
    tell("There is not enough memory for that.");
    return 1;
  } catch (const std::exception& error) {
    tell(error.what());
    return 1;
  }
}

}  // namespace kiai::cli

#include "cli/run.hpp"

#include <csignal>
#include <cstdlib>
#include <iostream>

#include "base/words.hpp"
#include "cli/commands.hpp"
#include "cli/destination.hpp"
#include "cli/options.hpp"

namespace kiai::cli {
namespace {

void tell(std::string_view line) { std::cerr << "kiai: " + printable(line) + '\n'; }

}  // namespace

int run(int argc, const char* const* argv) {
  // Both then show as failed writes.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const std::optional<Arguments> args = read_arguments(argc, argv);
    if (!args) return 0;
    Destination destination(args->output);
    const bool colour = destination.is_terminal() && std::getenv("NO_COLOR") == nullptr;
    const render::Format format = format_of(*args);
    if (format == render::Format::pdf && destination.is_terminal())
      refuse("A PDF is no use on a terminal. Add -o sheet.pdf.");
    app::Output out([&](std::string_view text) { destination.write(text); }, tell);
    obey(*args, {format, args->brief, colour}, out);
    out.flush();
    destination.commit();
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
  } catch (const std::exception& error) {
    tell(error.what());
    return 1;
  }
}

}  // namespace kiai::cli

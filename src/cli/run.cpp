#include "cli/run.hpp"

#include <csignal>
#include <cstdlib>
#include <iostream>

#include "app/create.hpp"
#include "app/roll.hpp"
#include "app/show.hpp"
#include "app/tables.hpp"
#include "base/words.hpp"
#include "cli/conversation.hpp"
#include "cli/destination.hpp"
#include "cli/options.hpp"

namespace kiai::cli {
namespace {

void tell(std::string_view line) { std::cerr << "kiai: " + printable(line) + '\n'; }

app::View view_of(const Arguments& args, render::Look look) {
  if (args.explain && args.explain->empty()) refuse("--explain needs a key, such as hp.");
  return {look, args.explain.value_or("")};
}

void create(const Arguments& args, app::Order order, render::Look look, app::Output& out) {
  order.packs = args.packs;
  order.pins = pins_of(args);
  order.overrides = overrides_of(args);
  if (!args.ask) return app::create(order, seed_of(args), count_of(args), view_of(args, look), out);
  if (count_of(args) > 1) refuse("--ask makes one at a time. Leave out --count.");
  app::create_by_asking(order, seed_of(args), view_of(args, look), out,
                        [](Interview& interview) { converse(interview, std::cin, std::cerr); });
}

void make(const Arguments& args, render::Look look, app::Output& out) {
  const bool has_options = !args.pins.empty() || !args.waivers.empty() || !args.packs.empty() ||
                           !args.adjustments.empty() || args.seed || args.count || args.explain ||
                           args.ask || args.brief;
  if (args.subject.empty() && !has_options) return app::list_kinds(look, out);
  const auto slash = args.subject.find('/');
  if (slash == std::string::npos) refuse("Name what to make as GAME/THING. kiai make lists them.");
  create(args, {args.subject.substr(0, slash), args.subject.substr(slash + 1)}, look, out);
}

void table(const Arguments& args, render::Look look, app::Output& out) {
  const app::TableRequest request{args.subject, args.packs, look};
  if (args.roll) {
    return app::roll_on_table(request, {seed_of(args), count_of(args), pins_of(args)}, out);
  }
  if (args.seed || args.count || !args.pins.empty())
    refuse("--seed, --count and --set need --roll.");
  app::print_table(request, out);
}

void obey(const Arguments& args, render::Look look, app::Output& out) {
  switch (args.command) {
    case Command::new_:
      if (args.subject.empty()) refuse("Name a game, as in kiai new oa. kiai --help lists them.");
      return create(args, {args.subject}, look, out);
    case Command::make:
      return make(args, look, out);
    case Command::show:
      return app::show(
          {args.subject, args.packs, overrides_of(args), seed_of(args), view_of(args, look)}, out);
    case Command::table:
      return table(args, look, out);
    case Command::roll:
      return app::roll(
          {args.subject, static_cast<std::uint64_t>(seed_of(args)), count_of(args), look}, out);
  }
}

}  // namespace

int run(int argc, const char* const* argv) {
  std::signal(SIGPIPE, SIG_IGN);
  try {
    const std::optional<Arguments> args = read_arguments(argc, argv);
    if (!args) return 0;
    Destination destination(args->output);
    const bool colour = destination.is_terminal() && std::getenv("NO_COLOR") == nullptr;
    app::Output out([&](std::string_view text) { destination.write(text); }, tell);
    obey(*args, {format_of(*args), args->brief, colour}, out);
    out.flush();
    destination.commit();
    return 0;
  } catch (const ClosedPipe&) {
    return 0;
  } catch (const Quit&) {
    tell("Nothing was made.");
    return 1;
  } catch (const InputError& error) {
    tell(error.what());
    return 2;
  } catch (const std::exception& error) {
    tell(error.what());
    return 1;
  }
}

}  // namespace kiai::cli

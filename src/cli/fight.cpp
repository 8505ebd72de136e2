#include "cli/fight.hpp"

#include <iostream>

#include "app/fight_report.hpp"
#include "cli/conversation.hpp"
#include "cli/long_run.hpp"
#include "cli/options.hpp"

namespace kiai::cli {

void fight(const Context& context) {
  constexpr std::int64_t kMostTrials = 1'000'000'000'000;
  const Arguments& args = context.args;
  if (args.subject.empty() || args.object.empty())
    refuse("A side is empty. Name two, as in kiai fight Jiro,Kiku 3xoa/kappa.");
  if (args.ask && args.trials) refuse("--ask runs one fight. Leave out --trials.");
  app::FightRequest request{.sides = {args.subject, args.object},
                            .options = pins_of(args),
                            .opening = {args.packs, {}, seed_of(args)},
                            .look = context.look};
  if (args.trials) {
    request.trials = whole_number("--trials", *args.trials, 1, kMostTrials);
    request.control = control_of(args);
  }
  bool explained = false;
  const auto ask = [&](Interview& interview) {
    return converse(interview, std::cin, std::cerr, [] {}, std::exchange(explained, true));
  };
  if (args.ask) request.converse = ask;
  app::fight(request, context, context.out);
}

}  // namespace kiai::cli

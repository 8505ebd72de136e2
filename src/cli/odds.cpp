#include "cli/odds.hpp"

#include "app/odds.hpp"
#include "app/rule_odds.hpp"
#include "app/study.hpp"
#include "app/who.hpp"
#include "cli/long_run.hpp"
#include "cli/options.hpp"
#include "games/games.hpp"

namespace kiai::cli {
namespace {

std::string word_of(std::string_view option, const std::optional<std::string>& word) {
  if (word && word->empty()) refuse("{} is empty. Give it a value, or leave it out.", option);
  return word.value_or("");
}

}  // namespace

void odds_command(const Context& context) {
  const Arguments& args = context.args;
  if (std::ranges::none_of(args.words, app::names_rules)) {
    if (args.by || args.campaign || !args.pins.empty() || !args.packs.empty()) {
      refuse(
          "--set, --by, --rules and --campaign are for a game's odds, as in kiai odds oa/birth "
          "--set modifier=10.");
    }
    return app::print_odds({args.words, depth_of(args), context.look}, context.out);
  }
  if (args.words.size() > 1)
    refuse("Name one GAME/THING alone. A choice is written --set KEY=VALUE.");
  if (args.depth) refuse("--depth is for exploding dice. Leave it out.");
  app::print_rule_odds({{args.subject, args.packs, context.look,
                         context.in_campaign() ? &context.binder() : nullptr},
                        pins_of(args),
                        word_of("--by", args.by)},
                       context.out);
}

void study_command(const Context& context) {
  const Arguments& args = context.args;
  const std::string& name = context.subject("a game or GAME/THING, as in kiai study oa --by class");
  const auto slash = name.find('/');
  app::Order order{.game = name.substr(0, slash), .packs = args.packs, .pins = pins_of(args)};
  if (slash != std::string::npos) order.kind = name.substr(slash + 1);
  if (context.in_campaign())
    order.in_force = context.binder().packs_in_force(game_named(order.game));
  app::take_values_from(order,
                        [&](const std::string& who) { return app::one_record(who, context); });
  app::print_study({.order = std::move(order),
                    .by = word_of("--by", args.by),
                    .versus = word_of("--versus", args.versus),
                    .key = word_of("--key", args.key),
                    .count = args.count ? count_of(args) : app::kUsualStudy,
                    .seed = seed_of(args),
                    .control = control_of(args)},
                   context.look, context.out);
}

}  // namespace kiai::cli

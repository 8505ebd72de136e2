#include "cli/play.hpp"

#include <iostream>

#include "app/amend.hpp"
#include "app/listing.hpp"
#include "app/party.hpp"
#include "app/perform.hpp"
#include "app/roster.hpp"
#include "app/story.hpp"
#include "base/words.hpp"
#include "cli/conversation.hpp"
#include "cli/options.hpp"
#include "games/games.hpp"

namespace kiai::cli {
namespace {

app::Id record_named(const Context& context, const std::string& who) {
  return context.binder().find(who, app::kind::kWithSheets).id;
}

std::vector<app::Id> characters_named(const Context& context,
                                      const std::vector<std::string>& lists) {
  std::vector<app::Id> ids;
  const std::string names = join(lists, ",");
  for (const std::string_view who : split(names, ","))
    ids.push_back(context.binder().find(who, {app::kind::kCharacter}).id);
  return ids;
}

}  // namespace

void act(const Context& context) {
  const Arguments& args = context.args;
  if (args.object.empty() && (!args.pins.empty() || !args.waivers.empty() || args.ask))
    refuse("Name an action. kiai do WHO lists them.");
  const auto ask = [](Interview& interview) {
    return converse(interview, std::cin, std::cerr, [] {});
  };
  app::PerformRequest request{
      context.subject("who acts, as in kiai do Jiro rest"),
      {args.object, pins_of(args), overrides_of(args).waivers, seed_of(args)},
      args.packs,
      context.view()};
  if (args.ask) request.converse = ask;
  app::perform(request, context, context.out);
}

void story(const Context& context) {
  const app::Record record = app::one_record(context.subject("whose story"), context);
  app::print_story(record, record.id ? &context.binder() : nullptr, context.look, context.out);
}

void amend(const Context& context) {
  const Arguments& args = context.args;
  const app::Id who = record_named(context, context.subject("whose story to put right"));
  const auto change = to_integer(args.object);
  if (!change) refuse("Give the number of the change. kiai story {} lists them.", args.subject);
  for (const std::string& line :
       app::amend(context.binder(),
                  {who, *change, args.reverse, pins_of(args), overrides_of(args).waivers})) {
    context.say(line);
  }
}

void undo(const Context& context) {
  campaign::Campaign& campaign = context.binder().as_gm();
  const std::string& who = context.args.subject;
  context.say("Undone: " +
              (who.empty() ? campaign.undo() : campaign.undo_for(record_named(context, who))).what);
}

void party(const Context& context) {
  const Arguments& args = context.args;
  app::Binder& binder = context.binder();
  const bool changes = !args.added.empty() || !args.removed.empty();
  if (args.subject.empty() && !changes)
    return app::print_parties(binder, context.look, context.out);
  const std::string& name = context.subject("the party");
  app::Id id = 0;
  for (const campaign::Listed& each : binder.roster({.kinds = {app::kind::kParty}}).entries) {
    if (same_word(each.name, name)) id = each.id;
  }
  if (id == 0 && (args.added.empty() || to_integer(name)))
    id = binder.find(name, {app::kind::kParty}).id;
  if (changes) {
    app::Party now = id != 0 ? *app::party_of(binder.open(id).record) : app::Party{name};
    std::erase_if(now.members, [&](app::Id member) { return !binder.has(member); });
    for (const app::Id leaving : characters_named(context, args.removed)) {
      if (std::erase(now.members, leaving) == 0)
        refuse("{} is not in {}.", binder.stored(leaving).name, now.name);
    }
    std::ranges::copy(characters_named(context, args.added), std::back_inserter(now.members));
    id = app::set_party(binder, id, now.name, now.members);
  }
  app::print([&](const auto& take) { take(binder.open(id).record); },
             {.look = context.look, .campaign = &binder}, context.out);
}

void calendar(const Context& context) {
  const Arguments& args = context.args;
  if (!args.subject.empty() || !args.pins.empty())
    app::set_calendar(context.binder(), args.subject, pins_of(args));
  app::print_calendar(context.binder(), context.look, context.out);
}

void lore(const Context& context) {
  const std::string& subject = context.subject("a game, or GAME/NAME for a spell or an item");
  const auto slash = subject.find('/');
  const Game& game = game_named(subject.substr(0, slash));
  std::optional<std::string> note;
  std::optional<std::string> dice;
  for (const auto& [key, value] : pins_of(context.args)) {
    if (slash == std::string::npos) refuse("Name what the note is on, as {}/NAME.", game.id);
    if (!same_key(key, "note") && !same_key(key, "dice"))
      refuse("kiai lore takes note and dice, and not \"{}\".", key);
    (same_key(key, "note") ? note : dice) = value;
  }
  app::Binder& binder = context.binder();
  const std::string name = subject.substr(slash + 1);
  const std::vector<app::Lore> shown =
      slash == std::string::npos ? app::all_lore(binder, game)
      : note || dice             ? std::vector{app::write_lore(binder, game, name, note, dice)}
                                 : std::vector{app::lore_of(binder, game, name)};
  app::print_lore(shown, context.look, context.out);
}

}  // namespace kiai::cli

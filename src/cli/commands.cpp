#include "cli/commands.hpp"

#include <filesystem>
#include <iostream>

#include "app/draft.hpp"
#include "app/editing.hpp"
#include "app/exports.hpp"
#include "app/files.hpp"
#include "app/pack_clues.hpp"
#include "app/roll.hpp"
#include "app/roster.hpp"
#include "app/show.hpp"
#include "app/tables.hpp"
#include "app/transfer.hpp"
#include "base/words.hpp"
#include "cli/browser.hpp"
#include "cli/conversation.hpp"
#include "cli/fight.hpp"
#include "cli/odds.hpp"
#include "cli/options.hpp"
#include "cli/play.hpp"
#include "games/games.hpp"
#include "server/server.hpp"

namespace kiai::cli {
namespace {

using render::Format;

class Commands : private Context {
 public:
  using Context::Context;

  void obey() {
    switch (args.command) {
      case Command::new_:
        return create({subject("a game, as in kiai new oa. kiai --help lists them")});
      case Command::make:
        return make();
      case Command::resume:
        return interview(
            binder().find(subject("a draft. kiai list shows them"), {app::kind::kDraft}).id);
      case Command::show:
        return show(look);
      case Command::do_:
        return act(*this);
      case Command::fight:
        return fight(*this);
      case Command::story:
        return story(*this);
      case Command::amend:
        return amend(*this);
      case Command::party:
        return party(*this);
      case Command::calendar:
        return calendar(*this);
      case Command::lore:
        return lore(*this);
      case Command::table:
        return table();
      case Command::roll:
        return app::roll(
            {args.subject, static_cast<std::uint64_t>(seed_of(args)), count_of(args), look}, out);
      case Command::odds:
        return odds_command(*this);
      case Command::study:
        return study_command(*this);
      case Command::list:
        return app::print_roster(binder(), args.subject, args.retired, look, out);
      case Command::log:
        return app::print_log(binder(), look, out);
      case Command::undo:
        return undo(*this);
      case Command::redo:
        return say("Redone: " + binder().as_gm().redo().what);
      case Command::delete_:
        return remove();
      case Command::import_:
        return import_file();
      case Command::export_:
        return export_file();
      case Command::rules:
        return app::print_rules(
            binder(), {game_of_rules(), args.packs, args.removed, pins_of(args), args.save}, look,
            out);
      case Command::serve:
        return serve();
    }
  }

 private:
  [[nodiscard]] const Context& context() const { return *this; }

  [[nodiscard]] std::string game_of_rules() const {
    const bool implied = args.subject.empty() && !args.packs.empty();
    return implied ? app::game_of_packs(args.packs) : subject("a game, as in kiai rules oa");
  }

  void create(app::Order order) {
    order.packs = args.packs;
    order.pins = pins_of(args);
    order.overrides = overrides_of(args);
    app::take_values_from(order,
                          [&](const std::string& who) { return app::one_record(who, context()); });
    if (args.blank &&
        (args.ask || args.save || args.seed || args.count || args.brief || args.explain)) {
      refuse("--blank takes only --set, --rules and a format.");
    }
    if (args.ask) {
      if (count_of(args) > 1) refuse("--ask makes one at a time. Leave out --count.");
      app::check_view(view());
      return interview(app::Draft::begin(binder(), order, seed_of(args)));
    }
    if (in_campaign()) order.in_force = binder().packs_in_force(game_named(order.game));
    if (args.blank) return app::print_blank(order, look, out);
    app::create(order, {seed_of(args), count_of(args), args.save ? &binder() : nullptr}, view(),
                out);
  }

  void interview(app::Id id) {
    app::check_view(view());
    app::Draft draft(binder(), id);
    if (!converse(draft.interview(), std::cin, std::cerr, [&] { draft.save(); })) {
      return out.remark(fmt::format("The draft is saved. kiai resume {} goes on with it.", id));
    }
    const app::Record record = draft.keep();
    out.remark(fmt::format("Saved as number {} in {}.", id, binder().as_gm().path().string()));
    app::print([&](const auto& take) { take(record); }, view(), out);
  }

  void make() {
    const bool has_options = !args.pins.empty() || !args.waivers.empty() || !args.packs.empty() ||
                             !args.adjustments.empty() || args.seed || args.count || args.explain ||
                             args.ask || args.brief || args.save || args.blank;
    if (args.subject.empty() && !has_options) return app::list_kinds(look, out);
    const auto slash = args.subject.find('/');
    if (slash == std::string::npos)
      refuse("Name what to make as GAME/THING. kiai make lists them.");
    create({args.subject.substr(0, slash), args.subject.substr(slash + 1)});
  }

  void show(render::Look as) {
    app::show({args.subject,
               {args.packs, overrides_of(args), seed_of(args)},
               {as, view().explain},
               args.save},
              context(), out);
  }

  void table() {
    const app::TableRequest request{args.packs.empty() ? args.subject : game_of_rules(), args.packs,
                                    look, in_campaign() ? &binder() : nullptr};
    if (args.foundry && look.format != Format::foundry) refuse("--foundry needs --format foundry.");
    if (args.roll)
      return app::roll_on_table(request,
                                {seed_of(args), count_of(args), pins_of(args), args.people}, out);
    const bool exported = look.format == Format::foundry || look.format == Format::obsidian;
    if (args.seed || args.count || args.people || (!args.pins.empty() && !exported))
      refuse("--seed, --count, --people and --set need --roll.");
    if (exported)
      return app::export_tables(request, {args.foundry.value_or(""), pins_of(args)}, out);
    app::print_table(request, out);
  }

  void remove() {
    const auto entry = binder().find(subject("whom to delete"),
                                     {app::kind::kCharacter, app::kind::kThing, app::kind::kParty,
                                      app::kind::kDraft, app::kind::kNote});
    say(fmt::format("{} kiai undo takes it back.",
                    app::remove(binder(), entry.id, entry.revision)));
  }

  void import_file() {
    const std::string& file = subject("a file to import");
    const bool is_new = !std::filesystem::exists(campaign_path());
    try {
      say(app::import_text(binder(), app::read_text_file(file, 1024 * app::kMegabyte), file));
    } catch (const InputError&) {
      // The empty campaign would pass for a restored one.
      if (is_new && binder().as_gm().count_changes() == 0) std::filesystem::remove(campaign_path());
      throw;
    }
  }

  void export_file() {
    const render::Look as{args.format || look.format != Format::text ? look.format : Format::json};
    if (!args.subject.empty()) return show(as);
    app::export_everyone(binder(), as.format, out);
  }

  void serve() {
    if (args.listen && !args.share)
      refuse("--listen needs --share. Without it, kiai stays on loopback.");
    if (args.open && args.share) refuse("--open cannot be used with --share.");
    if (const auto running = args.open ? Signpost::read(port_of(args)) : std::nullopt) {
      say(*running);
      out.remark("kiai is running there already.");
      if (!args.no_browser) open_browser(*running);
      return;
    }
    std::optional<Signpost> signpost;
    const server::Serving serving{campaign_path(), port_of(args), args.share, args.listen};
    server::serve(serving, [&](const server::Served& served) {
      if (!args.share) signpost.emplace(serving.port, served.link);
      say(served.link);
      out.flush();
      out.remark(fmt::format("Serving {}. Ctrl-C stops.", campaign_path().string()));
      if (args.share) {
        out.remark(
            "That link is the GM's: open it, keep it to yourself, and invite the players under "
            "Table.");
        out.remark(fmt::format(
            "Their links will begin with {}. This is plain HTTP, for a network that you trust.",
            served.origin));
      }
      // Other users of this machine could read a token in the browser's command line.
      if (!args.no_browser && !args.share) open_browser(served.link);
    });
  }
};

}  // namespace

void obey(const Arguments& args, render::Look look, app::Output& out) {
  Commands(args, look, out).obey();
}

}  // namespace kiai::cli

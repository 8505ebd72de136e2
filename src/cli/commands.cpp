#include "cli/commands.hpp"

#include <cstdlib>
#include <iostream>

#include "app/draft.hpp"
#include "app/editing.hpp"
#include "app/files.hpp"
#include "app/roll.hpp"
#include "app/roster.hpp"
#include "app/show.hpp"
#include "app/tables.hpp"
#include "app/transfer.hpp"
#include "base/words.hpp"
#include "cli/conversation.hpp"
#include "cli/options.hpp"
#include "games/games.hpp"
#include "server/server.hpp"

namespace kiai::cli {
namespace {

using render::Format;

class Commands {
 public:
  Commands(const Arguments& args, render::Look look, app::Output& out)
      : args_(args), look_(look), out_(out) {}

  void obey() {
    switch (args_.command) {
      case Command::new_:
        return create({subject("a game, as in kiai new oa. kiai --help lists them")});
      case Command::make:
        return make();
      case Command::resume:
        return interview(
            binder().find(subject("a draft. kiai list shows them"), {app::kind::kDraft}).id);
      case Command::show:
        return show(look_);
      case Command::table:
        return table();
      case Command::roll:
        return app::roll(
            {args_.subject, static_cast<std::uint64_t>(seed_of(args_)), count_of(args_), look_},
            out_);
      case Command::list:
        return app::print_roster(binder(), args_.subject, args_.retired, look_, out_);
      case Command::log:
        return app::print_log(binder(), look_, out_);
      case Command::undo:
        return say("Undone: " + binder().as_gm().undo().what);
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
            binder(), {subject("a game"), args_.packs, args_.removed, pins_of(args_), args_.save},
            look_, out_);
      case Command::serve:
        return serve();
    }
  }

 private:
  [[nodiscard]] const std::string& subject(std::string_view what) const {
    if (args_.subject.empty()) refuse("Name {}.", what);
    return args_.subject;
  }

  [[nodiscard]] std::filesystem::path campaign_path() const {
    if (args_.campaign && args_.campaign->empty()) refuse("--campaign needs the name of a file.");
    return args_.campaign ? std::filesystem::path(*args_.campaign) : app::Binder::default_path();
  }

  app::Binder& binder() {
    if (!binder_) binder_.emplace(campaign_path(), app::Viewer::gm());
    return *binder_;
  }

  // Otherwise a command reads no campaign, and its seed alone settles its result.
  [[nodiscard]] bool in_campaign() const { return args_.save || args_.campaign; }

  [[nodiscard]] app::View view() const {
    if (args_.explain && args_.explain->empty()) refuse("--explain needs a key, such as hp.");
    return {look_, args_.explain.value_or("")};
  }

  void say(const std::string& line) {
    Node message{Node::Map()};
    message.set("message", {line});
    out_.buffer() += look_.format == Format::json ? app::to_json(message) : printable(line) + '\n';
  }

  void create(app::Order order) {
    order.packs = args_.packs;
    order.pins = pins_of(args_);
    order.overrides = overrides_of(args_);
    if (args_.blank &&
        (args_.ask || args_.save || args_.seed || args_.count || args_.brief || args_.explain)) {
      refuse("--blank takes only --set, --rules and a format.");
    }
    if (args_.ask) {
      if (count_of(args_) > 1) refuse("--ask makes one at a time. Leave out --count.");
      app::check_view(view());
      return interview(app::Draft::begin(binder(), order, seed_of(args_)));
    }
    if (in_campaign()) order.in_force = binder().packs_in_force(game_named(order.game));
    if (args_.blank) return app::print_blank(order, look_, out_);
    app::create(order, {seed_of(args_), count_of(args_), args_.save ? &binder() : nullptr}, view(),
                out_);
  }

  void interview(app::Id id) {
    app::check_view(view());
    app::Draft draft(binder(), id);
    if (!converse(draft.interview(), std::cin, std::cerr, [&] { draft.save(); })) {
      return out_.remark(fmt::format("The draft is saved. kiai resume {} goes on with it.", id));
    }
    const app::Record record = draft.keep();
    out_.remark(fmt::format("Saved as number {} in {}.", id, binder().as_gm().path().string()));
    app::print([&](const auto& take) { take(record); }, view(), out_);
  }

  void make() {
    const bool has_options = !args_.pins.empty() || !args_.waivers.empty() ||
                             !args_.packs.empty() || !args_.adjustments.empty() || args_.seed ||
                             args_.count || args_.explain || args_.ask || args_.brief ||
                             args_.save || args_.blank;
    if (args_.subject.empty() && !has_options) return app::list_kinds(look_, out_);
    const auto slash = args_.subject.find('/');
    if (slash == std::string::npos)
      refuse("Name what to make as GAME/THING. kiai make lists them.");
    create({args_.subject.substr(0, slash), args_.subject.substr(slash + 1)});
  }

  void show(render::Look look) {
    app::show(
        {args_.subject,
         args_.packs,
         overrides_of(args_),
         seed_of(args_),
         {look, view().explain},
         args_.save},
        [&]() -> app::Binder& { return binder(); }, out_);
  }

  void table() {
    const app::TableRequest request{args_.subject, args_.packs, look_,
                                    in_campaign() ? &binder() : nullptr};
    if (args_.roll)
      return app::roll_on_table(request, {seed_of(args_), count_of(args_), pins_of(args_)}, out_);
    if (args_.seed || args_.count || !args_.pins.empty())
      refuse("--seed, --count and --set need --roll.");
    app::print_table(request, out_);
  }

  void remove() {
    const auto entry = binder().find(
        subject("whom to delete"),
        {app::kind::kCharacter, app::kind::kThing, app::kind::kDraft, app::kind::kNote});
    say(fmt::format("{} kiai undo takes it back.",
                    app::remove(binder(), entry.id, entry.revision)));
  }

  void import_file() {
    const std::string& file = subject("a file to import");
    say(app::import_text(binder(), app::read_text_file(file, 1024 * app::kMegabyte), file));
  }

  void export_file() {
    const render::Look look{args_.format || look_.format != Format::text ? look_.format
                                                                         : Format::json};
    if (!args_.subject.empty()) return show(look);
    require_format(look.format, "A whole campaign", {Format::json});
    app::export_campaign(binder(), out_);
  }

  void serve() {
    server::serve(campaign_path(), port_of(args_), [&](const std::string& address) {
      say(address);
      out_.flush();
      out_.remark(fmt::format("Serving {}. Ctrl-C stops.", campaign_path().string()));
      if (!args_.no_browser) open_browser(address);
    });
  }

  // The address is kiai's own, so it is safe in a command.
  static void open_browser(const std::string& address) {
    if (std::getenv("DISPLAY") == nullptr && std::getenv("WAYLAND_DISPLAY") == nullptr) return;
    std::ignore =
        std::system(fmt::format("xdg-open {} </dev/null >/dev/null 2>&1 &", address).c_str());
  }

  const Arguments& args_;
  render::Look look_;
  app::Output& out_;
  std::optional<app::Binder> binder_;
};

}  // namespace

void obey(const Arguments& args, render::Look look, app::Output& out) {
  Commands(args, look, out).obey();
}

}  // namespace kiai::cli

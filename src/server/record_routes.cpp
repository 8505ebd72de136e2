#include "app/files.hpp"
#include "app/forms.hpp"
#include "app/muster.hpp"
#include "app/public_fight.hpp"
#include "app/story.hpp"
#include "app/views.hpp"
#include "base/words.hpp"
#include "games/games.hpp"
#include "server/route.hpp"
#include "server/sharing.hpp"

namespace kiai::server {
namespace {

using render::Format;

struct FormPost {
  std::string game;
  app::Id revision = 0;
  std::vector<Pin> values;
  std::vector<app::Relative> relatives;  // of a copy from paper
  bool save = false;
};
BOOST_DESCRIBE_STRUCT(FormPost, (), (game, revision, values, relatives, save))

struct Deletion {
  app::Id revision = 0;
};
BOOST_DESCRIBE_STRUCT(Deletion, (), (revision))

Response roster(const Call& call) {
  if (call.by_player() && call.query("kind") == app::kind::kFight) {
    return json(call.sharing->open_steps.with(
        [&](app::OpenSteps& open) { return app::public_fights(call.binder, open); }));
  }
  campaign::Query query{
      .kinds = {app::kind::kCharacter, app::kind::kThing, app::kind::kParty, app::kind::kDraft},
      .game = call.query("game"),
      .words = call.query("q"),
      .retired = call.query("retired", {0, 1}, 0) == 1,
      .offset = call.query("offset", {0, 100'000'000}, 0),
      .limit = call.query("limit", {0, 500}, 50)};
  if (!call.query("kind").empty()) query.kinds = {call.query("kind")};
  campaign::Page page = call.binder.roster(std::move(query));
  if (call.query("can_fight", {0, 1}, 0) == 1)
    std::erase_if(page.entries, [&](auto& it) { return !app::can_fight(call.binder, it.id); });
  return json(page);
}

Response patch(const Call& call) {
  app::patch(call.binder, call.id, call.body<app::Patch>());
  return json(app::view_record(call.binder, call.id));
}

Response form(const Call& call) {
  const auto post = call.body<FormPost>();
  if (post.save) app::save_form(call.binder, call.id, post.revision, post.values);
  app::Record record = call.binder.open(call.id).record;
  std::vector<Prompt> fields =
      app::revise(record, post.save ? std::vector<Pin>() : post.values, app::fresh_seed());
  app::FormView view = app::view_form(record, std::move(fields));
  if (post.save) view.id = call.id;
  return json(view);
}

Response paper(const Call& call) {
  const auto post = call.body<FormPost>();
  const Game& game = game_named(post.game);
  auto [record, fields] = app::copy_from_paper(
      app::load_ruleset(game, call.binder.packs_in_force(game)), post.values, app::fresh_seed());
  app::set_relatives(record, post.relatives);
  app::FormView view = app::view_form(record, std::move(fields));
  if (post.save) {
    app::require_sound(view.fields);
    view.id = app::add_record(call.binder, record);
  }
  return json(view);
}

std::string printed(const Call& call, const std::vector<app::Id>& ids, render::Look look) {
  const auto records = [&](const auto& take) {
    for (const app::Id id : ids) {
      app::Record record = call.binder.open(id).record;
      if (look.format == Format::json) app::add_story(call.binder, record);
      take(record);
    }
  };
  return app::captured([&](app::Output& out) { app::print(records, {look}, out); });
}

Response file(const Call& call) {
  return {.body = printed(call, {call.id}, {Format::json}),
          .download = app::file_stem(call.binder.stored(call.id).name) + ".json"};
}

Response print(const Call& call) {
  constexpr std::size_t kMostSheets = 500;
  Response response{.type = "text/html; charset=utf-8", .own_styles = true};
  if (const std::string game = call.query("blank"); !game.empty()) {
    const app::Order order{.game = game, .in_force = call.binder.packs_in_force(game_named(game))};
    response.body =
        app::captured([&](app::Output& out) { app::print_blank(order, {Format::html}, out); });
    return response;
  }
  const std::string list = call.query("ids");
  std::vector<app::Id> ids;
  for (const std::string_view id : split(list, ",")) ids.push_back(to_integer(id).value_or(0));
  if (ids.empty() || ids.size() > kMostSheets) refuse("Give 1 to {} ids to print.", kMostSheets);
  response.body = printed(call, ids, {Format::html, call.query("brief", {0, 1}, 0) == 1});
  return response;
}

constexpr auto kRecordRoutes = std::to_array<Route>({
    {"GET", "roster", roster, Access::players},
    {"GET", "records/#",
     [](const Call& call) { return json(app::view_record(call.binder, call.id)); },
     Access::players},
    {"POST", "records/#", patch, Access::players},
    {"POST", "records/#/form", form, Access::players},
    {"GET", "records/#/explain",
     [](const Call& call) {
       return json(app::explain(call.binder.open(call.id).record, call.query("key")));
     },
     Access::players},
    {"POST", "records/#/duplicate",
     [](const Call& call) {
       return json(app::view_record(call.binder, app::duplicate(call.binder, call.id)));
     }},
    {"POST", "records/#/delete",
     [](const Call& call) {
       return json("message", app::remove(call.binder, call.id, call.body<Deletion>().revision));
     },
     Access::players},
    {"GET", "records/#/file", file},
    {"POST", "paper", paper, Access::players},
    {"GET", "notes/#", [](const Call& call) { return json(app::read_note(call.binder, call.id)); }},
    {"POST", "notes",
     [](const Call& call) {
       return json(app::save_note(call.binder, call.body<app::NoteView>()));
     }},
    {"GET", "print", print, Access::players, Lane::slow},
});

}  // namespace

std::span<const Route> record_routes() { return kRecordRoutes; }

}  // namespace kiai::server

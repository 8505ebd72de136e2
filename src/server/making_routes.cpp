#include "app/draft.hpp"
#include "app/moves.hpp"
#include "app/people.hpp"
#include "app/public.hpp"
#include "app/views.hpp"
#include "app/who.hpp"
#include "games/games.hpp"
#include "render/html.hpp"
#include "server/route.hpp"

namespace kiai::server {
namespace {

using app::InterviewView;
using app::Move;

struct OrderPost {
  std::string game;
  std::string kind = std::string(Kind::kCharacter);
  std::vector<Pin> pins;
  int count = 1;
  std::optional<std::int64_t> seed;
  bool save = false;
};
BOOST_DESCRIBE_STRUCT(OrderPost, (), (game, kind, pins, count, seed, save))

struct Result {
  std::optional<app::Id> id;
  std::string name;
  std::int64_t seed = 0;
  std::string html, block;
  bool one_line = false;
};
BOOST_DESCRIBE_STRUCT(Result, (), (id, name, seed, html, block, one_line))

struct MovePost {
  app::Id revision = 0;
  Move action{};
  std::string value;
};
BOOST_DESCRIBE_STRUCT(MovePost, (), (revision, action, value))

struct DraftView : InterviewView {
  app::Id id = 0, revision = 0;
  std::string game, kind;
  std::string html;
  bool kept = false;
};
BOOST_DESCRIBE_STRUCT(DraftView, (InterviewView), (id, revision, game, kind, html, kept))

struct PeoplePost {
  std::string game;
  std::vector<Crowd> people;
  std::optional<std::int64_t> seed;
  bool save = false;
};
BOOST_DESCRIBE_STRUCT(PeoplePost, (), (game, people, seed, save))

struct PeopleView {
  std::int64_t seed = 0;
  std::vector<Result> results;
};
BOOST_DESCRIBE_STRUCT(PeopleView, (), (seed, results))

Result result_of(const app::Record& record) {
  const Sheet sheet = record.sheet(Sheet::Detail::illustrated);
  Result result{record.id, sheet.title, record.seed};
  render::sheet_html(result.html, sheet);
  render::block_html(result.block, sheet);
  result.one_line = sheet.one_line;
  return result;
}

app::Order order_of(const Call& call, const OrderPost& post) {
  // A monster's numbers are the GM's.
  if (call.by_player() && !maker_named(game_named(post.game), post.kind).is_character())
    throw campaign::GmOnly("make anything but a character");
  app::Order order{.game = post.game,
                   .kind = post.kind,
                   .pins = post.pins,
                   .in_force = call.binder.packs_in_force(game_named(post.game))};
  std::erase_if(order.pins, [](const Pin& pin) { return pin.value.empty(); });
  app::take_values_from(order, [&](const std::string& who) {
    return call.binder.open(call.binder.find(who, {app::kind::kCharacter}).id).record;
  });
  return order;
}

Response choices(const Call& call) {
  OrderPost post{call.query("game")};
  if (!call.query("kind").empty()) post.kind = call.query("kind");
  return json("fields", app::pin_fields(order_of(call, post)));
}

Response make(const Call& call) {
  const int most = call.by_player() ? 10 : 100;
  const auto post = call.body<OrderPost>();
  if (post.count < 1 || post.count > most) refuse("Make 1 to {} at a time.", most);
  const app::Workshop workshop(order_of(call, post));
  const app::Batch batch{post.seed.value_or(app::fresh_seed()), post.count,
                         post.save ? &call.binder : nullptr};
  std::vector<Result> results;
  app::make_records(workshop, batch, /*with_history=*/false)([&](const app::Record& record) {
    results.push_back(result_of(record));
    return true;
  });
  return json("results", results);
}

Response people(const Call& call) {
  const auto post = call.body<PeoplePost>();
  PeopleView view{post.seed.value_or(app::fresh_seed())};
  std::vector<app::Record> made =
      app::make_people(order_of(call, {post.game}), post.people, view.seed);
  if (post.save) {
    call.binder.as_gm().change("Make the people of an event", [&](campaign::Edit& edit) {
      for (app::Record& record : made) record.id = call.binder.add(edit, record).id;
    });
  }
  std::ranges::transform(made, std::back_inserter(view.results), result_of);
  return json(view);
}

Response view(const Call& call, app::Draft& draft, bool kept = false) {
  DraftView view{app::interview_for(call.binder.viewer(), draft.interview()),
                 draft.entry().id,
                 draft.entry().revision,
                 draft.file().game,
                 draft.file().kind,
                 draft.preview(),
                 kept};
  if (view.question && view.question->kind == Prompt::Kind::text)
    view.question->suggestion = draft.fresh_suggestion();
  return json(view);
}

Response begin_draft(const Call& call) {
  const auto post = call.body<OrderPost>();
  app::Draft draft(call.binder, app::Draft::begin(call.binder, order_of(call, post),
                                                  post.seed.value_or(app::fresh_seed())));
  return view(call, draft);
}

Response resume(const Call& call) {
  app::Draft draft(call.binder, call.id);
  return view(call, draft);
}

Response move(const Call& call) {
  const auto [revision, action, value] = call.body<MovePost>();
  app::Draft draft(call.binder, call.id);
  campaign::require_revision(draft.entry(), revision);
  if (action == Move::keep) {
    draft.keep();
    return view(call, draft, /*kept=*/true);
  }
  make_move(draft.interview(), action, value);
  if (call.by_player()) app::pass_the_gms_questions(draft.interview());
  draft.save();
  return view(call, draft);
}

constexpr auto kMakingRoutes = std::to_array<Route>({
    {"GET", "choices", choices, Access::players},
    {"POST", "make", make, Access::players},
    {"POST", "people", people},
    {"POST", "drafts", begin_draft, Access::players},
    {"GET", "drafts/#", resume, Access::players},
    {"POST", "drafts/#", move, Access::players},
});

}  // namespace

std::span<const Route> making_routes() { return kMakingRoutes; }

}  // namespace kiai::server

#include "app/draft.hpp"
#include "app/views.hpp"
#include "games/games.hpp"
#include "render/html.hpp"
#include "server/route.hpp"

namespace kiai::server {
namespace {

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
};
BOOST_DESCRIBE_STRUCT(Result, (), (id, name, seed, html, block))

BOOST_DEFINE_ENUM_CLASS(Action, answer, suggest, edit, part, finish, back, reopen, keep)

struct Move {
  app::Id revision = 0;
  Action action{};
  std::string value;
};
BOOST_DESCRIBE_STRUCT(Move, (), (revision, action, value))

struct DraftView {
  app::Id id = 0, revision = 0;
  std::string game, kind;
  std::optional<Prompt> question, rolled;
  std::string html;
  bool kept = false;
  std::vector<Answered> steps;
};
BOOST_DESCRIBE_STRUCT(DraftView, (),
                      (id, revision, game, kind, question, rolled, html, kept, steps))

app::Order order_of(const Call& call, const OrderPost& post) {
  app::Order order{.game = post.game,
                   .kind = post.kind,
                   .pins = post.pins,
                   .in_force = call.binder.packs_in_force(game_named(post.game))};
  std::erase_if(order.pins, [](const Pin& pin) { return pin.value.empty(); });
  return order;
}

Response choices(const Call& call) {
  OrderPost post{call.query("game")};
  if (!call.query("kind").empty()) post.kind = call.query("kind");
  return json("fields", app::pin_fields(order_of(call, post)));
}

Response make(const Call& call) {
  constexpr int kMostAtOnce = 100;
  const auto post = call.body<OrderPost>();
  if (post.count < 1 || post.count > kMostAtOnce) refuse("Make 1 to {} at a time.", kMostAtOnce);
  const app::Workshop workshop(order_of(call, post));
  const app::Batch batch{post.seed.value_or(app::fresh_seed()), post.count,
                         post.save ? &call.binder : nullptr};
  std::vector<Result> results;
  app::make_records(workshop, batch, /*with_history=*/false)([&](const app::Record& record) {
    const Sheet sheet = record.sheet(Sheet::Detail::illustrated);
    Result& result = results.emplace_back(Result{record.id, sheet.title, record.seed});
    render::sheet_html(result.html, sheet);
    render::block_html(result.block, sheet);
    return true;
  });
  return json("results", results);
}

Response view(app::Draft& draft, bool kept = false) {
  const Interview& interview = draft.interview();
  DraftView view{.id = draft.entry().id,
                 .revision = draft.entry().revision,
                 .game = draft.file().game,
                 .kind = draft.file().kind,
                 .html = draft.preview(),
                 .kept = kept,
                 .steps = interview.steps()};
  if (interview.open() != nullptr) view.question = *interview.open();
  if (view.question && view.question->kind == Prompt::Kind::text)
    view.question->suggestion = draft.fresh_suggestion();
  // A roll is not shown before it is made.
  if (view.question && view.question->kind == Prompt::Kind::roll) view.question->suggestion.clear();
  if (const auto& last = interview.just_answered(); last && last->kind == Prompt::Kind::roll)
    view.rolled = last;
  return json(view);
}

Response begin(const Call& call) {
  const auto post = call.body<OrderPost>();
  app::Draft draft(call.binder, app::Draft::begin(call.binder, order_of(call, post),
                                                  post.seed.value_or(app::fresh_seed())));
  return view(draft);
}

Response resume(const Call& call) {
  app::Draft draft(call.binder, call.id);
  return view(draft);
}

Response move(const Call& call) {
  const auto [revision, action, value] = call.body<Move>();
  app::Draft draft(call.binder, call.id);
  campaign::require_revision(draft.entry(), revision);
  Interview& interview = draft.interview();
  switch (action) {
    case Action::answer:
      interview.answer(value);
      break;
    case Action::suggest:
      interview.take_suggestion();
      break;
    case Action::edit:
      interview.edit(value);
      break;
    case Action::part:
      interview.finish_part();
      break;
    case Action::finish:
      interview.finish();
      break;
    case Action::reopen:
      interview.reopen(value);
      break;
    case Action::back:
      if (!interview.back()) refuse("This is the first question.");
      break;
    case Action::keep:
      draft.keep();
      return view(draft, /*kept=*/true);
  }
  draft.save();
  return view(draft);
}

constexpr auto kRoutes = std::to_array<Route>({
    {"GET", "choices", choices},
    {"POST", "make", make},
    {"POST", "drafts", begin},
    {"GET", "drafts/#", resume},
    {"POST", "drafts/#", move},
});

}  // namespace

std::span<const Route> making_routes() { return kRoutes; }

}  // namespace kiai::server

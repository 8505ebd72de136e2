#include "app/players.hpp"
#include "app/public.hpp"
#include "render/qr_code.hpp"
#include "server/route.hpp"
#include "server/sharing.hpp"

// Who is at the shared table.
namespace kiai::server {
namespace {

struct PlayerView {
  std::string name;
  bool invited = false;
  bool online = false;
};
BOOST_DESCRIBE_STRUCT(PlayerView, (), (name, invited, online))

struct PlayerPost {
  std::string name;
};
BOOST_DESCRIBE_STRUCT(PlayerPost, (), (name))

struct InvitationView {
  std::string name, link, qr;
};
BOOST_DESCRIBE_STRUCT(InvitationView, (), (name, link, qr))

Sharing& sharing_of(const Call& call) {
  if (call.sharing == nullptr)
    refuse("This campaign is not shared. Start kiai serve with --share, and its --campaign.");
  return *call.sharing;
}

Response players(const Call& call) {
  std::vector<PlayerView> views;
  for (const auto& [name, digest] : app::players_of(call.binder))
    views.push_back({name, !digest.empty(), call.sharing && call.sharing->events.is_online(name)});
  return json("players", views);
}

Response invite(const Call& call) {
  Sharing& sharing = sharing_of(call);
  const auto [name, token] = sharing.guests.invite(call.binder, call.body<PlayerPost>().name);
  sharing.events.close_those_of(name);
  const std::string link = fmt::format("{}/join/{}", sharing.origin, token);
  return json(InvitationView{name, link, render::qr_code(link)});
}

// Also while the table is not shared, so that a lost phone need not wait for the next evening.
Response revoke(const Call& call) {
  const std::string typed = call.body<PlayerPost>().name;
  const std::string name = call.sharing != nullptr ? call.sharing->guests.revoke(call.binder, typed)
                                                   : app::revoke(call.binder, typed);
  if (call.sharing != nullptr) call.sharing->events.close_those_of(name);
  return json("message", fmt::format("The link of {} no longer works.", name));
}

Response events(const Call& call) {
  Sharing& sharing = sharing_of(call);
  const auto opened = std::make_shared<const Stream*>();
  const auto open = [&sharing, opened, viewer = call.binder.viewer(),
                     token = call.request.token](const auto& stream) {
    *opened = stream.get();
    sharing.events.open(viewer, stream);
    // The token may have been revoked since it was looked at.
    if (!sharing.guests.viewer_of(token)) stream->close();
  };
  return {.type = "text/event-stream", .on_open = open, .on_close = [&sharing, opened] {
            sharing.events.closed(*opened);
          }};
}

constexpr auto kTableRoutes = std::to_array<Route>({
    {"GET", "players", players},
    {"POST", "players", invite},
    {"POST", "players/revoke", revoke},
    {"GET", "cards", [](const Call& call) { return json("cards", app::public_cards(call.binder)); },
     Access::players},
    {"GET", "events", events, Access::players},
});

}  // namespace

std::span<const Route> table_routes() { return kTableRoutes; }

}  // namespace kiai::server

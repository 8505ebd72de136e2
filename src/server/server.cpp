#include "server/server.hpp"

#include <cstdlib>

#include "app/files.hpp"
#include "base/words.hpp"
#include "render/html.hpp"
#include "server/network.hpp"
#include "server/route.hpp"
#include "server/sharing.hpp"
#include "server/shelf.hpp"

namespace kiai::server {
namespace {

struct Refusal {
  std::string error;
  std::string rule;  // that the GM could waive
};
BOOST_DESCRIBE_STRUCT(Refusal, (), (error, rule))

Response page_file(const Request& request) {
  const std::string name = request.path.empty() ? "index.html" : request.path.front();
  const auto embedded =
      request.method == "GET" && request.path.size() <= 1 ? render::web_file(name) : std::nullopt;
  if (!embedded) return error_response(404, "There is no such page.");
  const char* type = name.ends_with(".js")    ? "text/javascript; charset=utf-8"
                     : name.ends_with(".css") ? "text/css; charset=utf-8"
                     : name.ends_with(".svg") ? "image/svg+xml"
                                              : "text/html; charset=utf-8";
  // For work on the page, which then needs no new build of the program.
  const char* folder = std::getenv("KIAI_WEB");
  if (folder == nullptr) return {.type = type, .body = std::string(*embedded)};
  return {.type = type,
          .body = app::read_file(std::filesystem::path(folder) / name, 16 * app::kMegabyte)};
}

struct Match {
  const Route* route = nullptr;
  app::Id id = 0;
};

bool matches(const Route& route, const Request& request, app::Id& id) {
  const auto steps = split(route.pattern, "/");
  if (route.method != request.method || steps.size() + 1 != request.path.size()) return false;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const auto number = steps[i] == "#" ? to_integer(request.path[i + 1]) : std::nullopt;
    if (!number && steps[i] != request.path[i + 1]) return false;
    id = number.value_or(id);
  }
  return true;
}

bool is_under(const Request& request, std::string_view first) {
  return !request.path.empty() && request.path.front() == first;
}

Match route_for(const Request& request) {
  for (const Route& route : all_routes()) {
    if (app::Id id = 0; is_under(request, "api") && matches(route, request, id))
      return {&route, id};
  }
  return {};
}

bool is_joining(const Request& request) {
  return request.method == "GET" && request.path.size() == 2 && is_under(request, "join");
}

std::optional<app::Viewer> viewer_for(const Request& request, const Sharing* sharing) {
  if (sharing == nullptr) return app::Viewer::gm();
  return sharing->guests.viewer_of(is_joining(request) ? request.path.back() : request.token);
}

// The same whatever was asked for, and whatever was wrong with the token.
Response turn_away(const Request& request) {
  const std::string advice = "This table is by invitation. Ask your GM for a new link.";
  if (is_under(request, "api")) return error_response(401, advice);
  return {.status = 401,
          .type = "text/html; charset=utf-8",
          .body = fmt::format("<!doctype html><html lang=\"en\"><title>kiai</title>"
                              "<meta name=\"viewport\" content=\"width=device-width\">"
                              "<meta name=\"color-scheme\" content=\"light dark\">"
                              "<main style=\"font: 1.2rem system-ui; margin: 3rem 1rem; "
                              "text-align: center\"><h1>kiai</h1><p>{}</p></main></html>",
                              advice),
          .own_styles = true};
}

Response call_api(const Request& request, const app::Viewer& viewer, Shelf shelf,
                  Sharing* sharing) {
  const auto [route, id] = route_for(request);
  if (route == nullptr) return error_response(404, "There is no such route.");
  if (viewer.player && route->access != Access::players) throw campaign::GmOnly();
  // Only the first campaign is shared, and a player has no other.
  const auto named = request.query.find("campaign");
  const auto path =
      shelf.path_of(named == request.query.end() || viewer.player ? "" : named->second);
  if (path != shelf.path_of("")) sharing = nullptr;
  // Opened anew for each request, it is always the file that is there now.
  app::Binder binder(path, viewer);
  Response response = route->answer({request, shelf, binder, id, sharing});
  if (sharing != nullptr) sharing->events.announce(binder.news());
  return response;
}

// Turns what `respond` throws into a refusal.
Response explaining(const app::Viewer& viewer, FunctionRef<Response()> respond) {
  try {
    return respond();
  } catch (const campaign::GmOnly& error) {
    return error_response(403, error.what());
  } catch (const campaign::NotFound& error) {
    return error_response(404, error.what());
  } catch (const campaign::Conflict& error) {
    return error_response(409, error.what());
  } catch (const Forbidden& error) {
    Response response = json(Refusal{printable(error.what()), std::string(error.rule->id)});
    response.status = 400;
    return response;
  } catch (const InputError& error) {
    return error_response(400, error.what());
  } catch (const std::exception& error) {
    // It may name the GM's files.
    return error_response(500, viewer.player
                                   ? "The GM's computer could not do that. Nothing is lost."
                                   : error.what());
  }
}

}  // namespace

std::span<const Route> all_routes() {
  static const std::vector<Route> all = [] {
    std::vector<Route> joined;
    for (const auto routes :
         {record_routes(), making_routes(), action_routes(), play_routes(), fight_routes(),
          campaign_routes(), screen_routes(), odds_routes(), export_routes(), table_routes()})
      joined.insert(joined.end(), routes.begin(), routes.end());
    return joined;
  }();
  return all;
}

Response error_response(int status, const std::string& message) {
  Response response = json("error", printable(message));
  response.status = status;
  return response;
}

std::string Call::query(const std::string& key) const {
  const auto found = request.query.find(key);
  return found == request.query.end() ? "" : std::string(as_utf8(found->second, key));
}

int Call::query(const std::string& key, Range range, int otherwise) const {
  if (query(key).empty()) return otherwise;
  const auto number = to_integer(query(key));
  if (!number || *number < range.low || *number > range.high)
    refuse("{} is a whole number in {}.", key, range.str());
  return static_cast<int>(*number);
}

Site::Site(std::filesystem::path campaign, bool shared) : campaign_(std::move(campaign)) {
  app::Binder binder(campaign_, app::Viewer::gm());
  if (shared) sharing_ = std::make_unique<Sharing>(binder);
}

Site::~Site() = default;

std::variant<Pass, Response> Site::admit(const Request& head) {
  const std::optional<app::Viewer> viewer = viewer_for(head, sharing());
  if (!viewer) return turn_away(head);
  const Route* route = route_for(head).route;
  return Pass{viewer->player.value_or(""), route != nullptr ? route->lane : Lane::usual,
              !viewer->player};
}

Response Site::answer(const Request& request) {
  // Again, as a token may be revoked while a request waits for its turn.
  const std::optional<app::Viewer> viewer = viewer_for(request, sharing());
  if (!viewer) return turn_away(request);
  // The token leaves the address bar, where it could be seen or passed on.
  if (is_joining(request))
    return {.status = 303, .location = "/", .token = sharing_ ? request.path.back() : ""};
  return explaining(*viewer, [&] {
    return is_under(request, "api") ? call_api(request, *viewer, Shelf(campaign_), sharing())
                                    : page_file(request);
  });
}

void serve(const Serving& serving, const std::function<void(const Served&)>& ready) {
  constexpr const char* kLoopback = "127.0.0.1";
  constexpr const char* kEverywhere = "0.0.0.0";
  const std::string address = serving.shared ? serving.address.value_or(kEverywhere) : kLoopback;
  const bool everywhere = address == kEverywhere;
  const std::string for_players = everywhere ? likeliest_address(own_addresses()) : address;
  Site site(serving.campaign, serving.shared);
  serve_http({address, serving.port, serving.shared}, site, [&](int port) {
    // The GM's own token need not cross the network.
    Served served{fmt::format("http://{}:{}/", everywhere ? kLoopback : address, port)};
    if (Sharing* sharing = site.sharing()) {
      served.link += "join/" + sharing->guests.gm_token();
      served.origin = sharing->origin = fmt::format("http://{}:{}", for_players, port);
    }
    ready(served);
  });
}

}  // namespace kiai::server

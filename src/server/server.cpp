#include "server/server.hpp"

#include <cstdlib>

#include "app/files.hpp"
#include "base/words.hpp"
#include "render/html.hpp"
#include "server/route.hpp"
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

Response call_api(const std::filesystem::path& first, const Request& request) {
  for (const auto routes : {record_routes(), making_routes(), play_routes(), fight_routes(),
                            campaign_routes(), screen_routes(), odds_routes(), export_routes()}) {
    for (const Route& route : routes) {
      if (app::Id id = 0; matches(route, request, id)) {
        Shelf shelf(first);
        const auto named = request.query.find("campaign");
        // Opened anew for each request, it is always the file that is there now.
        app::Binder binder(shelf.path_of(named == request.query.end() ? "" : named->second),
                           app::Viewer::gm());
        return route.answer({request, shelf, binder, id});
      }
    }
  }
  return error_response(404, "There is no such route.");
}

}  // namespace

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

Response respond(const std::filesystem::path& campaign, const Request& request) {
  try {
    return !request.path.empty() && request.path.front() == "api" ? call_api(campaign, request)
                                                                  : page_file(request);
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
    return error_response(500, error.what());
  }
}

void serve(const std::filesystem::path& campaign, int port,
           const std::function<void(const std::string&)>& listening) {
  const app::Binder checked(campaign,
                            app::Viewer::gm());  // a file that is no campaign is refused at once
  serve_http(
      port, [&](const Request& request) { return respond(campaign, request); },
      [&](int taken) { listening(fmt::format("http://127.0.0.1:{}/", taken)); });
}

}  // namespace kiai::server

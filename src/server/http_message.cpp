#include "server/http_message.hpp"

#include <optional>

#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <fmt/format.h>

#include "base/words.hpp"

namespace kiai::server {
namespace {

using boost::beast::http::field;

// A browser does not keep cookies apart by port.
std::string cookie_name(const Listening& where) { return fmt::format("kiai-{}", where.port); }

// Another site can aim a browser at this port, or a name of its own at this address. It cannot
// forge these headers, and a browser sends it no token.
std::optional<Response> refuse_foreign(const Incoming& request, const Listening& where) {
  const auto is_ours = [&](std::string_view host) {
    const std::string ending = where.port == 80 ? "" : ':' + std::to_string(where.port);
    return where.shared || host == "127.0.0.1" + ending || host == "localhost" + ending;
  };
  const std::string_view host = request[field::host];
  const std::string_view origin = request[field::origin];
  const std::string_view site = request["Sec-Fetch-Site"];
  const bool from_elsewhere = (!origin.empty() && origin != "http://" + std::string(host)) ||
                              (!site.empty() && site != "same-origin" && site != "none" &&
                               request.target().starts_with("/api"));
  if (!is_ours(host) || from_elsewhere)
    return error_response(403, "kiai answers only its own page.");
  // A form on another site cannot send this type without the server's leave.
  if (request.method() != boost::beast::http::verb::get &&
      !request[field::content_type].starts_with("application/json")) {
    return error_response(400, "Send JSON, with Content-Type: application/json.");
  }
  return std::nullopt;
}

std::string token_of(const Incoming& request, const Listening& where) {
  const auto credentials = split(request[field::authorization], " ");
  if (credentials.size() == 2 && boost::beast::iequals(credentials[0], "Bearer"))
    return std::string(credentials[1]);
  const std::string start = cookie_name(where) + '=';
  for (const std::string_view cookie : split(request[field::cookie], ";")) {
    if (cookie.starts_with(start)) return std::string(cookie.substr(start.size()));
  }
  return {};
}

}  // namespace

std::variant<Request, Response> read_head(const Incoming& incoming, const Listening& where) {
  if (auto refusal = refuse_foreign(incoming, where)) return std::move(*refusal);
  const auto url = boost::urls::parse_origin_form(incoming.target());
  if (!url) return error_response(400, "That is not an address.");
  Request request{.method = incoming.method_string(), .token = token_of(incoming, where)};
  for (std::string segment : url->segments()) request.path.push_back(std::move(segment));
  for (const auto& parameter : url->encoded_params()) {
    const boost::urls::encoding_opts form(/*space_as_plus=*/true);
    request.query[parameter.key.decode(form)] = parameter.value.decode(form);
  }
  return request;
}

Outgoing to_http(Response reply, const Listening& where, bool keep_alive) {
  Outgoing response(static_cast<boost::beast::http::status>(reply.status), 11,
                    std::move(reply.body));
  response.set(field::content_type, reply.type);
  response.set(
      "Content-Security-Policy",
      std::string(
          "default-src 'none'; img-src 'self' data:; base-uri 'none'; form-action 'none'; ") +
          (reply.own_styles ? "style-src 'unsafe-inline'; frame-ancestors 'self'"
                            : "script-src 'self'; style-src 'self'; connect-src 'self'; "
                              "frame-ancestors 'none'"));
  response.set("X-Content-Type-Options", "nosniff");
  response.set("Cross-Origin-Resource-Policy", "same-origin");
  response.set(field::cache_control, "no-store");
  if (!reply.download.empty()) {
    response.set(field::content_disposition,
                 "attachment; filename*=UTF-8''" +
                     boost::urls::encode(reply.download, boost::urls::unreserved_chars));
  }
  if (!reply.location.empty()) response.set(field::location, reply.location);
  if (!reply.token.empty()) {
    constexpr int kYear = 365 * 24 * 60 * 60;
    // Not Strict, or a link that is opened from a camera or a message would lose it on the way.
    response.set(field::set_cookie, fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax",
                                                cookie_name(where), reply.token, kYear));
  }
  if (reply.status == 401) response.set(field::www_authenticate, "Bearer");
  // A stream has no length, and ends with its connection.
  response.keep_alive(keep_alive && !reply.on_open);
  if (!reply.on_open) response.prepare_payload();
  return response;
}

}  // namespace kiai::server

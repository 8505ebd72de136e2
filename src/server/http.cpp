#include "server/http.hpp"

#include <chrono>
#include <csignal>
#include <memory>
#include <optional>
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

#include "base/error.hpp"

namespace kiai::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;
using Incoming = http::request<http::string_body>;
using Handler = std::function<Response(const Request&)>;

constexpr std::uint64_t kLargestBody = std::uint64_t{32} << 20;
constexpr std::uint32_t kLargestHeader = 64 << 10;  // other local servers' cookies come too
constexpr auto kIdle = std::chrono::seconds(30);

// Another site can aim a browser at this port, or a name of its own at this address. It cannot
// forge these headers.
std::optional<Response> refuse_foreign(const Incoming& request, int port) {
  const auto is_ours = [&](std::string_view host) {
    const std::string ending = port == 80 ? "" : ':' + std::to_string(port);
    return host == "127.0.0.1" + ending || host == "localhost" + ending;
  };
  const std::string_view host = request[http::field::host];
  const std::string_view origin = request[http::field::origin];
  const std::string_view site = request["Sec-Fetch-Site"];
  const bool from_elsewhere = (!origin.empty() && origin != "http://" + std::string(host)) ||
                              (!site.empty() && site != "same-origin" && site != "none" &&
                               request.target().starts_with("/api"));
  if (!is_ours(host) || from_elsewhere)
    return error_response(403, "kiai answers only its own page.");
  // A form on another site cannot send this type without the server's leave.
  if (request.method() != http::verb::get &&
      !request[http::field::content_type].starts_with("application/json")) {
    return error_response(400, "Send JSON, with Content-Type: application/json.");
  }
  return std::nullopt;
}

Response answer(Incoming& incoming, int port, const Handler& handle) {
  if (auto refusal = refuse_foreign(incoming, port)) return std::move(*refusal);
  const auto url = boost::urls::parse_origin_form(incoming.target());
  if (!url) return error_response(400, "That is not an address.");
  Request request{.method = incoming.method_string(), .body = std::move(incoming.body())};
  for (std::string segment : url->segments()) request.path.push_back(std::move(segment));
  for (const auto& parameter : url->encoded_params()) {
    const boost::urls::encoding_opts form(/*space_as_plus=*/true);
    request.query[parameter.key.decode(form)] = parameter.value.decode(form);
  }
  return handle(request);
}

http::response<http::string_body> to_http(Response reply, bool keep_alive) {
  http::response<http::string_body> response(static_cast<http::status>(reply.status), 11,
                                             std::move(reply.body));
  response.set(http::field::content_type, reply.type);
  response.set(
      "Content-Security-Policy",
      std::string(
          "default-src 'none'; img-src 'self' data:; base-uri 'none'; form-action 'none'; ") +
          (reply.own_styles ? "style-src 'unsafe-inline'; frame-ancestors 'self'"
                            : "script-src 'self'; style-src 'self'; connect-src 'self'; "
                              "frame-ancestors 'none'"));
  response.set("X-Content-Type-Options", "nosniff");
  response.set("Cross-Origin-Resource-Policy", "same-origin");
  response.set(http::field::cache_control, "no-store");
  if (!reply.download.empty()) {
    response.set(http::field::content_disposition,
                 "attachment; filename*=UTF-8''" +
                     boost::urls::encode(reply.download, boost::urls::unreserved_chars));
  }
  response.keep_alive(keep_alive);
  response.prepare_payload();
  return response;
}

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, int port, const Handler& handle)
      : stream_(std::move(socket)), port_(port), handle_(handle) {}

  void read() {
    parser_.emplace();
    parser_->body_limit(kLargestBody);
    parser_->header_limit(kLargestHeader);
    stream_.expires_after(kIdle);
    // The header is read by itself: Beast 1.81 overlooks a length past the limit when it reads on.
    http::async_read_header(
        stream_, buffer_, *parser_, [self = shared_from_this()](error_code error, std::size_t) {
          if (error) return self->on_read(error);
          http::async_read(self->stream_, self->buffer_, *self->parser_,
                           [self](error_code later, std::size_t) { self->on_read(later); });
        });
  }

 private:
  void on_read(error_code error) {
    if (!error) return write(answer(parser_->get(), port_, handle_), parser_->get().keep_alive());
    if (error == http::error::body_limit)
      return write(error_response(413, "A request has at most 32 MB."), false);
    const bool malformed =
        error.category() == make_error_code(http::error::bad_method).category() &&
        error != http::error::end_of_stream && error != http::error::partial_message;
    if (malformed) write(error_response(400, "That is not HTTP: " + error.message() + '.'), false);
  }

  void write(Response reply, bool keep_alive) {
    response_ = to_http(std::move(reply), keep_alive);
    stream_.expires_after(kIdle);
    http::async_write(stream_, response_,
                      [self = shared_from_this(), keep_alive](error_code error, std::size_t) {
                        self->response_ = {};
                        if (error) return;
                        if (keep_alive) return self->read();
                        self->stream_.socket().shutdown(tcp::socket::shutdown_send, error);
                        self->drain();
                      });
  }

  // Closing with a request unread would reset the connection, and lose the answer with it.
  void drain() {
    constexpr std::size_t kChunk = 4096;
    buffer_.clear();
    stream_.async_read_some(buffer_.prepare(kChunk),
                            [self = shared_from_this()](error_code error, std::size_t) {
                              if (!error) self->drain();
                            });
  }

  boost::beast::tcp_stream stream_;
  boost::beast::flat_buffer buffer_{std::size_t{4} * kLargestHeader};
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> response_;
  int port_;
  const Handler& handle_;
};

void accept(tcp::acceptor& acceptor, asio::steady_timer& pause, const Handler& handle) {
  acceptor.async_accept([&](error_code error, tcp::socket socket) {
    if (error) {
      // Out of descriptors, most likely, until an idle connection is dropped.
      pause.expires_after(std::chrono::milliseconds(100));
      return pause.async_wait([&](error_code) { accept(acceptor, pause, handle); });
    }
    socket.set_option(tcp::no_delay(true), error);
    std::make_shared<Connection>(std::move(socket), acceptor.local_endpoint().port(), handle)
        ->read();
    accept(acceptor, pause, handle);
  });
}

}  // namespace

void serve_http(int port, const Handler& handle, const std::function<void(int)>& listening) {
  asio::io_context context(1);
  std::optional<tcp::acceptor> acceptor;
  try {
    acceptor.emplace(
        context, tcp::endpoint(asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)));
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(fmt::format(
        "Cannot listen on port {}: {}. If kiai is not running there already, try --port 0.", port,
        error.code().message()));
  }
  asio::steady_timer pause(context);
  accept(*acceptor, pause, handle);
  asio::signal_set signals(context, SIGINT, SIGTERM);
  signals.async_wait([&](error_code, int) { context.stop(); });
  listening(acceptor->local_endpoint().port());
  context.run();
}

}  // namespace kiai::server

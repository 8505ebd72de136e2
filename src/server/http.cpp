#include "server/http.hpp"

#include <chrono>
#include <csignal>
#include <list>
#include <optional>
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/strand.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <unistd.h>

#include "base/error.hpp"
#include "server/allowance.hpp"
#include "server/http_message.hpp"

namespace kiai::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;
using std::chrono::seconds;

constexpr int kMostMegabytes = 32;
constexpr std::uint32_t kLargestHeader = 64 << 10;  // other local servers' cookies come too
constexpr seconds kIdle{30};
constexpr seconds kPing{15};
constexpr std::size_t kMostUnsent = 256 << 10;  // of a stream, whose reader then has stalled

// For those who are not trusted:
constexpr int kMostGuestMegabytes = 2;
constexpr seconds kFirstRequest{10};
constexpr int kMostRequestsAtOnce = 16;
constexpr std::size_t kMostConnections = 100;
constexpr std::size_t kMostStrangers = 400;

class Connection;

// Connections, of which the oldest must make room for a new one.
struct Room {
  void enter(const std::shared_ptr<Connection>& connection, std::size_t most);
  [[nodiscard]] int busy() const;

  std::list<std::weak_ptr<Connection>> connections;
};

using Strand = asio::strand<asio::thread_pool::executor_type>;

struct Client {
  Strand usual, slow;
  Room room;
  Allowance allowance;
};

// What the connections share. Only the server's own thread uses it.
struct House {
  House(Listening at, Service& served) : where(std::move(at)), service(served) {}
  ~House() {
    for (asio::thread_pool* pool : {&usual, &slow}) pool->stop();
    for (asio::thread_pool* pool : {&usual, &slow}) pool->join();
  }

  Client& client(const std::string& name) {
    if (!clients.contains(name))
      clients.emplace(name, Client{asio::make_strand(usual), asio::make_strand(slow)});
    return clients.at(name);
  }

  Listening where;
  Service& service;
  asio::thread_pool usual{4}, slow{2};
  std::map<std::string, Client> clients;
  Room strangers;  // who have not yet shown a token
};

class Connection final : public Stream, public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, House& house)
      : stream_(std::move(socket)), ping_(stream_.get_executor()), house_(house) {}

  void read(seconds patience) {
    parser_.emplace();
    parser_->body_limit(std::uint64_t{kMostMegabytes} << 20);
    parser_->header_limit(kLargestHeader);
    stream_.expires_after(patience);
    // The header is read by itself: Beast 1.81 overlooks a length past the limit when it reads on.
    http::async_read_header(stream_, buffer_, *parser_, then(&Connection::on_head));
  }

  void send(std::string event) override {
    asio::post(stream_.get_executor(),
               [self = shared_from_this(), event = std::move(event)] { self->queue(event); });
  }
  void close() override {
    asio::post(stream_.get_executor(), [self = shared_from_this()] { self->drop(); });
  }

  void drop() {
    stream_.close();
    ping_.cancel();
    busy = false;
    if (on_close_) std::exchange(on_close_, nullptr)();
  }

  const Room* room = nullptr;
  bool busy = false;  // with a request that is not answered yet

 private:
  using Next = void (Connection::*)(error_code);

  // One type of handler for every read and write keeps Beast quick to compile.
  struct Then {
    void operator()(error_code error, std::size_t /*bytes*/ = 0) const { ((*self).*next)(error); }

    std::shared_ptr<Connection> self;
    Next next;
  };
  Then then(Next next) { return {shared_from_this(), next}; }

  void on_head(error_code error) {
    if (error) return fail(error);
    auto head = read_head(parser_->get(), house_.where);
    if (auto* refusal = std::get_if<Response>(&head)) return write(std::move(*refusal), false);
    request_ = std::move(std::get<Request>(head));
    auto admission = house_.service.admit(request_);
    if (auto* refusal = std::get_if<Response>(&admission)) return write(std::move(*refusal), false);
    pass_ = std::move(std::get<Pass>(admission));
    Client& client = house_.client(pass_.client);
    client.room.enter(shared_from_this(), pass_.trusted ? SIZE_MAX : kMostConnections);
    if (!pass_.trusted) {
      if (!client.allowance.spend(Allowance::Clock::now()) ||
          client.room.busy() >= kMostRequestsAtOnce)
        return write(error_response(429, "That is too many requests. Wait a moment."), false);
      constexpr std::uint64_t kLargest = std::uint64_t{kMostGuestMegabytes} << 20;
      if (parser_->content_length().value_or(0) > kLargest) return fail(http::error::body_limit);
      parser_->body_limit(kLargest);
    }
    busy = true;
    stream_.expires_after(kIdle);
    http::async_read(stream_, buffer_, *parser_, then(&Connection::on_body));
  }

  void on_body(error_code error) {
    if (error) return fail(error);
    request_.body = std::move(parser_->get().body());
    Client& client = house_.client(pass_.client);
    asio::post(pass_.lane == Lane::slow ? client.slow : client.usual,
               [self = shared_from_this()]() mutable { work(std::move(self)); });
  }

  // The one part that is not on the server's own thread, which meanwhile leaves the request alone.
  // It hands `self` back, so that a connection always ends there.
  static void work(std::shared_ptr<Connection> self) {
    // On Linux each thread has a priority of its own.
    if (self->pass_.lane == Lane::slow) {
      [[maybe_unused]] thread_local const int lowered = nice(10);
    }
    Response reply = self->house_.service.answer(std::exchange(self->request_, {}));
    const auto home = self->stream_.get_executor();
    asio::post(home, [self = std::move(self), reply = std::move(reply)]() mutable {
      self->write(std::move(reply), self->parser_->get().keep_alive());
    });
  }

  void fail(error_code error) {
    if (error == http::error::body_limit) {
      return write(
          error_response(413, fmt::format("A request has at most {} MB.",
                                          pass_.trusted ? kMostMegabytes : kMostGuestMegabytes)),
          false);
    }
    const bool malformed =
        error.category() == make_error_code(http::error::bad_method).category() &&
        error != http::error::end_of_stream && error != http::error::partial_message;
    if (malformed) write(error_response(400, "That is not HTTP: " + error.message() + '.'), false);
  }

  void write(Response reply, bool keep_alive) {
    on_open_ = reply.on_open;
    on_close_ = reply.on_close;
    response_ = to_http(std::move(reply), house_.where, keep_alive);
    stream_.expires_after(kIdle);
    http::async_write(stream_, response_, then(&Connection::on_written));
  }

  void on_written(error_code error) {
    const bool keep_alive = std::exchange(response_, {}).keep_alive();
    busy = false;
    if (error) return;
    if (keep_alive) return read(kIdle);
    if (on_open_) return open_stream();
    stream_.expires_after(kFirstRequest);
    stream_.socket().shutdown(tcp::socket::shutdown_send, error);
    drain({});
  }

  void read_anything(Next next) {
    constexpr std::size_t kChunk = 4096;
    buffer_.clear();
    stream_.async_read_some(buffer_.prepare(kChunk), then(next));
  }

  // Closing with a request unread would reset the connection, and lose the answer with it.
  void drain(error_code error) {
    if (!error) read_anything(&Connection::drain);
  }

  void open_stream() {
    stream_.expires_never();
    read_anything(&Connection::on_left);
    on_open_(shared_from_this());
    ping({});
  }
  void on_left(error_code /*error*/) { drop(); }

  void ping(error_code error) {
    if (error || !stream_.socket().is_open()) return;
    queue("event: ping\ndata:\n\n");
    ping_.expires_after(kPing);
    ping_.async_wait(then(&Connection::ping));
  }

  void queue(std::string_view event) {
    unsent_ += event;
    if (unsent_.size() > kMostUnsent) return drop();
    if (sending_.empty()) on_sent({});
  }

  void on_sent(error_code error) {
    if (error) return drop();
    sending_ = std::exchange(unsent_, {});
    if (sending_.empty()) return;
    stream_.expires_after(kIdle);
    asio::async_write(stream_, asio::buffer(sending_), then(&Connection::on_sent));
  }

  boost::beast::tcp_stream stream_;
  asio::steady_timer ping_;
  House& house_;
  boost::beast::flat_buffer buffer_{std::size_t{4} * kLargestHeader};
  std::optional<http::request_parser<http::string_body>> parser_;
  Request request_;
  Pass pass_;
  Outgoing response_;
  // Of a stream:
  std::function<void(const std::shared_ptr<Stream>&)> on_open_;
  std::function<void()> on_close_;
  std::string sending_, unsent_;
};

void Room::enter(const std::shared_ptr<Connection>& connection, std::size_t most) {
  if (connection->room == this) return;
  std::erase_if(connections,
                [&](const auto& it) { return it.expired() || it.lock()->room != this; });
  connection->room = this;
  connections.push_back(connection);
  if (connections.size() <= most) return;
  if (const auto oldest = connections.front().lock()) oldest->drop();
  connections.pop_front();
}

int Room::busy() const {
  return static_cast<int>(std::ranges::count_if(connections, [](const auto& it) {
    const auto connection = it.lock();
    return connection && connection->busy;
  }));
}

void accept(tcp::acceptor& acceptor, asio::steady_timer& pause, House& house) {
  acceptor.async_accept([&](error_code error, tcp::socket socket) {
    if (error) {
      // Out of descriptors, most likely, until an idle connection is dropped.
      pause.expires_after(std::chrono::milliseconds(100));
      return pause.async_wait([&](error_code) { accept(acceptor, pause, house); });
    }
    socket.set_option(tcp::no_delay(true), error);
    const auto connection = std::make_shared<Connection>(std::move(socket), house);
    if (house.where.shared) house.strangers.enter(connection, kMostStrangers);
    connection->read(house.where.shared ? kFirstRequest : kIdle);
    accept(acceptor, pause, house);
  });
}

tcp::acceptor listen(asio::io_context& context, const Listening& where) {
  error_code wrong;
  const asio::ip::address_v4 address = asio::ip::make_address_v4(where.address, wrong);
  if (wrong) refuse("\"{}\" is not an address such as 192.168.1.5.", where.address);
  try {
    return {context, tcp::endpoint(address, static_cast<std::uint16_t>(where.port))};
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(fmt::format(
        "Cannot listen on port {} of {}: {}. If kiai is not running there already, try --port 0.",
        where.port, where.address, error.code().message()));
  }
}

}  // namespace

void serve_http(const Listening& where, Service& service, const std::function<void(int)>& ready) {
  asio::io_context context(1);
  tcp::acceptor acceptor = listen(context, where);
  House house({where.address, acceptor.local_endpoint().port(), where.shared}, service);
  asio::steady_timer pause(context);
  accept(acceptor, pause, house);
  asio::signal_set signals(context, SIGINT, SIGTERM);
  signals.async_wait([&](error_code, int) { context.stop(); });
  ready(house.where.port);
  context.run();
}

}  // namespace kiai::server

// The guards of the HTTP server, on a server of this test's own on loopback.

#include "server/http.hpp"

#include <csignal>
#include <future>
#include <latch>
#include <thread>

#include <arpa/inet.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/allowance.hpp"
#include "server/network.hpp"

namespace kiai::server {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

// Echoes. A token names a client who is not trusted, "?slow" waits to be let go, and "?stream" is
// one.
struct Echo : Service {
  std::variant<Pass, Response> admit(const Request& head) override {
    return Pass{head.token, head.query.contains("slow") ? Lane::slow : Lane::usual,
                head.token.empty()};
  }
  Response answer(const Request& request) override {
    if (request.query.contains("slow")) let_go.wait();
    if (request.query.contains("stream")) {
      return {.on_open = [this](const auto& stream) { opened.set_value(stream); },
              .on_close = [this] { closed.set_value(); }};
    }
    return {.body =
                request.query.contains("q") ? request.query.at("q") : request.body + request.token};
  }

  std::latch let_go{1};
  std::promise<std::weak_ptr<Stream>> opened;
  std::promise<void> closed;
};

class Http : public testing::Test {
 protected:
  explicit Http(bool shared = false) {
    std::promise<int> listening;
    thread_ = std::thread([&, shared] {
      serve_http({.shared = shared}, echo, [&](int taken) { listening.set_value(taken); });
    });
    port = listening.get_future().get();
  }
  ~Http() override {
    std::raise(SIGTERM);
    thread_.join();
  }

  [[nodiscard]] int connect_to_it() const {
    const int connection = socket(AF_INET, SOCK_STREAM, 0);
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(connect(connection, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    return connection;
  }

  [[nodiscard]] int begin(const std::string& request) const {
    const int connection = connect_to_it();
    send(connection, request.data(), request.size(), MSG_NOSIGNAL);
    return connection;
  }

  static std::string reply_on(int connection) {
    std::string reply;
    std::array<char, 4096> chunk{};
    for (ssize_t size = 0; (size = read(connection, chunk.data(), chunk.size())) > 0;)
      reply.append(chunk.data(), size);
    close(connection);
    return reply;
  }

  [[nodiscard]] std::string exchange(const std::string& request) const {
    return reply_on(begin(request));
  }

  [[nodiscard]] std::string text_of(std::string_view line, std::string_view headers = "",
                                    std::string_view body = "") const {
    return fmt::format("{} HTTP/1.1\r\nHost: localhost:{}\r\nConnection: close\r\n{}\r\n{}", line,
                       port, headers, body);
  }

  [[nodiscard]] std::string request(std::string_view line, std::string_view headers = "",
                                    std::string_view body = "") const {
    return exchange(text_of(line, headers, body));
  }

  Echo echo;
  int port = 0;

 private:
  std::thread thread_;
};

constexpr const char* kJson = "Content-Type: application/json\r\n";

TEST_F(Http, DecodesTheQueryAndSendsAStrictPolicy) {
  const std::string reply = request("GET /api?q=%E6%B2%B3+a%2Bb");
  EXPECT_THAT(reply, testing::EndsWith("河 a+b"));
  EXPECT_THAT(reply,
              testing::AllOf(HasSubstr("default-src 'none'"), testing::Not(HasSubstr("unsafe"))));
}

TEST_F(Http, RefusesAnotherSitesPage) {
  EXPECT_THAT(exchange(fmt::format(
                  "GET / HTTP/1.1\r\nHost: other.invalid:{}\r\nConnection: close\r\n\r\n", port)),
              StartsWith("HTTP/1.1 403"));
  for (const char* header :
       {"Origin: http://other.invalid\r\n", "Origin: null\r\n", "Sec-Fetch-Site: cross-site\r\n"}) {
    EXPECT_THAT(request("POST /api/undo", std::string(kJson) + header), StartsWith("HTTP/1.1 403"));
  }
  EXPECT_THAT(request("POST /api/undo", "Content-Type: text/plain\r\n"),
              StartsWith("HTTP/1.1 400"));
  EXPECT_THAT(
      request("POST /api/undo", fmt::format("{}Origin: http://localhost:{}\r\n", kJson, port)),
      StartsWith("HTTP/1.1 200"));
}

TEST_F(Http, LimitsABodyEvenInChunks) {
  EXPECT_THAT(request("POST /api", std::string(kJson) + "Content-Length: 40000000\r\n", "{}"),
              StartsWith("HTTP/1.1 413"));
  const std::string chunked = std::string(kJson) + "Transfer-Encoding: chunked\r\n";
  std::string chunks;
  for (int megabytes = 0; megabytes < 33; ++megabytes)
    chunks += "100000\r\n" + std::string(1 << 20, 'x') + "\r\n";
  EXPECT_THAT(request("POST /api", chunked, chunks), StartsWith("HTTP/1.1 413"));
  EXPECT_THAT(request("POST /api", chunked, "2\r\n{}\r\n0\r\n\r\n"), testing::EndsWith("{}"));
}

TEST_F(Http, IsNotHeldUpByHalfARequestOrNonsense) {
  const int stalled = connect_to_it();
  send(stalled, "GET / HT", 8, MSG_NOSIGNAL);
  EXPECT_THAT(exchange("\x01\x02 nonsense\r\n\r\n"), StartsWith("HTTP/1.1 400"));
  EXPECT_THAT(request("GET /"), StartsWith("HTTP/1.1 200"));
  close(stalled);
}

TEST_F(Http, SaysWhenThePortIsInUse) {
  EXPECT_THAT([&] { serve_http({.port = port}, echo, {}); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("--port 0")));
}

class SharedHttp : public Http {
 protected:
  SharedHttp() : Http(/*shared=*/true) {}
};

constexpr const char* kAna = "Authorization: Bearer ana\r\n";

TEST_F(SharedHttp, TakesATokenFromItsOwnCookieOrABearer) {
  EXPECT_THAT(request("GET /", kAna), testing::EndsWith("\r\n\r\nana"));
  EXPECT_THAT(request("GET /", fmt::format("Cookie: kiai-1=other; kiai-{}=ben; a=b\r\n", port)),
              testing::EndsWith("\r\n\r\nben"));
  EXPECT_THAT(request("POST /api", std::string(kJson) + kAna + "Origin: http://other.invalid\r\n"),
              StartsWith("HTTP/1.1 403"));
}

TEST_F(SharedHttp, SlowWorkHoldsUpNobodyAndIsLimited) {
  constexpr int kAsked = 20;
  std::vector<int> waiting;
  waiting.reserve(kAsked);
  for (int i = 0; i < kAsked; ++i) waiting.push_back(begin(text_of("GET /?slow", kAna)));
  EXPECT_THAT(request("GET /", "Authorization: Bearer ben\r\n"), StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(reply_on(waiting.back()), StartsWith("HTTP/1.1 429"));
  waiting.pop_back();
  echo.let_go.count_down();
  EXPECT_EQ(std::ranges::count_if(waiting,
                                  [](int it) { return reply_on(it).starts_with("HTTP/1.1 200"); }),
            16);
}

TEST_F(SharedHttp, GivesAGuestTwoMegabytes) {
  const std::string headers = std::string(kJson) + kAna;
  const auto sent = [&](std::size_t size) {
    return request("POST /api", fmt::format("{}Content-Length: {}\r\n", headers, size),
                   std::string(size, 'x'))
        .substr(0, 12);
  };
  EXPECT_EQ(sent(2 << 20), "HTTP/1.1 200");
  EXPECT_EQ(sent((2 << 20) + 1), "HTTP/1.1 413");
  EXPECT_THAT(request("POST /api", headers + "Transfer-Encoding: chunked\r\n",
                      "300000\r\n" + std::string(3 << 20, 'x') + "\r\n0\r\n\r\n"),
              StartsWith("HTTP/1.1 413"));
}

TEST_F(SharedHttp, DropsTheOldestOfTooManyHalfRequests) {
  constexpr int kRoom = 400;
  std::vector<int> stalled;
  stalled.reserve(kRoom);
  for (int i = 0; i < kRoom; ++i) stalled.push_back(begin("GET / HT"));
  EXPECT_THAT(request("GET /", kAna), StartsWith("HTTP/1.1 200"));
  pollfd oldest{stalled.front(), POLLIN};
  pollfd next{stalled[1], POLLIN};
  EXPECT_EQ(poll(&oldest, 1, 0), 1);
  EXPECT_EQ(poll(&next, 1, 0), 0);
  for (const int each : stalled) close(each);
}

TEST_F(SharedHttp, StreamsEventsUntilItIsClosed) {
  const int reader = begin(text_of("GET /?stream", kAna));
  const std::shared_ptr<Stream> stream = echo.opened.get_future().get().lock();
  stream->send("data: 1\n\n");
  std::string so_far;
  for (char each = 0; !so_far.ends_with("data: 1\n\n") && read(reader, &each, 1) == 1;)
    so_far += each;
  EXPECT_THAT(so_far,
              testing::AllOf(HasSubstr("data: 1"), testing::Not(HasSubstr("Content-Length"))));
  stream->close();
  EXPECT_EQ(reply_on(reader), "");
  echo.closed.get_future().wait();
}

TEST_F(SharedHttp, DropsAStreamThatIsNotRead) {
  const int reader = begin(text_of("GET /?stream", kAna));
  const std::weak_ptr<Stream> stream = echo.opened.get_future().get();
  const std::future<void> closed = echo.closed.get_future();
  int sent = 0;
  for (;
       sent < 10'000 && closed.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready;
       ++sent) {
    if (const auto open = stream.lock()) open->send(std::string(64 << 10, 'x'));
  }
  EXPECT_LT(sent, 10'000);
  close(reader);
}

TEST(Allowance, IsABurstAndThenASteadyRate) {
  Allowance allowance;
  const auto spent_at = [&](int second) {
    int count = 0;
    while (allowance.spend(Allowance::Clock::time_point(std::chrono::seconds(second)))) ++count;
    return count;
  };
  EXPECT_EQ(spent_at(100), 200);
  EXPECT_EQ(spent_at(101), 40);
  EXPECT_EQ(spent_at(9'999), 200);
}

TEST(Network, PrefersAHomeRoutersAddress) {
  using Addresses = std::vector<std::string>;
  EXPECT_EQ(likeliest_address(Addresses{"172.17.0.1", "10.0.0.7", "192.168.1.5"}), "192.168.1.5");
  EXPECT_EQ(likeliest_address(Addresses{"169.254.3.3", "172.20.10.2"}), "172.20.10.2");
  EXPECT_THAT([] { likeliest_address({}); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("no network")));
}

}  // namespace
}  // namespace kiai::server

// The guards of the HTTP server, on a server of this test's own on loopback.

#include "server/http.hpp"

#include <csignal>
#include <future>
#include <thread>

#include <arpa/inet.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/socket.h>
#include <unistd.h>

namespace kiai::server {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Http : public testing::Test {
 protected:
  Http() {
    std::promise<int> listening;
    thread_ = std::thread([&] {
      serve_http(
          0,
          [](const Request& request) {
            return Response{.body =
                                request.query.contains("q") ? request.query.at("q") : request.body};
          },
          [&](int taken) { listening.set_value(taken); });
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

  [[nodiscard]] std::string exchange(const std::string& request) const {
    const int connection = connect_to_it();
    send(connection, request.data(), request.size(), MSG_NOSIGNAL);
    std::string reply;
    std::array<char, 4096> chunk{};
    for (ssize_t size = 0; (size = read(connection, chunk.data(), chunk.size())) > 0;)
      reply.append(chunk.data(), size);
    close(connection);
    return reply;
  }

  [[nodiscard]] std::string request(std::string_view line, std::string_view headers = "",
                                    std::string_view body = "") const {
    return exchange(
        fmt::format("{} HTTP/1.1\r\nHost: localhost:{}\r\nConnection: close\r\n{}\r\n{}", line,
                    port, headers, body));
  }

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
  EXPECT_THAT([&] { serve_http(port, {}, {}); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("--port 0")));
}

}  // namespace
}  // namespace kiai::server

#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

// An HTTP server that knows nothing of kiai. One thread does all reading and writing, and never
// waits for anything else; others work out the answers.
namespace kiai::server {

struct Request {
  std::string method;
  std::vector<std::string> path;  // its segments, decoded
  std::map<std::string, std::string> query;
  std::string body;
  std::string token;  // from the cookie, or "Authorization: Bearer"
};

// A response that goes on. Any thread may use it, and neither call waits.
class Stream {
 public:
  virtual ~Stream() = default;

  virtual void send(std::string event) = 0;
  virtual void close() = 0;
};

struct Response {
  int status = 200;
  std::string type = "application/json";
  std::string body;
  std::string download;     // if set, the name to save it under
  bool own_styles = false;  // it is a page with a <style> of its own, and no script
  std::string location;     // of a redirection
  std::string token;        // for the browser to keep in a cookie
  // If set, it is a stream of server-sent events. They are called on the server's own thread.
  std::function<void(const std::shared_ptr<Stream>&)> on_open;
  std::function<void()> on_close;
};

Response error_response(int status, const std::string& message);

// Slow work has threads of its own, so that it holds up nothing else.
enum class Lane { usual, slow };

// Leave to send the rest of a request.
struct Pass {
  std::string client;  // whose requests take their turns, one at a time in each lane
  Lane lane = Lane::usual;
  bool trusted = true;  // if not, its requests are limited in size, number and rate
};

class Service {
 public:
  virtual ~Service() = default;

  // Before the body is read, on the server's own thread.
  virtual std::variant<Pass, Response> admit(const Request& head) = 0;
  // On any thread.
  virtual Response answer(const Request& request) = 0;
};

struct Listening {
  std::string address = "127.0.0.1";
  int port = 0;         // 0 for a free one
  bool shared = false;  // it answers to any name, as every request must bring a token
};

// Answers until the process is told to stop. `ready` gets the port.
void serve_http(const Listening& where, Service& service, const std::function<void(int)>& ready);

}  // namespace kiai::server

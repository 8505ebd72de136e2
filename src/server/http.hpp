#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

// An HTTP server on loopback that knows nothing of kiai.
namespace kiai::server {

struct Request {
  std::string method;
  std::vector<std::string> path;  // its segments, decoded
  std::map<std::string, std::string> query;
  std::string body;
};

struct Response {
  int status = 200;
  std::string type = "application/json";
  std::string body;
  std::string download;     // if set, the name to save it under
  bool own_styles = false;  // it is a page with a <style> of its own, and no script
};

Response error_response(int status, const std::string& message);

// Answers until the process is told to stop. `listening` gets the port, which for 0 is a free one.
void serve_http(int port, const std::function<Response(const Request&)>& handle,
                const std::function<void(int)>& listening);

}  // namespace kiai::server

#pragma once

#include <gmock/gmock.h>

#include "app/document.hpp"
#include "app/files.hpp"
#include "base/words.hpp"
#include "server/server.hpp"
#include "support/made.hpp"

// Calls the API as the page does, on a campaign of its own.
namespace kiai::server {

inline const Node::List& list(const Node& node, std::string_view key) {
  static const Node::List kNone;
  return node.find(key) != nullptr ? *node.find(key)->as<Node::List>() : kNone;
}

class Api : public testing::Test {
 public:
  explicit Api(bool shared = false) : site(path, shared) {}

  // In a body, single quotes stand for double ones.
  Response send(std::string_view target, std::string body = "") {
    return site.answer(request_for(target, std::move(body)));
  }

  Request request_for(std::string_view target, std::string body = "") const {
    const auto parts = split(target, "?&");
    std::ranges::replace(body, '\'', '"');
    Request request{body.empty() ? "GET" : "POST", {"api"}, {}, body, token};
    for (const auto step : split(parts[0], "/")) request.path.emplace_back(step);
    for (const auto pair : std::span(parts).subspan(1))
      request.query.emplace(split(pair, "=")[0], split(pair, "=")[1]);
    return request;
  }

  Node call(std::string_view target, std::string body = "") {
    const Response response = send(target, std::move(body));
    EXPECT_EQ(response.status, 200) << target << ": " << response.body;
    return app::one_json(response.body, "reply");
  }

  // Returns the record's route.
  std::string make(std::string_view pins) {
    const std::string body = fmt::format("{{'game':'oa','save':true,'seed':1,'pins':{}}}",
                                         app::to_json(test::pins(pins)));
    return "records/" + list(call("make", body), "results").at(0).str("id");
  }

  Node patch(const std::string& record, std::string_view fields, std::string_view more = "") {
    return call(record + std::string(more),
                fmt::format("{{'revision':{},{}}}", call(record).str("revision"), fields));
  }

  Node move(const Node& draft, std::string_view action, std::string_view value = "") {
    return call("drafts/" + draft.str("id"),
                fmt::format("{{'revision':{},'action':'{}','value':'{}'}}", draft.str("revision"),
                            action, value));
  }

  std::string number(const std::string& record, std::string_view key) {
    return call(fmt::format("{}/explain?key={}", record, key)).str("text");
  }

  Response import_into(std::string_view campaign, const std::string& text) {
    Node body{Node::Map()};
    body.set("text", {text});
    return site.answer(
        {"POST", {"api", "import"}, {{"campaign", std::string(campaign)}}, app::to_json(body)});
  }

  app::ScratchFolder folder;
  std::filesystem::path path = folder.path() / "first.kiai";
  Site site;
  std::string token;
};

}  // namespace kiai::server

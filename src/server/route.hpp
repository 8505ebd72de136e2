#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "app/binder.hpp"
#include "app/document.hpp"
#include "server/http.hpp"

namespace kiai::server {

class Shelf;
struct Sharing;

// One request to the API.
struct Call {
  const Request& request;
  Shelf& shelf;
  app::Binder& binder;
  app::Id id = 0;              // what stood for "#" in the route
  Sharing* sharing = nullptr;  // if this campaign is shared

  [[nodiscard]] bool by_player() const { return binder.viewer().player.has_value(); }
  [[nodiscard]] std::string query(const std::string& key) const;  // empty if there is none
  [[nodiscard]] int query(const std::string& key, Range range, int otherwise) const;

  template <class T>
  [[nodiscard]] T body() const {
    T value;
    Reader().read_all(app::one_json(request.body, "The request"), value);
    return value;
  }
};

enum class Access { gm, players };

struct Route {
  std::string_view method;
  std::string_view pattern;  // below /api, with "#" for a number
  Response (*answer)(const Call&);
  Access access = Access::gm;
  Lane lane = Lane::usual;
};

std::span<const Route> all_routes();

std::span<const Route> campaign_routes();
std::span<const Route> record_routes();
std::span<const Route> making_routes();
std::span<const Route> action_routes();
std::span<const Route> play_routes();
std::span<const Route> fight_routes();
std::span<const Route> screen_routes();
std::span<const Route> odds_routes();
std::span<const Route> export_routes();
std::span<const Route> table_routes();

template <class T>
Response json(const T& value) {
  return {.body = app::to_json(value)};
}

// An object of one field.
template <class T>
Response json(std::string_view key, const T& value) {
  return {.body = app::json_line([&](Writer& out) {
            out.begin_map();
            out.key(key);
            write(out, value);
            out.end_map();
          })};
}

}  // namespace kiai::server

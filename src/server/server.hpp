#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "server/http.hpp"

namespace kiai::server {

struct Sharing;

// The web app and its API. Unless it is shared, whoever reaches it is the GM.
class Site final : public Service {
 public:
  // Refuses a file that is no campaign.
  explicit Site(std::filesystem::path campaign, bool shared = false);
  ~Site() override;

  std::variant<Pass, Response> admit(const Request& head) override;
  Response answer(const Request& request) override;

  // Null unless it is shared.
  [[nodiscard]] Sharing* sharing() const { return sharing_.get(); }

 private:
  std::filesystem::path campaign_;
  std::unique_ptr<Sharing> sharing_;
};

struct Serving {
  std::filesystem::path campaign;
  int port = 0;
  bool shared = false;
  std::optional<std::string> address;  // to share it on; by default all of this machine's
};

struct Served {
  std::string link;    // for the GM
  std::string origin;  // for the players, if it is shared
};

// Serves until the process is told to stop.
void serve(const Serving& serving, const std::function<void(const Served&)>& ready);

}  // namespace kiai::server

#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "app/binder.hpp"

namespace kiai::server {

// Whose token is whose. The campaign keeps only digests of the players', and the GM's is new at
// each start. Any thread may use it.
class Guests {
 public:
  explicit Guests(app::Binder& binder);

  [[nodiscard]] const std::string& gm_token() const { return gm_token_; }
  // None for a token that is wrong or revoked.
  [[nodiscard]] std::optional<app::Viewer> viewer_of(const std::string& token) const;

  struct Invitation {
    std::string name, token;
  };
  // Each ends the player's earlier token.
  Invitation invite(app::Binder& binder, std::string_view name);
  std::string revoke(app::Binder& binder, std::string_view name);

 private:
  void read(app::Binder& binder);

  std::string gm_token_;
  mutable std::mutex mutex_;
  std::map<std::string, app::Viewer> by_digest_;
};

}  // namespace kiai::server

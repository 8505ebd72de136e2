#include "server/guests.hpp"

#include <array>

#include <sodium.h>

#include "app/players.hpp"

namespace kiai::server {
namespace {

template <std::size_t kSize>
std::string in_base64(const std::array<unsigned char, kSize>& bytes) {
  constexpr int kVariant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
  std::array<char, 2 * kSize> text{};
  return sodium_bin2base64(text.data(), text.size(), bytes.data(), kSize, kVariant);
}

std::string new_token() {
  if (sodium_init() < 0) throw std::runtime_error("The system gives no random numbers.");
  std::array<unsigned char, 18> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return in_base64(bytes);
}

// Looking up a digest, unlike a token, tells nothing by how long it takes.
std::string digest_of(const std::string& token) {
  std::array<unsigned char, crypto_generichash_BYTES> digest{};
  crypto_generichash(digest.data(), digest.size(),
                     reinterpret_cast<const unsigned char*>(token.data()), token.size(), nullptr,
                     0);
  return in_base64(digest);
}

}  // namespace

Guests::Guests(app::Binder& binder) : gm_token_(new_token()) { read(binder); }

void Guests::read(app::Binder& binder) {
  std::map<std::string, app::Viewer> all = {{digest_of(gm_token_), app::Viewer::gm()}};
  for (const auto& [name, digest] : binder.as_gm().players()) {
    if (!digest.empty()) all[digest] = {name};
  }
  const std::scoped_lock lock(mutex_);
  by_digest_ = std::move(all);
}

std::optional<app::Viewer> Guests::viewer_of(const std::string& token) const {
  const std::string digest = digest_of(token);
  const std::scoped_lock lock(mutex_);
  const auto found = by_digest_.find(digest);
  return found == by_digest_.end() ? std::nullopt : std::optional(found->second);
}

Guests::Invitation Guests::invite(app::Binder& binder, std::string_view name) {
  const std::string token = new_token();
  Invitation invitation{app::invite(binder, name, digest_of(token)), token};
  read(binder);
  return invitation;
}

std::string Guests::revoke(app::Binder& binder, std::string_view name) {
  std::string revoked = app::revoke(binder, name);
  read(binder);
  return revoked;
}

}  // namespace kiai::server

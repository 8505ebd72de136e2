#include "server/network.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include "base/error.hpp"

namespace kiai::server {

std::vector<std::string> own_addresses() {
  constexpr unsigned kWanted = IFF_UP | IFF_RUNNING | IFF_BROADCAST;
  std::vector<std::string> addresses;
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return addresses;
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    const auto* address = reinterpret_cast<const sockaddr_in*>(each->ifa_addr);
    if (address == nullptr || address->sin_family != AF_INET ||
        (each->ifa_flags & kWanted) != kWanted)
      continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    addresses.emplace_back(inet_ntop(AF_INET, &address->sin_addr, text.data(), text.size()));
  }
  return addresses;
}

std::string likeliest_address(std::span<const std::string> addresses) {
  if (addresses.empty())
    refuse("This machine is on no network. Join the players' Wi-Fi, and start kiai again.");
  // Home routers hand out the first two. Containers' own networks are mostly in the third.
  constexpr std::array kStarts = {"192.168.", "10.", "172."};
  return std::ranges::min(addresses, {}, [&](const std::string& address) {
    return std::ranges::find_if(kStarts, [&](const char* it) { return address.starts_with(it); });
  });
}

}  // namespace kiai::server

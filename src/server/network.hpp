#pragma once

#include <span>
#include <string>
#include <vector>

namespace kiai::server {

// This machine's IPv4 addresses on networks that are up, but for loopback and tunnels.
std::vector<std::string> own_addresses();
// The one that phones in the same room most likely reach. Refuses if there is none.
std::string likeliest_address(std::span<const std::string> addresses);

}  // namespace kiai::server
